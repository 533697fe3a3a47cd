import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/numeric/random';
import { truncatedSvd } from '../../../src/numeric/svd';

function sparse(dense) {
  const entries = dense.to2DArray().map((row) => [...row.entries()].filter(([, value]) => value));
  let end = 0;
  return {
    columnCount: dense.columns,
    bounds: Uint32Array.from([0, ...entries.map((row) => (end += row.length))]),
    columns: Uint32Array.from(entries.flat(), ([column]) => column),
    values: Float32Array.from(entries.flat(), ([, value]) => value),
  };
}

function counts(rows, columns) {
  const random = seededRandom(7);
  return Matrix.zeros(rows, columns).apply(function (row, column) {
    if (random() < 0.05 + (row % 7 === column % 7 ? 0.1 * (1 + (row % 7)) : 0))
      this.set(row, column, Math.ceil(3 * random()));
  });
}

const product = ({ values, left, right }, rows, columns) =>
  Matrix.from1DArray(rows, values.length, left)
    .mulRowVector(values)
    .mmul(Matrix.from1DArray(columns, values.length, right).transpose());

test.each([
  [120, 90, 6],
  [20, 150, 8],
  [150, 12, 12],
])('%i × %i at %i dimensions agrees with the exact decomposition of ml-matrix', (rows, columns, dimensions) => {
  const dense = counts(rows, columns);
  const exact = new SingularValueDecomposition(dense, { autoTranspose: true });
  const kept = (vectors) => vectors.subMatrix(0, vectors.rows - 1, 0, dimensions - 1).to1DArray();
  const values = exact.diagonal.slice(0, dimensions);
  const best = product(
    { values, left: kept(exact.leftSingularVectors), right: kept(exact.rightSingularVectors) },
    rows,
    columns,
  );

  const svd = truncatedSvd(sparse(dense), dimensions, seededRandom(1), { iterations: 8 });
  svd.values.forEach((value, i) => expect(value / values[i]).toBeCloseTo(1, 3));
  expect(product(svd, rows, columns).sub(best).norm() / best.norm()).toBeLessThan(1e-3);
});

test('gives no more dimensions than the rank', () => {
  const rankOne = new Matrix([
    [1, 2, 2],
    [2, 4, 4],
    [0, 0, 0],
    [2, 4, 4],
  ]);
  expect(truncatedSvd(sparse(rankOne), 3, seededRandom(1)).values).toEqual([expect.closeTo(9, 3)]);
  expect(truncatedSvd(sparse(Matrix.zeros(3, 3)), 2, seededRandom(1)).values).toEqual([]);
});
