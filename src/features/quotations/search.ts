import type { Call } from '../../context/call';
import { stopWords } from '../../context/stop-words';
import { writtenBetween } from '../../corpus/dates';
import type { IndexedDocument } from '../../store/document';
import { findMatches } from './align/matches';
import { contextSurprisals } from './align/surprisal';
import { Text, type Pause, type Piece } from './align/text';
import { Words } from './align/words';
import { earliestFirst } from './chronology';
import { scoreMatches, type Scored } from './score/score';
import type { Sides } from '../compare/api';

/** The corpus's other works tell what is commonplace. More words than this, with both sides, add little. */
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

export const pauseFor =
  (call: Call, step: string): Pause =>
  (done) => {
    call.job.report(step, done);
    return call.job.yieldOrCancel();
  };

/** Spread evenly over the list, so that no one folder stands for the corpus. */
function sampleOf(documents: IndexedDocument[], words: number): IndexedDocument[] {
  const share = words / documents.reduce((sum, { info }) => sum + info.words, 0);
  let allowance = 0;
  return documents.filter(({ info }) => {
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
function pairsAllowed(target: Text, source: Text): (targetPiece: number, sourcePiece: number) => boolean {
  const describe = ({ pieces }: Text, other: Text) => {
    const others = new Set(other.pieces.map(({ document }) => document));
    return pieces.map(({ document, author }) => {
      const [from, to] = writtenBetween(document.info);
      return { work: document.info.work, author, from, to, isOnBothSides: others.has(document) };
    });
  };
  const [targets, sources] = [describe(target, source), describe(source, target)];
  const hasOneAuthor = new Set([...targets, ...sources].map(({ author }) => author)).size === 1;
  return (targetPiece, sourcePiece) => {
    const quoting = targets[targetPiece];
    const quoted = sources[sourcePiece];
    if (quoted.from > quoting.to) return false;
    if (quoted.author !== quoting.author) return true;
    if (!quoted.isOnBothSides || !quoting.isOnBothSides) return true;
    return hasOneAuthor && quoted.work !== quoting.work;
  };
}

/** Aligns and scores documents of one language. `others` are the corpus's that are on neither side. */
export async function search(
  call: Call,
  { source: sources, target: targets, others }: Sides<IndexedDocument[]> & { others: IndexedDocument[] },
  pieceOf: (document: IndexedDocument) => Piece,
): Promise<Scored> {
  const { language } = sources[0].info;
  const words = new Words((await call.corpus()).lexicon(language), stopWords(call, language));
  const learning = pauseFor(call, 'Learning what is commonplace');
  const read = (documents: IndexedDocument[]) => Text.read(words, documents.map(pieceOf), learning);
  const inSource = new Set(sources);
  const onlyTargets = targets.filter((document) => !inSource.has(document));
  const source = await read(earliestFirst(sources));
  const target = !onlyTargets.length && targets.length === sources.length ? source : await read(targets);
  const background = [source, onlyTargets.length === targets.length ? target : await read(onlyTargets)];
  background.push(await read(sampleOf(others, BACKGROUND_WORDS - source.wordCount - background[1].wordCount)));

  const inContext = await contextSurprisals(background, learning);
  const allows = pairsAllowed(target, source);
  const matches = await findMatches({ target, source, inContext, allows }, pauseFor(call, 'Aligning the texts'));
  return scoreMatches({ target, source, matches }, background, pauseFor(call, 'Weighing the matches'));
}
