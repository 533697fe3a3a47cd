import { shingleAt } from '../../../models/shingles/shingles';
import { mix } from '../../../numeric/random';
import { CONTENT, STRETCH, type Pause, type Text } from './text';

const SHINGLE = 4;
/** A content word makes a seed with each of so many others that follow it within REACH tokens. */
const PARTNERS = 2;
const REACH = 6;
/** Seeds of commoner words are left out: a match worth having holds a better one. In bits, less than a unique word has. */
const SHINGLE_SLACK = -2;
const PAIR_SLACK = 5;
/** A seed leads to no more places than this, so that time grows with the texts and not with their product. */
const MOST_PLACES = 12;

const MOST_SEEDS = (PARTNERS + 2) * STRETCH;

/** The seeds of a stretch of text: for each its hash, which is odd for a shingle, and its first position. */
export class SeedList {
  readonly hashes = new Int32Array(MOST_SEEDS);
  readonly positions = new Uint32Array(this.hashes.length);
  count = 0;
  private readonly spellings = new Uint32Array(STRETCH + REACH);

  /** Shingles find phrases of common words; pairs of content words find them through changes. */
  read({ stems, flags, words }: Text, start: number, end: number): void {
    const { hashes, positions, spellings } = this;
    const { stemHashes, blankStem, surprisals } = words;
    const unique = Math.min(24, Math.log2(words.tokenCount));
    for (let at = start; at < end + REACH; at++)
      spellings[at - start] = stems[at] === blankStem ? 0 : stemHashes[stems[at]];
    let count = 0;
    for (let at = start; at < end; at++) {
      let bits = 0;
      for (let next = at; next < at + SHINGLE; next++) bits += surprisals[stems[next]];
      if (bits >= unique - SHINGLE_SLACK && stems[at + SHINGLE - 1] !== blankStem) {
        hashes[count] = shingleAt(spellings, at - start, SHINGLE) | 1;
        positions[count++] = at;
      }
      if (!(flags[at] & CONTENT)) continue;
      for (let next = at + 1, partners = 0; next <= at + REACH && partners < PARTNERS; next++) {
        if (!(flags[next] & CONTENT)) continue;
        partners++;
        if (surprisals[stems[at]] + surprisals[stems[next]] < unique - PAIR_SLACK) continue;
        const pair = Math.imul(spellings[at - start], 31) + spellings[next - start];
        hashes[count] = mix(pair) & ~1;
        positions[count++] = at;
        if (next > at + 1) continue;
        // Two words that are too often near each other may yet seldom be neighbours.
        hashes[count] = mix(~pair) & ~1;
        positions[count++] = at;
      }
    }
    this.count = count;
  }
}

/** Where each seed occurs in the source: a hash table whose buckets lie end to end. */
export class SeedIndex {
  private readonly firsts = new Int32Array(MOST_SEEDS);

  private constructor(
    private readonly shift: number,
    private readonly bounds: Uint32Array,
    /** Pairs of a hash and a position, in order of position within each bucket. */
    private readonly entries: Int32Array,
  ) {}

  /** Of a frequent shingle it keeps the first places, so the source should be in order of date. Of a frequent pair it keeps none. */
  static async of(source: Text, pause: Pause): Promise<SeedIndex> {
    const shift = 32 - Math.ceil(Math.log2(2 * source.stems.length));
    const bounds = new Uint32Array(2 ** (32 - shift) + 2);
    const seeds = new SeedList();
    await source.scan((start, end) => {
      seeds.read(source, start, end);
      for (let i = 0; i < seeds.count; i++) bounds[(seeds.hashes[i] >>> shift) + 2]++;
    }, pause);
    for (let bucket = 1; bucket < bounds.length; bucket++) bounds[bucket] += bounds[bucket - 1];
    const entries = new Int32Array(2 * bounds[bounds.length - 1] + 1);
    await source.scan((start, end) => {
      seeds.read(source, start, end);
      for (let i = 0; i < seeds.count; i++) {
        const entry = 2 * bounds[(seeds.hashes[i] >>> shift) + 1]++;
        entries[entry] = seeds.hashes[i];
        entries[entry + 1] = seeds.positions[i];
      }
    }, pause);
    const index = new SeedIndex(shift, bounds, entries);
    index.dropFrequent();
    return index;
  }

  /** Calls `visit` with each position of the target and of the source at which the same seed begins. */
  match(seeds: SeedList, visit: (target: number, source: number) => void): void {
    const { shift, bounds, entries, firsts } = this;
    const { hashes, positions, count } = seeds;
    // A loop with no branch lets the processor wait for many buckets at once, and leaves them in its cache.
    for (let i = 0; i < count; i++) firsts[i] = entries[2 * bounds[hashes[i] >>> shift]];
    for (let i = 0; i < count; i++) {
      const hash = hashes[i];
      const bucket = hash >>> shift;
      for (let entry = 2 * bounds[bucket], end = 2 * bounds[bucket + 1]; entry < end; entry += 2)
        if (entries[entry] === hash) visit(positions[i], entries[entry + 1]);
    }
  }

  private dropFrequent(): void {
    const { bounds, entries } = this;
    const counts = new Map<number, number>();
    const taken = new Map<number, number>();
    let kept = 0;
    for (let bucket = 0, start = 0; bucket < bounds.length - 1; bucket++) {
      const end = bounds[bucket + 1];
      const isCrowded = end - start > MOST_PLACES;
      if (isCrowded) {
        counts.clear();
        taken.clear();
        for (let at = start; at < end; at++) counts.set(entries[2 * at], (counts.get(entries[2 * at]) ?? 0) + 1);
      }
      for (let at = start; at < end; at++) {
        const hash = entries[2 * at];
        if (isCrowded && counts.get(hash)! > MOST_PLACES) {
          const before = taken.get(hash) ?? 0;
          if (!(hash & 1) || before === MOST_PLACES) continue;
          taken.set(hash, before + 1);
        }
        entries[2 * kept] = hash;
        entries[2 * kept++ + 1] = entries[2 * at + 1];
      }
      bounds[bucket + 1] = kept;
      start = end;
    }
  }
}
