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
  SPACE,
  UNSPACED,
} from './characters';
import { rejoinContractions } from './contractions';
import { rejoinHyphenated } from './hyphenation';
import type { LanguageProfile } from './profile';
import { markSentences } from './sentences';
import type { Span } from './span';
import {
  AFTER_PAUSE,
  BEGINS_LINE,
  BEGINS_PARAGRAPH,
  CAPITALISED,
  firstTokens,
  LONGEST_WORD,
  TokenList,
  type Tokens,
} from './tokens';
import { cutterFor, pushUnspacedRun, type CutRun } from './unspaced';
import { NO_WORD, type Vocabulary } from './vocabulary';

/** A flag that does not outlast tokenizing. */
const BEFORE_HYPHEN = 128;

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
  const list = new TokenList(Math.ceil((body.end - body.start) / 5));
  pushSpellings(list, units, body, vocabulary.profile);
  const spelt = list.done();
  const afterHyphen: number[] = [];
  const count = dropNumbers(spelt, vocabulary.formsAt(units, spelt.starts, spelt.forms), afterHyphen);
  let words = rejoinHyphenated(firstTokens(spelt, count), afterHyphen, units, vocabulary);
  if (vocabulary.profile.tag === 'en') words = rejoinContractions(words, units, vocabulary);
  markSentences(words, units, vocabulary);
  return words;
}

/** Every run of letters and digits. Each has its end in place of its form, so that all are looked up together. */
function pushSpellings(
  tokens: TokenList,
  units: Uint16Array,
  body: Span,
  { tag, apostropheJoins }: LanguageProfile,
): void {
  const classes = characterClasses();
  const limit = body.end;
  let flags = BEGINS_LINE | BEGINS_PARAGRAPH;
  let lineIsBlank = false;
  let cut: CutRun | undefined;

  for (let at = body.start; at < limit;) {
    const kind = classes[units[at]];
    if (kind >= LETTER) {
      const start = at;
      let after = OTHER;
      for (;;) {
        while (++at < limit && ((after = classes[units[at]]) >= LETTER || after === MARK));
        if (after === SPACE) break;
        let next = at;
        while (next < limit && (classes[units[next]] === SILENT || units[next] === SOFT_HYPHEN)) next++;
        if (next >= limit) break;
        if (apostropheJoins && (classes[units[next]] === APOSTROPHE || isTypedForApostrophe(units[next]))) next++;
        if (next === at || next >= limit || classes[units[next]] < LETTER) break;
        at = next;
      }
      lineIsBlank = false;
      if (at - start > LONGEST_WORD) continue;
      if (after === HYPHEN) flags |= BEFORE_HYPHEN;
      tokens.push(at, start, at - start, flags | (kind === CAPITAL_LETTER ? CAPITALISED : 0));
      flags = 0;
      if (after === SPACE) at++;
    } else if (kind === UNSPACED) {
      at = pushUnspacedRun(units, at, limit, flags, tokens, (cut ??= cutterFor(units, body, tag)));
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
}

/** Returns how many words remain. What stood before a bare number then stands before the next word. */
function dropNumbers({ starts, lengths, flags }: Tokens, forms: Int32Array, afterHyphen: number[]): number {
  let count = 0;
  let carried = 0;
  for (let at = 0; at < forms.length; at++) {
    const own = flags[at];
    if (forms[at] === NO_WORD) {
      carried |= own & ~CAPITALISED;
      continue;
    }
    forms[count] = forms[at];
    starts[count] = starts[at];
    lengths[count] = lengths[at];
    flags[count++] = (own | carried) & ~BEFORE_HYPHEN;
    carried = 0;
    if (own & BEFORE_HYPHEN) afterHyphen.push(count);
  }
  return count;
}
