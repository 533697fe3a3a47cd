import { APOSTROPHE, characterClasses } from './characters';
import { AFTER_PAUSE, BEGINS_PARAGRAPH, BEGINS_SENTENCE, CAPITALISED, type Tokens } from './tokens';
import type { Vocabulary } from './vocabulary';

const FULL_STOP = 46;
/** The pronoun, which is no initial. */
const CAPITAL_I = 73;
const CLOSES_QUOTATION = new Set([...'"\'”’“»«)'].map((mark) => mark.charCodeAt(0)));
const ENDS_SENTENCE = new Uint8Array(0x10000);
for (const mark of '.!?…。！？؟।॥։።') ENDS_SENTENCE[mark.charCodeAt(0)] = 1;

/** A flag that does not outlast this file's work. */
const AFTER_STOP = 128;

type Abbreviations = Map<number, number>;

/** Flags the first word of each sentence. Line ends play no part, so wrapping changes nothing. */
export function markSentences(tokens: Tokens, units: Uint16Array, vocabulary: Vocabulary): void {
  const { profile, forms } = vocabulary;
  // Each form, with the flags that it needs to be an abbreviation.
  const abbreviations: Abbreviations = new Map();
  for (const form of profile.abbreviations) abbreviations.set(forms.find(form), 0);
  for (const form of profile.capitalAbbreviations ?? []) abbreviations.set(forms.find(form), CAPITALISED);
  // Editions of Latin and Greek often begin sentences in lower case; elsewhere that means the sentence goes on.
  const needsCapital = markStops(tokens, units, abbreviations) > 0.8;
  settleStops(tokens.flags, needsCapital ? CAPITALISED : AFTER_STOP);
}

/** Returns the share of the words after a stop that have a capital. */
function markStops(tokens: Tokens, units: Uint16Array, abbreviations: Abbreviations): number {
  const { flags } = tokens;
  let stops = 0;
  let capitalised = 0;
  for (let token = 0; token < flags.length; token++) {
    if (flags[token] & BEGINS_PARAGRAPH) flags[token] |= BEGINS_SENTENCE;
    else if (flags[token] & AFTER_PAUSE && followsStop(token, tokens, units, abbreviations)) {
      flags[token] |= AFTER_STOP;
      stops++;
      capitalised += flags[token] & CAPITALISED;
    }
  }
  return capitalised / stops;
}

function settleStops(flags: Uint8Array, needed: number): void {
  for (let token = 0; token < flags.length; token++) {
    const own = flags[token];
    if (own & AFTER_STOP) flags[token] = (own & ~AFTER_STOP) | (own & needed ? BEGINS_SENTENCE : 0);
  }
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
