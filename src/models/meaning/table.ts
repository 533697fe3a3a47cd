import { readShipped } from '../../language/packed-arrays';
import { WordTable } from '../../language/word-table';
import { normalise } from '../../numeric/vectors';
import { DIMENSIONS, FORM_MARK, INCIDENTAL, LANGUAGES, SCALE, shareOfWeight, type TableFile } from './format';
import { QUERY_SCALE, withMeaningKernels } from './kernels';

/** The most directions that a pool is compared with. */
const DIRECTIONS = 4;
const MOST_WAITING = 256;

export const hasMeaningTable = (language: string): boolean => LANGUAGES.some((each) => each === language);

/** How many words each language takes to say what Latin says in one. */
export const WORDINESS: Record<string, number> = { la: 1, grc: 1.15, en: 1.5 };

/** One language's words in the space that Greek, Latin and English share. */
export class MeaningTable {
  readonly keys = new WordTable();
  readonly weights: Uint8Array;
  readonly flags: Uint8Array;
  readonly identities: Uint16Array;
  private readonly memory;
  private readonly vectorsAt: number;
  private readonly sumAt: number;
  private readonly meanAt: number;
  private readonly waitingAt: number;
  private pooled = 0;
  /** Rows that are still to be added to the sum. */
  private waiting = 0;
  private typical?: Float32Array;

  constructor({ keyUnits, keyOffsets, vectors, weights, flags, identities }: TableFile) {
    this.keys.addAll({ units: keyUnits, offsets: keyOffsets });
    // Copies, so that the file's bytes can be freed.
    this.weights = weights.slice();
    this.flags = flags.slice();
    this.identities = identities.slice();
    this.memory = withMeaningKernels({
      vectors: [Int8Array, vectors.length],
      rows: [Uint32Array, flags.length],
      cosines: [Float32Array, flags.length],
      query: [Int16Array, DIMENSIONS],
      waiting: [Uint32Array, MOST_WAITING],
      sum: [Int32Array, DIMENSIONS],
      directions: [Float32Array, (1 + DIRECTIONS) * DIMENSIONS],
    });
    this.memory.vectors.set(vectors);
    this.vectorsAt = this.memory.vectors.byteOffset;
    this.waitingAt = this.memory.waiting.byteOffset;
    this.meanAt = this.memory.directions.byteOffset;
    this.sumAt = this.memory.sum.byteOffset;
  }

  /** -1 for a word that it lacks. */
  rowOf(form: string, stem: string): number {
    const own = this.keys.find(FORM_MARK + form);
    return own < 0 ? this.keys.find(stem) : own;
  }

  /** As it is stored: `SCALE` long. */
  bytesOf(row: number): Int8Array {
    return this.memory.vectors.subarray(row * DIMENSIONS, (row + 1) * DIMENSIONS);
  }

  vectorOf(row: number): Float32Array {
    return normalise(new Float32Array(this.bytesOf(row)));
  }

  /** The cosines of some rows with a unit vector. They are valid until this is called again. */
  cosines(direction: Float32Array, among: Uint32Array): Float32Array {
    const { kernels, rows, query, cosines } = this.memory;
    rows.set(among);
    for (let i = 0; i < DIMENSIONS; i++) query[i] = direction[i] * QUERY_SCALE;
    const scale = 1 / (SCALE * QUERY_SCALE);
    kernels.dots(
      this.vectorsAt,
      DIMENSIONS,
      rows.byteOffset,
      among.length,
      query.byteOffset,
      scale,
      cosines.byteOffset,
    );
    return cosines.subarray(0, among.length);
  }

  /** Empties the pool, which is a sum of weighted words. All searches share it, so do not await while using it. */
  clearPool(): void {
    this.memory.sum.fill(0);
    this.pooled = this.waiting = 0;
  }

  addToPool(row: number): void {
    if (this.waiting === MOST_WAITING) this.sumPool();
    this.memory.waiting[this.waiting++] = (row << 8) | this.weights[row];
  }

  private sumPool(): void {
    this.memory.kernels.add(this.vectorsAt, DIMENSIONS, this.waitingAt, this.waiting, this.sumAt);
    this.pooled += this.waiting;
    this.waiting = 0;
  }

  /** The unit vector of the pool, without what as many ordinary words would add. */
  poolDirection(mean?: Float32Array): Float32Array {
    this.sumPool();
    const direction = new Float32Array(this.memory.sum);
    if (mean) for (let i = 0; i < DIMENSIONS; i++) direction[i] -= this.pooled * mean[i];
    return normalise(direction);
  }

  /** What each word of the pool has added on average, as if `count` more had each added `prior`. */
  poolMean(prior: Float32Array, count: number): Float32Array {
    this.sumPool();
    return prior.map((value, i) => (this.memory.sum[i] + count * value) / (this.pooled + count));
  }

  /** Holds the vectors for `poolCosine`. */
  loadDirections(mean: Float32Array, directions: Float32Array[]): void {
    [mean, ...directions].forEach((vector, slot) => this.memory.directions.set(vector, slot * DIMENSIONS));
  }

  /** The cosine of the pool's direction with one of those loaded. */
  poolCosine(direction: number): number {
    this.sumPool();
    const directionAt = this.meanAt + (1 + direction) * DIMENSIONS * Float32Array.BYTES_PER_ELEMENT;
    return this.memory.kernels.cosine(this.sumAt, DIMENSIONS, this.pooled, this.meanAt, directionAt);
  }

  /** The mean of the texts that the table was built from, whose frequencies its weights record. */
  typicalMean(): Float32Array {
    return (this.typical ??= this.meanOf(Float64Array.from(this.weights, shareOfWeight), INCIDENTAL));
  }

  /** What a word adds to a pool on average, given each row's count. Rows with any of the flags `ignored` are left out. */
  meanOf(counts: ArrayLike<number>, ignored = 0): Float32Array {
    const { vectors } = this.memory;
    const mean = new Float64Array(DIMENSIONS);
    let total = 0;
    for (let row = 0; row < counts.length; row++) {
      if (!counts[row] || this.flags[row] & ignored) continue;
      const weight = counts[row] * this.weights[row];
      for (let i = 0, at = row * DIMENSIONS; i < DIMENSIONS; i++) mean[i] += weight * vectors[at++];
      total += counts[row];
    }
    return Float32Array.from(mean, (value) => value / (total || 1));
  }
}

const tables = new Map<string, MeaningTable>();

/** Read when it is first needed, and then kept. */
export function meaningTable(language: string): MeaningTable {
  if (!tables.has(language)) tables.set(language, new MeaningTable(readShipped(`${language}.vectors.bin`)));
  return tables.get(language)!;
}
