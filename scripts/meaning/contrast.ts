import { multiplyDense, withKernels } from '../../src/numeric/kernels';
import { transposeInto } from '../../src/numeric/sparse';
import { addScaled, normalise, rowsOf } from '../../src/numeric/vectors';
import { multiplySparse } from './linear';

export const BATCH = 256;
const MOST_WORDS = 128 * BATCH;
const TEMPERATURE = 0.12;
const RATE = 0.25;
/** Keeps a word's first steps short. */
const FIRST_SQUARES = 0.05;

/** Two bags of words that belong together, as rows of the vectors. */
export type Example = [number[], number[]];

/**
 * Moves word vectors, in place, so that the weighted sums of each example's two bags are nearer to each other than to
 * the rest of their batch: the symmetric InfoNCE loss (van den Oord, Li and Vinyals 2018), by AdaGrad with a rate a word.
 */
export function contrast(vectors: Float32Array[], weights: number[], batches: Iterable<Example[]>): void {
  const width = vectors[0].length;
  const memory = withKernels({
    all: [Float32Array, vectors.length * width],
    bounds: [Uint32Array, 2 * BATCH + 1],
    columns: [Uint32Array, MOST_WORDS],
    values: [Float32Array, MOST_WORDS],
    backBounds: [Uint32Array, MOST_WORDS + 1],
    backColumns: [Uint32Array, MOST_WORDS],
    backValues: [Float32Array, MOST_WORDS],
    pooled: [Float32Array, 2 * BATCH * width],
    gradients: [Float32Array, 2 * BATCH * width],
    changes: [Float32Array, MOST_WORDS * width],
    transposed: [Float32Array, BATCH * width],
    odds: [Float32Array, BATCH * BATCH],
    oddsBack: [Float32Array, BATCH * BATCH],
  });
  const { kernels, all, bounds, columns, values, pooled, gradients, changes, transposed, odds, oddsBack } = memory;
  const back = { bounds: memory.backBounds, columns: memory.backColumns, values: memory.backValues };
  const [[left, right], [ofLeft, ofRight]] = [pooled, gradients].map((both) => rowsOf(both, BATCH * width));
  const [sums, slopes] = [pooled, gradients].map((both) => rowsOf(both, width));
  const squares = new Float32Array(vectors.length).fill(FIRST_SQUARES);
  vectors.forEach((vector, row) => all.set(vector, row * width));

  for (const batch of batches) {
    let entries = 0;
    [0, 1]
      .flatMap((side) => batch.map((example) => example[side]))
      .forEach((bag, index) => {
        for (const row of bag) values[entries] = weights[(columns[entries++] = row)];
        bounds[index + 1] = entries;
      });
    multiplySparse(kernels, memory, 2 * BATCH, all, width, pooled);
    const lengths = sums.map((sum) => Math.sqrt(kernels.dot(sum.byteOffset, sum.byteOffset, width)) + 1e-3);
    sums.forEach((sum, index) => normalise(sum, lengths[index]));

    kernels.transpose(right.byteOffset, BATCH, width, transposed.byteOffset);
    multiplyDense(kernels, left, transposed, width, odds);
    toSlopes(odds);
    kernels.transpose(odds.byteOffset, BATCH, BATCH, oddsBack.byteOffset);
    multiplyDense(kernels, odds, right, BATCH, ofLeft);
    multiplyDense(kernels, oddsBack, left, BATCH, ofRight);
    slopes.forEach((slope, index) => {
      addScaled(slope, sums[index], -kernels.dot(slope.byteOffset, sums[index].byteOffset, width));
      normalise(slope, lengths[index]);
    });

    const used = new Map<number, number>();
    for (let entry = 0; entry < entries; entry++) {
      if (!used.has(columns[entry])) used.set(columns[entry], used.size);
      columns[entry] = used.get(columns[entry])!;
    }
    back.bounds.fill(0);
    transposeInto({ bounds, columns, values, columnCount: used.size }, back);
    multiplySparse(kernels, back, used.size, gradients, width, changes);
    used.forEach((index, row) => {
      const at = changes.byteOffset + index * width * changes.BYTES_PER_ELEMENT;
      const rate = RATE / Math.sqrt((squares[row] += kernels.dot(at, at, width)));
      for (let from = index * width, to = row * width, end = from + width; from < end;)
        all[to++] -= rate * changes[from++];
    });
  }
  vectors.forEach((vector, row) => vector.set(all.subarray(row * width, (row + 1) * width)));
}

/** Turns a batch's cosines into the loss's slope with respect to each. */
function toSlopes(odds: Float32Array): void {
  const [ofRow, ofColumn] = [new Float32Array(BATCH), new Float32Array(BATCH)];
  for (let row = 0, at = 0; row < BATCH; row++) {
    for (let column = 0; column < BATCH; column++, at++) {
      odds[at] = Math.exp(odds[at] / TEMPERATURE);
      ofRow[row] += odds[at];
      ofColumn[column] += odds[at];
    }
  }
  for (let row = 0, at = 0; row < BATCH; row++)
    for (let column = 0; column < BATCH; column++) odds[at++] *= 1 / ofRow[row] + 1 / ofColumn[column];
  for (let at = 0; at < odds.length; at += BATCH + 1) odds[at] -= 2;
}
