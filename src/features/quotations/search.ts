import type { Call } from '../../context/call';
import { stopWords } from '../../context/stop-words';
import { writtenBetween } from '../../corpus/dates';
import { compareText } from '../../language/span';
import type { IndexedDocument } from '../../store/document';
import { findMatches, sidesOverlap } from './align/matches';
import { contextSurprisals } from './align/surprisal';
import { Text, type Pause, type Piece } from './align/text';
import { Words } from './align/words';
import { earliestFirst } from './chronology';
import { withoutBoilerplate, withoutEdgeFormulas } from './notices';
import { scoreMatches, type Scored } from './score/score';
import type { Sides } from '../compare/api';

/** The corpus's other works tell what is commonplace and what is often quoted. More words than this in all add little. */
const BACKGROUND_WORDS = 20e6;

/** Gives each author a number, and each anonymous work one of its own. */
export function pieceMaker(): (document: IndexedDocument) => Piece {
  const numbers = new Map<string, number>();
  return (document) => {
    const { authors, work, words } = document.info;
    const name = authors.length ? `by ${authors[0]}` : work;
    if (!numbers.has(name)) numbers.set(name, numbers.size);
    return { document, tokens: { start: 0, end: words }, author: numbers.get(name)! };
  };
}

/** Makes the pause of each step. Where several languages are traced in turn, the steps say which. */
export const stepsOf =
  (call: Call, language?: string) =>
  (step: string): Pause =>
  (done) => {
    call.job.report(language ? `${step} (${language})` : step, done);
    return call.job.yieldOrCancel();
  };

const wordsIn = (documents: IndexedDocument[]) => documents.reduce((sum, { info }) => sum + info.words, 0);

/** Spread evenly in the order of the texts' digests, so that neither a folder nor a file's name decides anything. */
function sampleOf(documents: IndexedDocument[], words: number): IndexedDocument[] {
  const share = words / wordsIn(documents);
  let allowance = 0;
  return documents
    .toSorted((a, b) => compareText(a.stored.digest, b.stored.digest))
    .filter(({ info }) => {
      allowance += share * info.words;
      if (allowance < 0.999 * info.words) return false;
      allowance -= info.words;
      return true;
    });
}

/**
 * Nothing quotes a later work. Where the sides overlap, a work is not traced in itself, nor an author's works in each
 * other unless there is no other author: their own turns of phrase would fill the list.
 */
function pairsAllowed(
  target: Text,
  source: Text,
  asked: number,
): (targetPiece: number, sourcePiece: number) => boolean {
  const describe = ({ pieces }: Text, other: Text) => {
    const others = new Set(other.pieces.map(({ document }) => document));
    return pieces.map(({ document, author }) => {
      const [from, to] = writtenBetween(document.info);
      return { work: document.info.work, author, from, to, isOnBothSides: others.has(document) };
    });
  };
  const [targets, sources] = [describe(target, source), describe(source, target)];
  const hasOneAuthor = new Set([...targets.slice(0, asked), ...sources].map(({ author }) => author)).size === 1;
  return (targetPiece, sourcePiece) => {
    const quoting = targets[targetPiece];
    const quoted = sources[sourcePiece];
    if (quoted.from > quoting.to) return false;
    if (quoted.author !== quoting.author) return true;
    if (!quoted.isOnBothSides || !quoting.isOnBothSides) return true;
    return hasOneAuthor && quoted.work !== quoting.work;
  };
}

/**
 * Aligns and scores documents of one language. `others` are the corpus's that are on neither side. They are searched too,
 * after the targets, so that one book is judged with the same evidence as it would be among them.
 */
export async function search(
  call: Call,
  { source: sources, target: targets, others }: Sides<IndexedDocument[]> & { others: IndexedDocument[] },
  pieceOf: (document: IndexedDocument) => Piece,
  steps = stepsOf(call),
): Promise<Scored> {
  const { language } = sources[0].info;
  const words = new Words((await call.corpus()).lexicon(language), stopWords(call, language));
  const learning = steps('Learning what is commonplace');
  const read = (documents: IndexedDocument[]) => Text.read(words, documents.map(pieceOf), learning);
  const inSource = new Set(sources);
  const onlyTargets = targets.filter((document) => !inSource.has(document));
  const witnesses = sampleOf(others, BACKGROUND_WORDS - wordsIn(sources) - wordsIn(onlyTargets));
  const unread = [...onlyTargets, ...witnesses];
  const source = await read(earliestFirst(sources));
  const target = !unread.length && targets.length === sources.length ? source : await read([...targets, ...witnesses]);
  const background = [source, onlyTargets.length === targets.length ? target : await read(unread)];
  words.adaptTo(target);

  const inContext = await contextSurprisals(background, learning);
  const allows = pairsAllowed(target, source, targets.length);
  const matches = await findMatches({ target, source, inContext, allows }, steps('Aligning the texts'));
  const found = { target, source, matches: await withoutBoilerplate(call, { target, source, matches }) };
  if (sidesOverlap(found, targets.length)) found.matches = withoutEdgeFormulas(found);
  return scoreMatches(found, targets.length, background, steps('Weighing the matches'));
}
