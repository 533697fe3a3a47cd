import { chunk, shuffle } from 'simple-statistics';
import type { Job } from '../../../base/job';
import { multiplyDense, paddedWidth, withKernels } from '../../../numeric/kernels';
import type { Random } from '../../../numeric/random';
import { normalise } from '../../../numeric/vectors';
import { BATCH, rankingLoss } from './ranking-loss';

export interface Vectors {
  dimensions: number;
  /** Row by row. */
  values: Float32Array;
}

/** How well held-out passages pick their own neighbour from a batch, before and after tuning. */
export interface Tuning {
  pairs: number;
  heldOut: number;
  /** 0 where no step did better than the untuned vectors, which were then kept. */
  steps: number;
  foundBefore: number;
  foundAfter: number;
}

/** A vector x becomes (x − centre) · weights, made unit length. Both are padded to the kernels' width. */
export interface Projection {
  centre: Float32Array;
  weights: Float32Array;
  /** Null where there were too few pairs to learn from. */
  tuning: Tuning | null;
}

const LEAST_PAIRS = 20;
const [ROUNDS, STEPS_A_ROUND, PATIENCE] = [30, 20, 4];
const [RATE, MOMENTUM, MEMORY] = [0.002, 0.9, 0.999];

export const rowOf = ({ dimensions, values }: Vectors, row: number): Float32Array =>
  values.subarray(row * dimensions, (row + 1) * dimensions);

function writeCentred(vector: Float32Array, centre: Float32Array, target: Float32Array, at: number): void {
  for (let i = 0; i < vector.length; i++) target[at + i] = vector[i] - centre[i];
}

/** Trains by Adam from the identity, and keeps the weights that did best on a tenth of the pairs that it never saw. */
export async function learnProjection(
  passages: Vectors,
  pairs: Vectors,
  random: Random,
  job: Job,
): Promise<Projection> {
  const { dimensions } = passages;
  const width = paddedWidth(dimensions);
  const sums = new Float64Array(width);
  for (let at = 0; at < passages.values.length; at++) sums[at % dimensions] += passages.values[at];
  const centre = Float32Array.from(sums, (sum) => (sum * dimensions) / passages.values.length);
  const { weights, measure, differentiate } = rankingLoss(width);
  for (let i = 0; i < width; i++) weights[i * width + i] = 1;
  const count = pairs.values.length / dimensions / 2;
  if (count < LEAST_PAIRS) return { centre, weights: weights.slice(), tuning: null };

  const inputs = new Float32Array(2 * count * width);
  for (let row = 0; row < 2 * count; row++) writeCentred(rowOf(pairs, row), centre, inputs, row * width);
  const training = [...new Array<number>(count).keys()];
  const heldOut = training.splice(0, Math.max(LEAST_PAIRS / 2, Math.round(count / 10)));
  const examine = () =>
    chunk(heldOut, BATCH)
      .map((batch) => measure(inputs, batch))
      .reduce((a, b) => ({ loss: a.loss + b.loss, found: a.found + b.found }));
  const before = examine();
  let best = { ...before, weights: weights.slice(), round: 0 };
  const descend = adam(weights);
  let batches: number[][] = [];
  for (let round = 1; round <= Math.min(ROUNDS, best.round + PATIENCE); round++) {
    job.report('Tuning the vectors on neighbouring passages', round / ROUNDS);
    for (let step = 0; step < STEPS_A_ROUND; step++) {
      if (!batches.length) batches = chunk(shuffle(training, random), BATCH);
      measure(inputs, batches.pop()!);
      descend(differentiate());
      await job.yieldOrCancel();
    }
    const now = examine();
    if (now.loss < best.loss) best = { ...now, weights: weights.slice(), round };
  }
  const tuning = {
    pairs: count,
    heldOut: heldOut.length,
    steps: best.round * STEPS_A_ROUND,
    foundBefore: before.found,
    foundAfter: best.found,
  };
  return { centre, weights: best.weights, tuning };
}

/** Kingma and Ba 2015. */
function adam(weights: Float32Array): (gradient: Float32Array) => void {
  const [means, squares] = [0, 0].map(() => new Float32Array(weights.length));
  let step = 0;
  return (gradient) => {
    const rate = (RATE * Math.sqrt(1 - MEMORY ** ++step)) / (1 - MOMENTUM ** step);
    for (let i = 0; i < weights.length; i++) {
      means[i] = MOMENTUM * means[i] + (1 - MOMENTUM) * gradient[i];
      squares[i] = MEMORY * squares[i] + (1 - MEMORY) * gradient[i] * gradient[i];
      weights[i] -= (rate * means[i]) / (Math.sqrt(squares[i]) + 1e-8);
    }
  };
}

/** In place. */
export async function project(
  vectors: Vectors,
  { centre, weights }: Omit<Projection, 'tuning'>,
  job: Job,
): Promise<void> {
  const width = centre.length;
  const { kernels, input, matrix, output } = withKernels({
    input: [Float32Array, width],
    matrix: [Float32Array, width * width],
    output: [Float32Array, width],
  });
  matrix.set(weights);
  for (let row = 0; row * vectors.dimensions < vectors.values.length; row++) {
    const vector = rowOf(vectors, row);
    writeCentred(vector, centre, input, 0);
    multiplyDense(kernels, input, matrix, width, output);
    vector.set(output.subarray(0, vector.length));
    normalise(vector);
    if (row % 256 === 0) await job.yieldOrCancel();
  }
}
