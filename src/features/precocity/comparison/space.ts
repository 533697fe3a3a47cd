/**
 * Passages as vectors. Both distances have the form `own(p) − p · image(q)`, which is linear in the image of the other
 * passage: so the mean distance from a set needs only the set's mean image.
 */
export interface Space {
  /** KL divergence between distributions with no zero in them, or cosine distance between unit vectors. */
  distance: 'divergence' | 'cosine';
  dimensions: number;
  row(passage: number): Float32Array;
}

/** Writes the passage's image, and returns its own term: −entropy for divergence, 1 for the cosine. */
export function imageOf(space: Space, passage: number, image: Float32Array | Float64Array): number {
  const row = space.row(passage);
  if (space.distance === 'cosine') {
    image.set(row);
    return 1;
  }
  let own = 0;
  for (let i = 0; i < row.length; i++) {
    const log = Math.log(row[i]);
    image[i] = log;
    own += row[i] * log;
  }
  return own;
}
