import { paddedWidth, withKernels } from '../../numeric/kernels';
import type { VectorSpace } from './vector-space';

const memoryFor = (rows: number, dimensions: number, width: number) =>
  withKernels({
    asked: [Float32Array, dimensions * width],
    word: [Float32Array, dimensions],
    cosines: [Float32Array, rows * width],
    best: [Float32Array, width],
  });

const memories = new WeakMap<VectorSpace, ReturnType<typeof memoryFor>>();

/**
 * A function that gives each of the words in `rows` its greatest cosine, or 0, with any of some other words.
 * It is valid until this is called again.
 */
export function bestCosinesOf(vectors: VectorSpace, rows: number[]): (others: number[]) => Float32Array {
  const { dimensions, stems } = vectors.table;
  const width = paddedWidth(rows.length || 1);
  if ((memories.get(vectors)?.best.length ?? 0) < width)
    memories.set(vectors, memoryFor(stems.length, dimensions, width));
  const { kernels, asked, word, cosines, best } = memories.get(vectors)!;
  rows.forEach((row, column) => vectors.vectorOf(row).forEach((value, i) => (asked[i * width + column] = value)));
  const [askedAt, wordAt, bestAt] = [asked, word, best].map(({ byteOffset }) => byteOffset);
  // Where each word's cosines are, once it has been met.
  const addresses = new Uint32Array(stems.length);
  let next = cosines.byteOffset;
  return (others) => {
    best.fill(0);
    for (const row of others) {
      if (!addresses[row]) {
        word.set(vectors.vectorOf(row));
        kernels.multiply(dimensions, 0, wordAt, 1, askedAt, width, (addresses[row] = next));
        next += width * Float32Array.BYTES_PER_ELEMENT;
      }
      kernels.raise(bestAt, addresses[row], width);
    }
    return best;
  };
}
