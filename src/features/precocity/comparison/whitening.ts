import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import type { Job } from '../../../base/job';
import { paddedWidth } from '../../../numeric/kernels';
import { invertLower } from '../../../numeric/triangular';
import { addScaled } from '../../../numeric/vectors';
import { project, rowOf } from '../embeddings/projection';
import type { Comparison } from './comparison';
import { contemporaryCovariance, sampleByDate } from './scatter';
import type { Space } from './space';

const SAMPLED_PASSAGES = 4000;
/** Added to each variance, as a share of their mean weighted by themselves, which idle dimensions do not lower. */
const SHRINKAGE = 0.1;

/**
 * The passages in a space where contemporaries vary alike in every direction. In the published spaces a few large
 * differences of subject drown the many small changes with time. Shares of topics are first put as their roots.
 */
export async function whitened(space: Space, comparison: Comparison, job: Job): Promise<Space> {
  const { dimensions, distance } = space;
  const vectors = { dimensions, values: new Float32Array(comparison.workOf.length * dimensions) };
  for (let passage = 0; passage < comparison.workOf.length; passage++) {
    const row = space.row(passage);
    rowOf(vectors, passage).set(distance === 'divergence' ? row.map(Math.sqrt) : row);
  }
  const sample = sampleByDate(comparison, SAMPLED_PASSAGES);
  const rows = sample.map((passage) => rowOf(vectors, passage));
  await job.yieldOrCancel();
  const covariance = contemporaryCovariance(comparison, sample, rows);
  const ridge = (SHRINKAGE * covariance.norm('frobenius') ** 2) / covariance.trace() || 1;
  const shrunk = covariance
    .add(covariance.transpose())
    .div(2)
    .add(Matrix.eye(dimensions, dimensions, ridge));
  const width = paddedWidth(dimensions);
  const [centre, weights] = [new Float32Array(width), new Float32Array(width * width)];
  for (const row of rows) addScaled(centre, row, 1 / rows.length);
  invertLower(new CholeskyDecomposition(shrunk).lowerTriangularMatrix).forEach((values, row) =>
    values.forEach((value, column) => (weights[column * width + row] = value)),
  );
  await project(vectors, { centre, weights }, job);
  return { distance: 'cosine', dimensions, row: (passage) => rowOf(vectors, passage) };
}
