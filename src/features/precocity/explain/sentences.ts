import type { Span } from '../../../language/span';
import { BEGINS_SENTENCE } from '../../../language/tokens';
import { topIndices } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import type { Piece } from '../passages';

const MOST_SENTENCES = 3;

/** A passage's sentences, each with the sum of its words' weights. */
export function weighedSentences({ document, start, end }: Piece, weights: Float64Array): (Span & { sum: number })[] {
  const flags = document.flags();
  const sentences = [];
  for (let token = start; token < end; token++) {
    if (token === start || flags[token] & BEGINS_SENTENCE) sentences.push({ start: token, end, sum: 0 });
    const sentence = sentences[sentences.length - 1];
    sentence.end = token + 1;
    sentence.sum += weights[token - start];
  }
  return sentences;
}

/** The quarter of a passage's sentences, and at most three, whose words add most. None where it has under three. */
export function carryingSentences(piece: Piece, weights: Float64Array): Span[] {
  const sentences = piece.document.info.ordered ? weighedSentences(piece, weights) : [];
  if (sentences.length < 3) return [];
  // Dividing by the root of the length favours neither long sentences nor short ones.
  const strengths = sentences.map(({ start, end, sum }) => sum / Math.sqrt(end - start));
  return topIndices(strengths, Math.min(MOST_SENTENCES, Math.ceil(sentences.length / 4)), 0)
    .sort((a, b) => a - b)
    .map((i) => sentences[i]);
}

export function spellingAt(document: IndexedDocument, token: number): string {
  const { starts, lengths } = document.tokenOffsets(token, token + 1);
  return document.plainText({ start: starts[0], end: starts[0] + lengths[0] }).text.replace(/-\s+/g, '');
}
