import { characterClasses, MARK, UNSPACED } from './characters';
import type { Span } from './span';
import { LONGEST_WORD, type TokenList } from './tokens';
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

/** Returns where the run ends. */
export function pushUnspacedRun(
  units: Uint16Array,
  start: number,
  limit: number,
  flags: number,
  tokens: TokenList,
  cut: CutRun,
): number {
  const classes = characterClasses();
  // The segmenter's time grows faster than its input.
  const last = Math.min(limit, start + LONGEST_WORD);
  let end = start;
  while (end < last && (classes[units[end]] === UNSPACED || classes[units[end]] === MARK)) end++;
  for (const { length } of cut(textOf(units, start, end))) {
    tokens.push(start + length, start, length, flags);
    start += length;
    flags = 0;
  }
  return end;
}
