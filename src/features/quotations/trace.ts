import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { remembered } from '../../context/remembered';
import { stopWords } from '../../context/stop-words';
import { profileOf } from '../../language/languages';
import { sum } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import { precedes } from './chronology';
import { credited, type Found } from './credit';
import { joined } from './join';
import { pieceMaker, search, stepsOf } from './search';
import { chooseSides, type ChosenSide, type Sides } from '../compare/api';
import { creditThirdTexts } from './third-texts';

/** Where the list ends: the least estimated probability that a match is a quotation. */
export const THRESHOLDS = { strict: 0.9, normal: 0.6, loose: 0.25, loosest: 0.02 };
export type Threshold = keyof typeof THRESHOLDS;

export interface TraceQuery extends Sides {
  threshold?: Threshold;
}

export interface Trace extends Sides<ChosenSide> {
  /** The documents that could be traced. */
  searched: Sides<IndexedDocument[]>;
  /** The likeliest first. */
  found: Found[];
  /** Sentences on what could not be traced. */
  notes: string[];
}

/** In words. A side is held in memory, and the source is indexed there too. */
const LARGEST = { source: 40e6, target: 250e6 };

const logOddsOf = (threshold: Threshold) => Math.log(THRESHOLDS[threshold] / (1 - THRESHOLDS[threshold]));
const languagesOf = (documents: IndexedDocument[]) => [...new Set(documents.map(({ info }) => info.language))].sort();
const named = (languages: string[]) =>
  new Intl.ListFormat('en-GB').format(languages.map((language) => profileOf(language).name).sort());

/** The languages that both sides have, and notes on the rest. Refuses sides that cannot be traced. */
function check(sides: Sides<ChosenSide>): { languages: string[]; notes: string[] } {
  const [sources, targets] = [sides.source, sides.target].map(({ documents }) =>
    documents.filter(({ info }) => info.ordered),
  );
  if (!sources.length || !targets.length)
    throw new UserError(
      `The ${sources.length ? 'target' : 'source'} has only word counts, and quotations need words in their order.`,
    );
  const [ofSource, ofTarget] = [languagesOf(sources), languagesOf(targets)];
  const languages = ofSource.filter((language) => ofTarget.includes(language));
  if (!languages.length) {
    throw new UserError(
      `The source is in ${named(ofSource)} and the target in ${named(ofTarget)}. Words can be aligned only within one language; Compare Two Works finds parallels across languages.`,
    );
  }
  const inSource = new Set(sources);
  const onBothSides = targets.filter((document) => inSource.has(document));
  const distinct = (documents: IndexedDocument[], nameOf: (info: IndexedDocument['info']) => string) =>
    new Set(documents.map(({ info }) => nameOf(info))).size;
  const authorsIn = (documents: IndexedDocument[]) => distinct(documents, ({ authors, work }) => authors[0] ?? work);
  const worksOnBothSides = distinct(onBothSides, ({ work }) => work);
  if (worksOnBothSides === 1 && 2 * onBothSides.length === sources.length + targets.length)
    throw new UserError('Both sides are the same work, and a work is not traced in itself. Choose other works.');
  for (const [end, documents] of [['source', sources] as const, ['target', targets] as const]) {
    if (sum(documents.map(({ info }) => info.words)) > LARGEST[end])
      throw new UserError(
        `The ${end} has more than ${LARGEST[end] / 1e6} million words. Trace a part of it at a time.`,
      );
  }
  const unmatched = languagesOf([...sources, ...targets]).filter((language) => !languages.includes(language));
  const isInOrder = sources.some((source) => targets.some((target) => !precedes(target, source)));
  const notes = [
    authorsIn(onBothSides) < worksOnBothSides &&
      authorsIn([...sources, ...targets]) > 1 &&
      'An author’s works were not traced in each other. For that, choose the author as both sides.',
    unmatched.length && `Texts in ${named(unmatched)} were left out, since the other side has none.`,
    sources.length + targets.length < sides.source.documents.length + sides.target.documents.length &&
      'Texts that have only word counts were left out.',
    !isInOrder && 'By their dates, the source is later than the target. Swap the sides, or correct the dates.',
  ];
  return { languages, notes: notes.filter((note) => typeof note === 'string') };
}

async function traceLanguage(
  call: Call,
  sides: Sides<ChosenSide>,
  language: string,
  isAlone: boolean,
): Promise<Found[]> {
  const steps = stepsOf(call, isAlone ? undefined : named([language]));
  const usable = (documents: IndexedDocument[]) =>
    documents.filter(({ info }) => info.language === language && info.ordered && info.words);
  const [source, target] = [usable(sides.source.documents), usable(sides.target.documents)];
  const [sources, targets] = [new Set(source), new Set(target)];
  const all = (await call.corpus()).works.flatMap(({ documents }) => documents);
  const documents = usable(all).filter((document) => !sources.has(document));
  const pieceOf = pieceMaker();
  const scored = await search(
    call,
    { source, target, others: documents.filter((each) => !targets.has(each)) },
    pieceOf,
    steps,
  );
  const candidates = { source: scored.source, documents, targets, pieceOf };
  return creditThirdTexts(credited(scored, logOddsOf('loosest')), candidates, steps('Looking for earlier sources'));
}

/** The quotations down to a threshold. The search is kept in memory, so another threshold costs nothing. */
export async function trace(call: Call, query: TraceQuery): Promise<Trace> {
  const sides = await chooseSides(call, query);
  const { languages, notes } = check(sides);
  const ids = [sides.source, sides.target].map(({ documents }) => documents.map(({ info }) => info.id));
  const inputs = ['trace', ids, languages.map((language) => [...stopWords(call, language)])];
  const all = await remembered(call, call.job, inputs, async () => {
    const found: Found[][] = [];
    for (const language of languages) found.push(await traceLanguage(call, sides, language, languages.length === 1));
    // A weak match that continues a strong one is part of it, so the threshold comes after the joining.
    return joined(found.flat());
  });
  const least = logOddsOf(query.threshold ?? 'normal');
  const searched = ({ documents }: ChosenSide) =>
    documents.filter(({ info }) => info.ordered && languages.includes(info.language));
  return {
    ...sides,
    notes,
    searched: { source: searched(sides.source), target: searched(sides.target) },
    found: all.filter(({ logOdds }) => logOdds > least),
  };
}
