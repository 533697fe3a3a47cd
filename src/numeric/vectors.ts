/** Summed in double precision. */
export function dot(a: Float32Array | Float64Array, b: Float32Array | Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function manhattan(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += Math.abs(a[i] - b[i]);
  return sum;
}

/** target += factor · source. */
export function addScaled<Vector extends Float32Array | Float64Array>(
  target: Vector,
  source: Vector,
  factor = 1,
): Vector {
  for (let i = 0; i < source.length; i++) target[i] += factor * source[i];
  return target;
}

/** In place. A vector of zeros stays so. */
export function normalise(vector: Float32Array, length = Math.sqrt(dot(vector, vector))): Float32Array {
  if (length) for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return vector;
}

/** Views of a matrix's rows. */
export const rowsOf = (matrix: Float32Array, width: number): Float32Array[] =>
  Array.from({ length: matrix.length / width }, (_, row) => matrix.subarray(row * width, (row + 1) * width));
