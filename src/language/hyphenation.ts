import { BEGINS_LINE, CAPITALISED, joinTokens, LONGEST_WORD, type Join, type Tokens } from './tokens';
import type { Vocabulary } from './vocabulary';
import { textOf } from './word-table';

const LINE_END_HYPHEN = /^[-\u2010\u2e17\u00ac\u00ad][ \t]*(\r\n?|\n)[ \t\f\0]*$/;
/** At the foot of a page, or in double spacing. */
const HYPHEN_BEFORE_BLANK = /^[-\u2010\u2e17\u00ac\u00ad](?:[ \t]*(?:\r\n|\r(?!\n)|\n)){2}[ \t\f]*$/;
const SHORTEST_COMPOUND_PART = 3;

/**
 * Makes one word of two halves broken at a line end. The text itself tells "exam-ple" from "well-known": a compound is
 * hyphenated elsewhere in it, or is made of two of its words and never written solid.
 */
export function rejoinHyphenated(
  tokens: Tokens,
  afterHyphen: number[],
  units: Uint16Array,
  vocabulary: Vocabulary,
): Tokens {
  const { forms, starts, lengths, flags } = tokens;
  const gapBefore = (token: number) => textOf(units, starts[token - 1] + lengths[token - 1], starts[token]);
  const isBroken = (token: number) =>
    LINE_END_HYPHEN.test(gapBefore(token)) ||
    (!(flags[token] & CAPITALISED) && HYPHEN_BEFORE_BLANK.test(gapBefore(token)));
  const broken = new Set(
    afterHyphen.filter((token) => token < flags.length && flags[token] & BEGINS_LINE && isBroken(token)),
  );
  if (!broken.size) return tokens;

  const pairAt = (token: number) => `${forms[token - 1]} ${forms[token]}`;
  const compounds = new Set(
    afterHyphen.filter((token) => starts[token] === starts[token - 1] + lengths[token - 1] + 1).map(pairAt),
  );
  const isHalf = new Uint8Array(forms.length);
  for (const token of broken) isHalf[token - 1] = isHalf[token] = 1;
  const standsAlone = formsAmong(forms, isHalf, vocabulary.forms.size);
  // A hyphen typed for a dash, as at the end of a verse, is often followed by a short function word.
  const isStopWord = (token: number) => vocabulary.profile.stopWords.has(vocabulary.forms.word(forms[token]));
  const isLong = (token: number) => lengths[token] >= SHORTEST_COMPOUND_PART;
  const areWords = (token: number) =>
    standsAlone[forms[token - 1]] &&
    standsAlone[forms[token]] &&
    isLong(token - 1) &&
    (isLong(token) || isStopWord(token));
  const isCompound = (token: number, solid: number) =>
    !standsAlone[solid] &&
    (compounds.has(pairAt(token)) ||
      areWords(token) ||
      (flags[token] & CAPITALISED && !/\p{Lu}/u.test(textOf(units, starts[token] + 1, starts[token] + 2))));

  const joins: Join[] = [];
  for (const token of broken) {
    const [start, end] = [starts[token - 1], starts[token] + lengths[token]];
    if (end - start > LONGEST_WORD || joins.at(-1)?.token === token - 1) continue;
    const solid = vocabulary.formAt(units, start, end);
    if (!isCompound(token, solid)) joins.push({ token, form: solid });
  }
  return joinTokens(tokens, joins);
}

function formsAmong(forms: Uint32Array, isLeftOut: Uint8Array, formCount: number): Uint8Array {
  const isMet = new Uint8Array(formCount);
  for (let token = 0; token < forms.length; token++) if (!isLeftOut[token]) isMet[forms[token]] = 1;
  return isMet;
}
