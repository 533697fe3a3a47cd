import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { stopWords } from '../../context/stop-words';
import { compareText } from '../../language/span';
import type { Work } from '../../store/works';
import { sidesOf, type GroupPair } from './group';
import { hitCount, type DocumentHits } from './hits';
import { search, searchSettings, type Query, type Search } from './search';
import { headForms, speller } from '../../store/head-forms';

/** The words around a hit: `span` of them on each side that counts. */
export interface Window {
  span: number;
  side: 'both' | 'left' | 'right';
}

/** A collocate, whose lines are wanted. */
export interface Beside extends Window {
  word: string;
}

export interface CollocateOptions extends Query, Partial<Window> {
  compare?: GroupPair;
  withoutStopWords?: boolean;
  top?: number;
}

export interface Association {
  /** How often it stands in a hit's window: `left` + `right`. */
  together: number;
  left: number;
  right: number;
  /** How often it occurs at all. */
  count: number;
  /** In how many works the two are together. */
  works: number;
  /** Null where they are never together. */
  logDice: number | null;
}

const USUAL_SPAN = 5;
const LONGEST_SPAN = 25;
const USUAL_TOP = 100;

/** Rychlý (2008): 14 if two words are always together, and 1 less for each halving. */
const logDice = (together: number, a: number, b: number): number => 14 + Math.log2((2 * together) / (a + b));

/** The ranking puts rare words that happen to stand by a rare query first, so chance meetings are cut off. */
const leastTogether = (hits: number) => (hits >= 100 ? 3 : hits >= 20 ? 2 : 1);

const reachOf = ({ span, side }: Window) => [side === 'right' ? 0 : span, side === 'left' ? 0 : span];
const headsOf = ({ lexicon, query }: Search) => headForms(lexicon, query.by === 'stem' ? 'stem' : 'form');

export function besideTest(beside: Beside, found: Search) {
  const [before, after] = reachOf(beside);
  const heads = headsOf(found);
  const wanted = heads[found.lexicon.forms.find(beside.word)];
  return ({ document, starts, lengths }: DocumentHits) => {
    const forms = document.info.ordered ? document.forms() : new Uint32Array(0);
    const holds = (first: number, end: number) =>
      forms.subarray(Math.max(0, first), end).some((form) => heads[form] === wanted);
    return (hit: number) => {
      const end = starts[hit] + lengths[hit];
      return holds(starts[hit] - before, starts[hit]) || holds(end, end + after);
    };
  };
}

function countInto(counts: Uint32Array, forms: Uint32Array, heads: Uint32Array): void {
  for (let token = 0; token < forms.length; token++) counts[heads[forms[token]]]++;
}

async function associations(call: Call, allHits: DocumentHits[], works: Work[], heads: Uint32Array, window: Window) {
  const [left, right, counts, workCounts, lastWork] = [0, 1, 2, 3, 4].map(() => new Uint32Array(heads.length));
  for (const { documents } of works) {
    for (const document of documents) countInto(counts, document.forms(), heads);
    await call.job.yieldOrCancel();
  }
  const numbers = new Map(works.map((work, index) => [work, index + 1]));
  const hits = allHits.filter(({ work }) => numbers.has(work));
  const [before, after] = reachOf(window);
  const add = (tally: Uint32Array, forms: Uint32Array, first: number, end: number, work: number) => {
    for (let token = first; token < end; token++) {
      const word = heads[forms[token]];
      tally[word]++;
      if (lastWork[word] === work) continue;
      lastWork[word] = work;
      workCounts[word]++;
    }
  };
  for (const { work, document, starts, lengths } of hits) {
    const [forms, number] = [document.forms(), numbers.get(work)!];
    for (let hit = 0; hit < starts.length; hit++) {
      const end = starts[hit] + lengths[hit];
      add(left, forms, Math.max(0, starts[hit] - before), starts[hit], number);
      add(right, forms, end, Math.min(forms.length, end + after), number);
    }
    await call.job.yieldOrCancel();
  }
  const occurrences = hitCount(hits);
  const of = (word: number): Association => {
    const together = left[word] + right[word];
    const score = together ? logDice(together, occurrences, counts[word]) : null;
    return {
      together,
      left: left[word],
      right: right[word],
      count: counts[word],
      works: workCounts[word],
      logDice: score,
    };
  };
  const least = leastTogether(occurrences);
  const words = [];
  for (let word = 0; word < heads.length; word++) if (left[word] + right[word] >= least) words.push(word);
  return { occurrences, least, words, of };
}

/** The words that keep company with a query. With `compare`, the strongest of either group, scored in both. */
export async function collocates(call: Call, options: CollocateOptions) {
  const { span = USUAL_SPAN, side = 'both', compare, withoutStopWords, top = USUAL_TOP } = options;
  if (!Number.isInteger(span) || span < 1 || span > LONGEST_SPAN)
    throw new UserError(`A span is from 1 to ${LONGEST_SPAN} words.`);
  const found = await search(call, options);
  const { lexicon } = found;
  const works = found.works.filter(({ ordered }) => ordered);
  if (!works.length) throw new UserError('Collocates need word order, and these texts are word counts only.');
  const sides = compare && (await sidesOf(call, compare, works));
  const heads = headsOf(found);
  const tables: Awaited<ReturnType<typeof associations>>[] = [];
  for (const own of sides?.map((each) => each.works) ?? [works])
    tables.push(await associations(call, found.hits, own, heads, { span, side }));

  const ignored = withoutStopWords ? stopWords(call, lexicon.language) : new Set();
  const words = lexicon.forms.wordsFrom(0);
  const strongest = tables.flatMap((table) =>
    table.words
      .filter((form) => !ignored.has(words[form]))
      .map((form) => ({ form, score: table.of(form).logDice! }))
      .sort((a, b) => b.score - a.score || compareText(words[a.form], words[b.form]))
      .slice(0, top)
      .map(({ form }) => form),
  );
  const spell = speller(lexicon, works, [strongest]);
  const [own, other] = tables;
  const settings = { span, side, 'stop words': withoutStopWords ? 'left out' : 'counted' };
  const groups = sides && { group: sides[0].side.label, against: sides[1].side.label };
  return {
    ...found.query,
    span,
    side,
    occurrences: own.occurrences,
    leastTogether: own.least,
    groups: sides?.map((each, at) => ({ ...each.side, occurrences: tables[at].occurrences })) ?? null,
    collocates: [...new Set(strongest)].map((form) => ({
      word: words[form],
      spelling: spell([form]),
      ...own.of(form),
      against: sides ? other.of(form) : null,
    })),
    notes: found.notes.concat(
      works.length < found.works.length ? 'Texts that are word counts have no word order, and are left out.' : [],
    ),
    provenance: await call.provenance({ ...(await searchSettings(call, found)), ...settings, ...groups }),
  };
}
