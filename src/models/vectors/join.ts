import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { multiplyDense, withKernels } from '../../numeric/kernels';
import { addScaled, normalise, rowsOf } from '../../numeric/vectors';
import { meaningTable } from '../meaning/table';
import type { TrainingText } from './sample';
import type { TrainedVectors } from './word-vectors';

/** The first so many of the table's, which hold most of it. */
const DIMENSIONS = 128;
/** The folder's own vector is at most this share of a word's, and half of that for a word that it has so many times. */
const OWN = { share: 0.5, count: 100 };
/** The commonest words decide how the two spaces lie to each other. */
const ANCHORS = 4096;

/**
 * One vector for each of a folder's stems, from the meaning table and from the folder's `own` vectors.
 * The folder's space is turned to lie along the table's (orthogonal Procrustes, Schönemann 1966), so a word that
 * only one of the two knows still has a place among the rest.
 */
export function joinWithTable(
  language: string,
  { rareStems, counts }: TrainingText,
  own: TrainedVectors,
): TrainedVectors {
  const table = meaningTable(language);
  const stems = [...own.stems, ...rareStems.filter((stem) => table.keys.find(stem) >= 0)];
  const { kernels, learnt, shipped, anchors, rotation, turned } = withKernels({
    learnt: [Float32Array, own.vectors.length],
    shipped: [Float32Array, stems.length * DIMENSIONS],
    anchors: [Float32Array, ANCHORS * own.dimensions],
    rotation: [Float32Array, own.dimensions * DIMENSIONS],
    turned: [Float32Array, own.stems.length * DIMENSIONS],
  });
  learnt.set(own.vectors);
  const vectors = rowsOf(shipped, DIMENSIONS);
  stems.forEach((stem, index) => {
    const row = table.keys.find(stem);
    if (row >= 0) vectors[index].set(table.bytesOf(row).subarray(0, DIMENSIONS));
    normalise(vectors[index]);
  });

  const count = Math.min(ANCHORS, own.stems.length);
  if (count) {
    kernels.transpose(learnt.byteOffset, count, own.dimensions, anchors.byteOffset);
    multiplyDense(
      kernels,
      anchors.subarray(0, count * own.dimensions),
      shipped.subarray(0, count * DIMENSIONS),
      count,
      rotation,
    );
    const svd = new SingularValueDecomposition(Matrix.from1DArray(own.dimensions, DIMENSIONS, rotation), {
      autoTranspose: true,
    });
    rotation.set(svd.leftSingularVectors.mmul(svd.rightSingularVectors.transpose()).to1DArray());
    multiplyDense(kernels, learnt, rotation, own.dimensions, turned);
  }
  rowsOf(turned, DIMENSIONS).forEach((vector, index) => {
    const share = (OWN.share * counts[index]) / (counts[index] + OWN.count);
    normalise(addScaled(vectors[index], vector, Math.sqrt(share / (1 - share))));
  });
  return { stems, dimensions: DIMENSIONS, vectors: shipped.slice() };
}
