import type { SparseMatrix } from '../../../numeric/sparse';

/** The cosine of each row's raw counts with the query's, which is from each column to its count. */
export function bowCosines(
  { bounds, columns, values, columnCount }: SparseMatrix,
  query: Map<number, number>,
): Float32Array {
  const dense = new Float32Array(columnCount);
  for (const [column, count] of query) dense[column] = count;
  const length = Math.sqrt(dense.reduce((sum, count) => sum + count * count, 0));
  return new Float32Array(bounds.length - 1).map((_, row) => {
    let product = 0;
    let squares = 0;
    for (let entry = bounds[row]; entry < bounds[row + 1]; entry++) {
      product += values[entry] * dense[columns[entry]];
      squares += values[entry] * values[entry];
    }
    return product && product / (length * Math.sqrt(squares));
  });
}
