import { hashStep, type PackedWords, type WordTable } from '../../../language/word-table';
import type { Lexicon } from '../../../store/lexicon';

const GRAM = 4;
const BUCKET_BITS = 20;
/** Grams in more stems than this, such as endings, say nothing of kinship. */
const COMMONEST_GRAM = 1500;
const LEAST_SIMILARITY = 0.4;

/** The hashed runs of four letters in a word, whose beginning counts as a letter. */
function gramsOf({ units, offsets }: PackedWords, word: number, out: Uint32Array): number {
  const start = offsets[word];
  let count = 0;
  for (let from = start - 1; from + GRAM <= offsets[word + 1]; from++) {
    let hash = 0;
    for (let at = from; at < from + GRAM; at++) hash = hashStep(hash, at < start ? 1 : units[at]);
    out[count++] = hash >>> (32 - BUCKET_BITS);
  }
  return count;
}

const grams = new Uint32Array(1024);

/** The words from `first` to `end` of a table, by the grams that they hold. */
class GramIndex {
  private readonly bounds = new Uint32Array(2 ** BUCKET_BITS + 1);
  private readonly words: Uint32Array;

  constructor(
    table: WordTable,
    first: number,
    readonly end: number,
  ) {
    const { bounds } = this;
    const packed = table.packed();
    for (let word = first; word < end; word++) {
      for (let i = gramsOf(packed, word, grams); i--;) bounds[grams[i]]++;
    }
    for (let bucket = 1; bucket < bounds.length; bucket++) bounds[bucket] += bounds[bucket - 1];
    const words = (this.words = new Uint32Array(bounds[bounds.length - 1]));
    for (let word = first; word < end; word++) {
      for (let i = gramsOf(packed, word, grams); i--;) words[--bounds[grams[i]]] = word;
    }
  }

  wordsWith(gram: number): Uint32Array {
    return this.words.subarray(this.bounds[gram], this.bounds[gram + 1]);
  }
}

/** A table of stems only grows, so after an edit only the new ones need an index. */
const firstIndexes = new WeakMap<WordTable, GramIndex>();

/** Finds stems that are spelt alike: compounds, derivatives, and inflections that the stemmer missed. */
export class SpellingIndex {
  private readonly indexes: GramIndex[];
  private readonly shared: Uint8Array;

  constructor(private readonly lexicon: Lexicon) {
    const { stems, stemCounts } = lexicon;
    const size = stemCounts.length;
    if (!(size < 1.2 * (firstIndexes.get(stems)?.end ?? 0))) firstIndexes.set(stems, new GramIndex(stems, 0, size));
    const first = firstIndexes.get(stems)!;
    this.indexes = first.end < size ? [first, new GramIndex(stems, first.end, size)] : [first];
    this.shared = new Uint8Array(size);
  }

  /** Other stems, each with Dice's coefficient of the two sets of grams. */
  like(stem: number): { stem: number; similarity: number }[] {
    const { shared } = this;
    const packed = this.lexicon.stems.packed();
    const count = gramsOf(packed, stem, grams);
    const met: number[] = [];
    for (const gram of new Set(grams.subarray(0, count))) {
      for (const other of this.stemsWith(gram)) if (!shared[other]++) met.push(other);
    }
    const alike = [];
    for (const other of met) {
      const gramCount = packed.offsets[other + 1] - packed.offsets[other] + 2 - GRAM;
      const similarity = Math.min(1, (2 * shared[other]) / (count + gramCount));
      shared[other] = 0;
      if (other !== stem && similarity >= LEAST_SIMILARITY) alike.push({ stem: other, similarity });
    }
    return alike;
  }

  /** Only those that the corpus now has. */
  private stemsWith(gram: number): number[] {
    const { stemCounts } = this.lexicon;
    const stems: number[] = [];
    for (const index of this.indexes) {
      const all = index.wordsWith(gram);
      for (let i = 0; i < all.length; i++) if (stemCounts[all[i]] && stems.push(all[i]) > COMMONEST_GRAM) return [];
    }
    return stems;
  }
}
