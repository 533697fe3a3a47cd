import { characterClasses, MARK, UNSPACED } from './characters';
import type { Span } from './span';
import { LONGEST_WORD } from './tokens';
import { textOf } from './word-table';

/** Parts a run of letters, in a script that puts no spaces between words, into tokens. */
export type CutRun = (run: string) => string[];

const SAMPLE = 4000;
/** Spaces this close on average part words, and not phrases or the halves of a verse. */
const SPACED_WORD = { chinese: 3, other: 6 };

let segmenter: Intl.Segmenter | undefined;

function byDictionary(run: string): string[] {
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  return Array.from(segmenter.segment(run), ({ segment }) => segment);
}

/** A dictionary of modern words cuts the same string differently in different places, and misreads the classics. */
const byCharacter: CutRun = (run) => run.match(/.\p{M}*/gu) ?? [];

/** A text that the scholar has already parted into words keeps them. */
export function cutterFor(units: Uint16Array, body: Span, language: string): CutRun {
  const classes = characterClasses();
  const isChinese = /^(zh|lzh|cmn|yue|och|ltc)$/.test(language);
  let [letters, spaces] = [0, 0];
  for (let at = body.start; at < body.end && letters < SAMPLE; at++) {
    if (classes[units[at]] !== UNSPACED) continue;
    letters++;
    if (units[at + 1] === 32) spaces++;
  }
  if (spaces > 1 && letters < spaces * (isChinese ? SPACED_WORD.chinese : SPACED_WORD.other)) return (run) => [run];
  return isChinese ? byCharacter : byDictionary;
}

/** The letters from `start`, but no more than one word may have: the segmenter's time grows faster than its input. */
export function unspacedRun(units: Uint16Array, start: number, limit: number): string {
  const classes = characterClasses();
  const last = Math.min(limit, start + LONGEST_WORD);
  let end = start;
  while (end < last && (classes[units[end]] === UNSPACED || classes[units[end]] === MARK)) end++;
  return textOf(units, start, end);
}
