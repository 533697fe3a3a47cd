import { concatenate } from './arrays';

/** Compressed rows: the entries of row `r` run from `bounds[r]` to `bounds[r + 1]`. */
export interface SparseMatrix {
  columnCount: number;
  bounds: Uint32Array;
  columns: Uint32Array;
  values: Float32Array;
}

/** Writes the transpose into zeroed arrays of the right sizes. */
export function transposeInto(
  { bounds, columns, values, columnCount }: SparseMatrix,
  out: Omit<SparseMatrix, 'columnCount'>,
): void {
  const entries = bounds[bounds.length - 1];
  for (let entry = 0; entry < entries; entry++) out.bounds[columns[entry] + 1]++;
  for (let column = 0; column < columnCount; column++) out.bounds[column + 1] += out.bounds[column];
  const next = out.bounds.slice();
  for (let row = 0, entry = 0; entry < entries; row++) {
    for (; entry < bounds[row + 1]; entry++) {
      const at = next[columns[entry]]++;
      out.columns[at] = row;
      out.values[at] = values[entry];
    }
  }
}

/** Dense rows of one length, with every entry kept. */
export function compressRows(rows: Float32Array[]): SparseMatrix {
  const columnCount = rows[0].length;
  const every = Uint32Array.from(rows[0].keys());
  return {
    columnCount,
    bounds: new Uint32Array(rows.length + 1).map((_, row) => row * columnCount),
    columns: concatenate(
      Uint32Array,
      rows.map(() => every),
    ),
    values: concatenate(Float32Array, rows),
  };
}
