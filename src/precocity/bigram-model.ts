import { PairTable } from '../numeric/pair-table';

const DISCOUNT = 0.75;

/**
 * A bigram model with interpolated absolute discounting (Ney, Essen and Kneser 1994), down to equal chances for the
 * whole vocabulary. Its counts can be taken back, so that one model serves works with different exclusions.
 */
export class BigramModel {
  /** The context of a sentence's first word. */
  readonly sentenceStart: number;
  size = 0;
  private kinds = 0;
  private readonly counts: Int32Array;
  /** For each context, how many words have followed it, and how many different ones. */
  private readonly followers: Int32Array;
  private readonly pairs: PairTable;

  constructor(
    private readonly vocabulary: number,
    expectedWords: number,
  ) {
    this.pairs = new PairTable(expectedWords / 3);
    this.sentenceStart = vocabulary;
    this.counts = new Int32Array(vocabulary);
    this.followers = new Int32Array(2 * (vocabulary + 1));
  }

  count(context: number, word: number, change: 1 | -1): void {
    const turningPoint = change > 0 ? 1 : 0;
    if (this.pairs.add(context, word, change) === turningPoint) this.followers[2 * context + 1] += change;
    if ((this.counts[word] += change) === turningPoint) this.kinds += change;
    this.followers[2 * context] += change;
    this.size += change;
  }

  hasSeen(word: number): boolean {
    return this.counts[word] > 0;
  }

  probability(context: number, word: number): number {
    const seen = this.counts[word];
    const alone = (Math.max(0, seen - DISCOUNT) + (DISCOUNT * this.kinds) / this.vocabulary) / this.size;
    const followed = this.followers[2 * context];
    if (!followed) return alone;
    const together = seen ? Math.max(0, this.pairs.find(context, word) - DISCOUNT) : 0;
    return (together + DISCOUNT * this.followers[2 * context + 1] * alone) / followed;
  }
}
