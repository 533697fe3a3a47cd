import type { SparseMatrix } from '../../../numeric/sparse';

const LEAST_SHARED = 0.75;

/**
 * Adds up each run of rows that share most of their columns with the first of the run. Divided by the root of its
 * length, such a run adds to AᵀA nearly what its rows did, so the right singular vectors are nearly the same.
 */
export function poolNeighbours({ bounds, columns, values, columnCount }: SparseMatrix): SparseMatrix {
  const pooled = { columns: new Uint32Array(columns.length), values: new Float32Array(columns.length) };
  const pooledBounds = [0];
  // Where in the pooled matrix each column was last written, plus one.
  const lastEntry = new Uint32Array(columnCount);
  let next = 0;
  for (let row = 0; row < bounds.length - 1;) {
    const [firstRow, start] = [row, next];
    const firstRowEnd = start + bounds[row + 1] - bounds[row];
    const sharesEnough = () => {
      let shared = 0;
      for (let entry = bounds[row]; entry < bounds[row + 1]; entry++) {
        if (lastEntry[columns[entry]] > start && lastEntry[columns[entry]] <= firstRowEnd) shared++;
      }
      return shared >= LEAST_SHARED * (bounds[row + 1] - bounds[row]);
    };
    do {
      for (let entry = bounds[row]; entry < bounds[row + 1]; entry++) {
        const column = columns[entry];
        if (lastEntry[column] <= start) {
          pooled.columns[next] = column;
          lastEntry[column] = ++next;
        }
        pooled.values[lastEntry[column] - 1] += values[entry];
      }
    } while (++row < bounds.length - 1 && sharesEnough());
    for (let entry = start; entry < next; entry++) pooled.values[entry] /= Math.sqrt(row - firstRow);
    pooledBounds.push(next);
  }
  return { columnCount, bounds: Uint32Array.from(pooledBounds), ...pooled };
}
