import { multiplyDense, withKernels } from '../../../numeric/kernels';

export const BATCH = 64;
/** What Sentence Transformers multiplies cosines by. */
const SCALE = 20;

/** Multiple-negatives ranking loss (Henderson et al. 2017) of a linear projection: each passage must pick its partner from a batch. */
export function rankingLoss(width: number) {
  const both = [Float32Array, 2 * BATCH * width] as const;
  const square = [Float32Array, BATCH * BATCH] as const;
  const matrix = [Float32Array, width * width] as const;
  const { kernels, inputs, units, slopes, turned, cosines, turnedCosines, weights, gradient } = withKernels({
    inputs: both,
    units: both,
    slopes: both,
    turned: both,
    cosines: square,
    turnedCosines: square,
    weights: matrix,
    gradient: matrix,
  });
  const lengths = new Float32Array(2 * BATCH);
  const half = (array: Float32Array, which: number) =>
    array.subarray(which * BATCH * width, (which + 1) * BATCH * width);
  const dotOfRows = (a: Float32Array, b: Float32Array, row: number) =>
    kernels.dot(a.byteOffset + 4 * row * width, b.byteOffset + 4 * row * width, width);

  /** Pair `i` is rows `2i` and `2i + 1` of `vectors`. Returns the summed loss, and how many found their partner. */
  function measure(vectors: Float32Array, pairs: number[]): { loss: number; found: number } {
    inputs.fill(0);
    pairs.forEach((pair, row) => {
      for (const which of [0, 1])
        half(inputs, which).set(
          vectors.subarray((2 * pair + which) * width, (2 * pair + which + 1) * width),
          row * width,
        );
    });
    multiplyDense(kernels, inputs, weights, width, units);
    for (let row = 0; row < 2 * BATCH; row++) {
      lengths[row] = Math.sqrt(dotOfRows(units, units, row)) || 1;
      for (let at = row * width; at < (row + 1) * width; at++) units[at] /= lengths[row];
    }
    kernels.transpose(half(units, 1).byteOffset, BATCH, width, turned.byteOffset);
    multiplyDense(kernels, half(units, 0), half(turned, 0), width, cosines);
    let [loss, found] = [0, 0];
    // Each row of cosines becomes the slope of the loss with respect to it; the batch's empty places are zero already.
    for (let row = 0; row < pairs.length; row++) {
      const odds = cosines.subarray(row * BATCH, row * BATCH + pairs.length);
      let [total, best] = [0, 0];
      for (let i = 0; i < odds.length; i++) {
        total += odds[i] = Math.exp(SCALE * odds[i]);
        if (odds[i] > odds[best]) best = i;
      }
      loss -= Math.log(odds[row] / total);
      if (best === row) found++;
      for (let i = 0; i < odds.length; i++) odds[i] = SCALE * (odds[i] / total - (i === row ? 1 : 0));
    }
    return { loss, found };
  }

  /** Of the loss that was last measured, with respect to `weights`. */
  function differentiate(): Float32Array {
    kernels.transpose(cosines.byteOffset, BATCH, BATCH, turnedCosines.byteOffset);
    multiplyDense(kernels, cosines, half(units, 1), BATCH, half(slopes, 0));
    multiplyDense(kernels, turnedCosines, half(units, 0), BATCH, half(slopes, 1));
    for (let row = 0; row < 2 * BATCH; row++) {
      const along = dotOfRows(slopes, units, row);
      for (let at = row * width; at < (row + 1) * width; at++)
        slopes[at] = (slopes[at] - along * units[at]) / lengths[row];
    }
    kernels.transpose(inputs.byteOffset, 2 * BATCH, width, turned.byteOffset);
    multiplyDense(kernels, turned, slopes, 2 * BATCH, gradient);
    return gradient;
  }

  return { weights, measure, differentiate };
}
