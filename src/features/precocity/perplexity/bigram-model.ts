import { withRoom } from '../../../numeric/arrays';
import { PairTable } from '../../../numeric/pair-table';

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
  /** For each pair, its count, its context and its word. */
  private entries = new Int32Array(0);

  constructor(
    private readonly vocabulary: number,
    expectedWords: number,
  ) {
    this.pairs = new PairTable(expectedWords / 3);
    this.sentenceStart = vocabulary;
    this.counts = new Int32Array(vocabulary);
    this.followers = new Int32Array(2 * (vocabulary + 1));
  }

  /** The number by which `count` knows a word in a context. */
  pairOf(context: number, word: number): number {
    const pair = this.pairs.intern(context, word);
    this.entries = withRoom(this.entries, 3 * pair + 3);
    this.entries[3 * pair + 1] = context;
    this.entries[3 * pair + 2] = word;
    return pair;
  }

  count(pairs: Uint32Array, change: 1 | -1): void {
    const { entries, followers, counts } = this;
    const turningPoint = change > 0 ? 1 : 0;
    let kinds = 0;
    for (let i = 0; i < pairs.length; i++) {
      const at = 3 * pairs[i];
      const context = 2 * entries[at + 1];
      followers[context + 1] += change * Number((entries[at] += change) === turningPoint);
      followers[context] += change;
      kinds += Number((counts[entries[at + 2]] += change) === turningPoint);
    }
    this.kinds += change * kinds;
    this.size += change * pairs.length;
  }

  hasSeen(word: number): boolean {
    return this.counts[word] > 0;
  }

  probability(context: number, word: number): number {
    const seen = this.counts[word];
    const alone = (Math.max(0, seen - DISCOUNT) + (DISCOUNT * this.kinds) / this.vocabulary) / this.size;
    const followed = this.followers[2 * context];
    if (!followed) return alone;
    const pair = seen ? this.pairs.find(context, word) : -1;
    const together = pair < 0 ? 0 : Math.max(0, this.entries[3 * pair] - DISCOUNT);
    return (together + DISCOUNT * this.followers[2 * context + 1] * alone) / followed;
  }
}
