import { APOSTROPHE, characterClasses } from './characters';
import { AFTER_PAUSE, BEGINS_PARAGRAPH, BEGINS_SENTENCE, CAPITALISED, type Tokens } from './tokens';
import type { Vocabulary } from './vocabulary';

const FULL_STOP = 46;
/** The pronoun, which is no initial. */
const CAPITAL_I = 73;
const CLOSES_QUOTATION = new Set([...'"\'”’“»«)'].map((mark) => mark.charCodeAt(0)));
const ENDS_SENTENCE = new Uint8Array(0x10000);
for (const mark of '.!?…。！？؟।॥։።') ENDS_SENTENCE[mark.charCodeAt(0)] = 1;

/** Each form, with the flags that it needs to be an abbreviation. */
type Abbreviations = Map<number, number>;
const known = new WeakMap<Vocabulary, Abbreviations>();

function abbreviationsOf(vocabulary: Vocabulary): Abbreviations {
  if (!known.has(vocabulary)) {
    const { abbreviations, capitalAbbreviations = [] } = vocabulary.profile;
    const needs: Abbreviations = new Map();
    for (const form of abbreviations) needs.set(vocabulary.addForm(form), 0);
    for (const form of capitalAbbreviations) needs.set(vocabulary.addForm(form), CAPITALISED);
    known.set(vocabulary, needs);
  }
  return known.get(vocabulary)!;
}

/** Flags the first word of each sentence. Line ends play no part, so wrapping changes nothing. */
export function markSentences(tokens: Tokens, units: Uint16Array, vocabulary: Vocabulary): void {
  const { flags } = tokens;
  const stops = markParagraphs(tokens, units, abbreviationsOf(vocabulary));
  const capitalised = stops.filter((token) => flags[token] & CAPITALISED);
  // Editions of Latin and Greek often begin sentences in lower case; elsewhere that means the sentence goes on.
  for (const token of capitalised.length / stops.length > 0.8 ? capitalised : stops) flags[token] |= BEGINS_SENTENCE;
}

/** Returns the other words that follow a stop. */
function markParagraphs(tokens: Tokens, units: Uint16Array, abbreviations: Abbreviations): number[] {
  const { flags } = tokens;
  const stops = [];
  for (let token = 0; token < flags.length; token++) {
    if (flags[token] & BEGINS_PARAGRAPH) flags[token] |= BEGINS_SENTENCE;
    else if (flags[token] & AFTER_PAUSE && followsStop(token, tokens, units, abbreviations)) stops.push(token);
  }
  return stops;
}

function followsStop(token: number, tokens: Tokens, units: Uint16Array, abbreviations: Abbreviations): boolean {
  const { starts, lengths, flags } = tokens;
  const previousEnd = starts[token - 1] + lengths[token - 1];
  let at = previousEnd;
  while (at < starts[token] && !ENDS_SENTENCE[units[at]]) at++;
  if (at === starts[token]) return false;
  // “Is that you?” she asked.
  if (units[at] !== FULL_STOP) return Boolean(flags[token] & CAPITALISED) || !CLOSES_QUOTATION.has(units[at + 1]);
  if (at + 1 === starts[token] || isDigit(units[at + 1])) return false;
  // Manius is written M'.
  if (isInitial(token - 1, tokens, units)) return at > previousEnd + Number(isApostrophe(units[previousEnd]));
  const needed = abbreviations.get(tokens.forms[token - 1]);
  return at !== previousEnd || needed === undefined || (flags[token - 1] & needed) !== needed;
}

const isInitial = (token: number, { starts, lengths, flags }: Tokens, units: Uint16Array) =>
  lengths[token] === 1 &&
  (flags[token] & CAPITALISED ? units[starts[token]] !== CAPITAL_I : units[starts[token] - 1] === FULL_STOP);

const isApostrophe = (unit: number) => characterClasses()[unit] === APOSTROPHE;
const isDigit = (unit: number) => unit >= 48 && unit <= 57;
