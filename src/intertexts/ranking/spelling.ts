import type { Lexicon } from '../../store/lexicon';
import { hashStep, type PackedWords } from '../../language/word-table';

const GRAM = 4;
const BUCKET_BITS = 20;
/** Grams in more stems than this, such as endings, say nothing of kinship. */
const COMMONEST_GRAM = 1500;
const LEAST_LIKENESS = 0.4;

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

/** Finds stems that are spelt alike: compounds, derivatives, and inflections that the stemmer missed. */
export class SpellingIndex {
  private readonly bounds = new Uint32Array(2 ** BUCKET_BITS + 1);
  private readonly stems: Uint32Array;
  private readonly gramCounts: Uint8Array;
  private readonly shared: Uint8Array;
  private readonly grams = new Uint32Array(1024);

  constructor(private readonly lexicon: Lexicon) {
    const { bounds, grams } = this;
    const { stemCounts } = lexicon;
    const words = lexicon.stems.packed();
    const gramCounts = (this.gramCounts = new Uint8Array(stemCounts.length));
    this.shared = new Uint8Array(stemCounts.length);
    for (let stem = 0; stem < stemCounts.length; stem++) {
      if (stemCounts[stem]) gramCounts[stem] = gramsOf(words, stem, grams);
      for (let i = 0; i < gramCounts[stem]; i++) bounds[grams[i]]++;
    }
    for (let bucket = 1; bucket < bounds.length; bucket++) bounds[bucket] += bounds[bucket - 1];
    const stems = (this.stems = new Uint32Array(bounds[bounds.length - 1]));
    for (let stem = 0; stem < stemCounts.length; stem++) {
      if (gramCounts[stem]) gramsOf(words, stem, grams);
      for (let i = 0; i < gramCounts[stem]; i++) stems[--bounds[grams[i]]] = stem;
    }
  }

  /** Other stems, each with Dice's coefficient of the two sets of grams. */
  like(stem: number): { stem: number; likeness: number }[] {
    const { bounds, grams, stems, shared, gramCounts } = this;
    const count = gramsOf(this.lexicon.stems.packed(), stem, grams);
    const met: number[] = [];
    for (const gram of new Set(grams.subarray(0, count))) {
      if (bounds[gram + 1] - bounds[gram] > COMMONEST_GRAM) continue;
      for (let at = bounds[gram]; at < bounds[gram + 1]; at++) if (!shared[stems[at]]++) met.push(stems[at]);
    }
    const alike = [];
    for (const other of met) {
      const likeness = Math.min(1, (2 * shared[other]) / (count + gramCounts[other]));
      shared[other] = 0;
      if (other !== stem && likeness >= LEAST_LIKENESS) alike.push({ stem: other, likeness });
    }
    return alike;
  }
}
