import { AFTER_PAUSE, BEGINS_PARAGRAPH, BEGINS_SENTENCE, CAPITALISED, type Tokens } from './tokens';
import type { Vocabulary } from './vocabulary';

const FULL_STOP = 46;
/** The pronoun, which is no initial. */
const CAPITAL_I = 73;
const CLOSES_QUOTATION = new Set([...'"\'”’“»«)'].map((mark) => mark.charCodeAt(0)));
const ENDS_SENTENCE = new Uint8Array(0x10000);
for (const mark of '.!?…。！？؟।॥։።') ENDS_SENTENCE[mark.charCodeAt(0)] = 1;

/** Flags the first word of each sentence. Line ends play no part, so wrapping changes nothing. */
export function markSentences(
  { forms, starts, lengths, flags }: Tokens,
  units: Uint16Array,
  vocabulary: Vocabulary,
): void {
  const abbreviations = new Set([...vocabulary.profile.abbreviations].map((form) => vocabulary.forms.find(form)));
  const isAbbreviation = (token: number) =>
    abbreviations.has(forms[token]) ||
    (lengths[token] === 1 &&
      (flags[token] & CAPITALISED ? units[starts[token]] !== CAPITAL_I : units[starts[token] - 1] === FULL_STOP));

  const afterStop: number[] = [];
  let capitalised = 0;
  for (let token = 0; token < forms.length; token++) {
    if (flags[token] & BEGINS_PARAGRAPH) flags[token] |= BEGINS_SENTENCE;
    else if (flags[token] & AFTER_PAUSE) {
      const previousEnd = starts[token - 1] + lengths[token - 1];
      let at = previousEnd;
      while (at < starts[token] && !ENDS_SENTENCE[units[at]]) at++;
      if (at === starts[token]) continue;
      const isFullStop = units[at] === FULL_STOP;
      if (
        isFullStop &&
        (at + 1 === starts[token] || isDigit(units[at + 1]) || (at === previousEnd && isAbbreviation(token - 1)))
      )
        continue;
      // “Is that you?” she asked.
      if (!(flags[token] & CAPITALISED) && !isFullStop && CLOSES_QUOTATION.has(units[at + 1])) continue;
      afterStop.push(token);
      capitalised += flags[token] & CAPITALISED;
    }
  }
  // Editions of Latin and Greek often begin sentences in lower case; elsewhere that means the sentence goes on.
  const needsCapital = capitalised > 0.8 * afterStop.length;
  for (const token of afterStop) {
    if (!needsCapital || flags[token] & CAPITALISED) flags[token] |= BEGINS_SENTENCE;
  }
}

const isDigit = (unit: number) => unit >= 48 && unit <= 57;
