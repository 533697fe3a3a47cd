import {
  APOSTROPHE,
  CAPITAL_LETTER,
  characterClasses,
  HYPHEN,
  LETTER,
  MARK,
  NEWLINE,
  OTHER,
  SILENT,
  UNSPACED,
} from './characters';
import { rejoinContractions } from './contractions';
import { rejoinHyphenated } from './hyphenation';
import { markSentences } from './sentences';
import type { Span } from './span';
import {
  AFTER_PAUSE,
  BEGINS_LINE,
  BEGINS_PARAGRAPH,
  CAPITALISED,
  LONGEST_WORD,
  TokenList,
  type Tokens,
} from './tokens';
import { NO_WORD, type Vocabulary } from './vocabulary';
import { hashStep, textOf } from './word-table';

const SOFT_HYPHEN = 0xad;
const CARRIAGE_RETURN = 13;
const LINE_FEED = 10;

/** Grave and acute accents, the prime, the full-width form, and the Windows-1252 byte taken for Latin-1. */
const isTypedForApostrophe = (unit: number) =>
  unit === 0x60 || unit === 0xb4 || unit === 0x2032 || unit === 0xff07 || unit === 0x92;

/** The words of `units` within `body`. Markup must already be silenced, that is, set to zero. */
export function tokenize(
  units: Uint16Array,
  vocabulary: Vocabulary,
  body: Span = { start: 0, end: units.length },
): Tokens {
  const classes = characterClasses();
  const tokens = new TokenList(Math.ceil((body.end - body.start) / 5));
  const { apostropheJoins } = vocabulary.profile;
  const afterHyphen: number[] = [];
  const limit = body.end;
  let flags = BEGINS_LINE | BEGINS_PARAGRAPH;
  let lineIsBlank = false;

  for (let at = body.start; at < limit;) {
    const kind = classes[units[at]];
    if (kind >= LETTER) {
      const start = at;
      let hash = 0;
      for (;;) {
        for (; at < limit && classes[units[at]] >= MARK && classes[units[at]] !== UNSPACED; at++) {
          hash = hashStep(hash, units[at]);
        }
        let next = at;
        while (next < limit && (classes[units[next]] === SILENT || units[next] === SOFT_HYPHEN)) next++;
        if (apostropheJoins && (classes[units[next]] === APOSTROPHE || isTypedForApostrophe(units[next]))) next++;
        if (next === at || next >= limit || classes[units[next]] < LETTER) break;
        for (; at < next; at++) hash = hashStep(hash, units[at]);
      }
      const form = at - start > LONGEST_WORD ? NO_WORD : vocabulary.formAt(units, start, at, hash);
      lineIsBlank = false;
      if (form === NO_WORD) continue;
      tokens.push(form, start, at - start, kind === CAPITAL_LETTER ? flags | CAPITALISED : flags);
      flags = 0;
      if (classes[units[at]] === HYPHEN) afterHyphen.push(tokens.count);
    } else if (kind === UNSPACED) {
      at = pushUnspacedRun(units, at, limit, flags, vocabulary, tokens);
      flags = 0;
      lineIsBlank = false;
    } else {
      if (kind === NEWLINE && !(units[at] === CARRIAGE_RETURN && units[at + 1] === LINE_FEED)) {
        flags |= lineIsBlank ? BEGINS_LINE | BEGINS_PARAGRAPH : BEGINS_LINE;
        lineIsBlank = true;
      } else if (kind === OTHER) {
        flags |= AFTER_PAUSE;
        lineIsBlank = false;
      }
      at++;
    }
  }
  let words = rejoinHyphenated(tokens.done(), afterHyphen, units, vocabulary);
  if (vocabulary.profile.tag === 'en') words = rejoinContractions(words, units, vocabulary);
  markSentences(words, units, vocabulary);
  return words;
}

let segmenter: Intl.Segmenter | undefined;

function pushUnspacedRun(
  units: Uint16Array,
  start: number,
  limit: number,
  flags: number,
  vocabulary: Vocabulary,
  tokens: TokenList,
): number {
  const classes = characterClasses();
  // The segmenter's time grows faster than its input.
  const last = Math.min(limit, start + LONGEST_WORD);
  let end = start;
  while (end < last && (classes[units[end]] === UNSPACED || classes[units[end]] === MARK)) end++;
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  for (const { index, segment } of segmenter.segment(textOf(units, start, end))) {
    const form = vocabulary.formAt(units, start + index, start + index + segment.length);
    if (form === NO_WORD) continue;
    tokens.push(form, start + index, segment.length, flags);
    flags = 0;
  }
  return end;
}
