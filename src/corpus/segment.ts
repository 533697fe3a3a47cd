import { detectLanguage, profileOf } from '../language/languages';
import type { Span } from '../language/span';
import { tokenize } from '../language/tokenizer';
import { CAPITALISED, IN_VERSE, TokenList, type Tokens } from '../language/tokens';
import { readTypography, SPACING_MARKUP } from '../language/typography';
import { Vocabulary } from '../language/vocabulary';
import { textOf, unitsOf } from '../language/word-table';
import { sum, withRoom } from '../numeric/arrays';
import { markLayout } from './layout';
import type { SourceDocument } from './model';
import { passageBounds } from './passages';

export interface SegmentedText {
  vocabulary: Vocabulary;
  tokens: Tokens;
  passageBounds: Uint32Array;
}

const BYTES_A_FORM = 128;
const SAMPLES = 4;
const SAMPLE_LENGTH = 1000;

/** The one way in which any text, indexed or typed, becomes words and passages. It folds and stems each word once. */
export class Segmenter {
  private readonly vocabularies = new Map<string, Vocabulary>();
  // Kept from one text to the next, since fresh memory is slow to touch.
  private units = new Uint16Array(0);
  private readonly list = new TokenList();

  /** In bytes, roughly. */
  get size(): number {
    return (
      sum(Array.from(this.vocabularies.values(), ({ forms }) => BYTES_A_FORM * forms.size)) + this.units.byteLength
    );
  }

  /** The tokens hold until the next text. */
  segment(document: SourceDocument): SegmentedText {
    const { text, body = { start: 0, end: text.length }, markup = [], damaged = [], verse, counts } = document;
    const loci = document.loci?.filter(({ runsOn }) => !runsOn) ?? [];
    const units = unitsOf(text, (this.units = withRoom(this.units, text.length)));
    silence(units, markup);
    silence(units, damaged);
    if (markup.length && !loci.length) for (const { index } of text.matchAll(SPACING_MARKUP)) units[index] ||= 32;
    const language = document.metadata.language ?? detectLanguage(sampleOf(units, body));
    const vocabulary = this.vocabularies.get(language) ?? new Vocabulary(profileOf(language));
    this.vocabularies.set(language, vocabulary);
    readTypography(text, units, language);
    let tokens = tokenize(units, vocabulary, body, this.list);
    if (counts) tokens = repeatCounted(tokens, counts);
    else if (verse) markVerse(tokens, verse);
    else markLayout(tokens, units, vocabulary, loci.length);
    return { vocabulary, tokens, passageBounds: passageBounds(tokens, loci, !counts) };
  }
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
  let entry = 0;
  const copies = starts.map((start) => {
    while (counts[entry + 1]?.offset <= start) entry++;
    return counts[entry].count;
  });
  const total = sum(copies);
  const all = {
    forms: new Uint32Array(total),
    starts: new Uint32Array(total),
    lengths: new Uint8Array(total),
    flags: new Uint8Array(total),
  };
  for (let token = 0, at = 0; token < forms.length; token++) {
    for (let copy = 0; copy < copies[token]; copy++, at++) {
      all.forms[at] = forms[token];
      all.starts[at] = starts[token];
      all.lengths[at] = lengths[token];
      all.flags[at] = copy ? flags[token] & CAPITALISED : flags[token];
    }
  }
  return all;
}
