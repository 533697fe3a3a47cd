import { paddedWidth, withKernels } from '../../numeric/kernels';
import type { Meanings } from './meanings';

const memoryFor = (rows: number, dimensions: number, width: number) =>
  withKernels({
    asked: [Float32Array, dimensions * width],
    word: [Float32Array, dimensions],
    cosines: [Float32Array, rows * width],
    best: [Float32Array, width],
  });

const memories = new WeakMap<Meanings, ReturnType<typeof memoryFor>>();

/**
 * A function that gives each of the words in `rows` its greatest cosine, or 0, with any of some other words.
 * It is valid until this is called again.
 */
export function bestCosinesOf(meanings: Meanings, rows: number[]): (others: number[]) => Float32Array {
  const { dimensions, stems } = meanings.vectors;
  const width = paddedWidth(rows.length || 1);
  if ((memories.get(meanings)?.best.length ?? 0) < width)
    memories.set(meanings, memoryFor(stems.length, dimensions, width));
  const { kernels, asked, word, cosines, best } = memories.get(meanings)!;
  rows.forEach((row, column) => meanings.vectorOf(row).forEach((value, i) => (asked[i * width + column] = value)));
  const [askedAt, wordAt, bestAt] = [asked, word, best].map(({ byteOffset }) => byteOffset);
  // Where each word's cosines are, once it has been met.
  const addresses = new Uint32Array(stems.length);
  let next = cosines.byteOffset;
  return (others) => {
    best.fill(0);
    for (const row of others) {
      if (!addresses[row]) {
        word.set(meanings.vectorOf(row));
        kernels.multiply(dimensions, 0, wordAt, 1, askedAt, width, (addresses[row] = next));
        next += width * Float32Array.BYTES_PER_ELEMENT;
      }
      kernels.raise(bestAt, addresses[row], width);
    }
    return best;
  };
}
