import { detectLanguage } from '../language/languages';
import type { Span } from '../language/span';
import { tokenize } from '../language/tokenizer';
import { CAPITALISED, IN_VERSE, TokenList, type Tokens } from '../language/tokens';
import { readTypography, SPACING_MARKUP } from '../language/typography';
import type { Vocabulary } from '../language/vocabulary';
import { textOf, unitsOf } from '../language/word-table';
import { markLayout } from './layout';
import type { SourceDocument } from './model';
import { passageBounds } from './passages';

export interface SegmentedText {
  language: string;
  tokens: Tokens;
  passageBounds: Uint32Array;
}

const SAMPLES = 4;
const SAMPLE_LENGTH = 1000;

/** The one way in which any text, indexed or typed, becomes words and passages. */
export function segment(document: SourceDocument, vocabularyOf: (language: string) => Vocabulary): SegmentedText {
  const { body = { start: 0, end: document.text.length }, markup = [], damaged = [], verse, counts } = document;
  const loci = document.loci?.filter(({ runsOn }) => !runsOn) ?? [];
  const units = unitsOf(document.text);
  silence(units, markup);
  silence(units, damaged);
  if (markup.length && !loci.length)
    for (const { index } of document.text.matchAll(SPACING_MARKUP)) units[index] ||= 32;
  const language = document.metadata.language ?? detectLanguage(sampleOf(units, body));
  const vocabulary = vocabularyOf(language);
  readTypography(document.text, units, language);
  let tokens = tokenize(units, vocabulary, body);
  if (counts) tokens = repeatCounted(tokens, counts);
  else if (verse) markVerse(tokens, verse);
  else markLayout(tokens, units, vocabulary, loci.length);
  return { language, tokens, passageBounds: passageBounds(tokens, loci, !counts) };
}

function silence(units: Uint16Array, markup: Span[]): void {
  for (const { start, end } of markup) {
    for (let at = start; at < end; at++) if (units[at] > 32) units[at] = 0;
  }
}

/** Pieces from all through the text, since a preface may be in another language. */
function sampleOf(units: Uint16Array, { start, end }: Span): string {
  const stride = (end - start) / SAMPLES;
  const pieces =
    stride <= SAMPLE_LENGTH
      ? [textOf(units, start, end)]
      : Array.from({ length: SAMPLES }, (_, i) => {
          const from = Math.floor(start + i * stride + (stride - SAMPLE_LENGTH) / 2);
          return textOf(units, from, from + SAMPLE_LENGTH);
        });
  return pieces.join(' ').replaceAll('\0', '');
}

function markVerse({ starts, flags }: Tokens, verse: Span[]): void {
  let token = 0;
  for (const { start, end } of verse) {
    for (; token < starts.length && starts[token] < end; token++) if (starts[token] >= start) flags[token] |= IN_VERSE;
  }
}

function repeatCounted(
  { forms, starts, lengths, flags }: Tokens,
  counts: NonNullable<SourceDocument['counts']>,
): Tokens {
  const repeated = new TokenList(forms.length * 2);
  for (let token = 0, entry = 0; token < forms.length; token++) {
    while (counts[entry + 1]?.offset <= starts[token]) entry++;
    for (let copy = 0; copy < counts[entry].count; copy++) {
      repeated.push(forms[token], starts[token], lengths[token], copy ? flags[token] & CAPITALISED : flags[token]);
    }
  }
  return repeated.done();
}
