import { seededRandom } from '../../numeric/random';
import { truncatedSvd } from '../../numeric/svd';
import { associations } from './association';

export const DIMENSIONS = 128;

/** A unit vector for each word, by latent semantic analysis of the words that it stands near. */
export function trainVectors(text: Uint16Array, wordCount: number, seed: number): Float32Array {
  const matrix = associations(text, wordCount);
  const { values, left } = truncatedSvd(matrix, DIMENSIONS, seededRandom(seed), { iterations: 2, oversampling: 0 });
  const weights = values.map((value) => Math.sqrt(value));
  const vectors = new Float32Array(wordCount * DIMENSIONS);
  const rows = Array.from({ length: wordCount }, (_, word) =>
    vectors.subarray(word * DIMENSIONS, (word + 1) * DIMENSIONS),
  );
  rows.forEach((vector, word) => {
    // The first dimension only says how common a word is.
    for (let i = 1; i < values.length; i++) vector[i] = left[word * values.length + i] * weights[i];
    normalise(vector);
  });
  centre(
    rows,
    matrix.trust.map((trust) => trust ** 2),
  );
  return vectors;
}

function normalise(vector: Float32Array): void {
  let squares = 0;
  for (let i = 0; i < DIMENSIONS; i++) squares += vector[i] ** 2;
  const length = Math.sqrt(squares) || 1;
  for (let i = 0; i < DIMENSIONS; i++) vector[i] /= length;
}

/** Takes away what all words have in common (Mu and Viswanath 2018). One of which nothing is known stays at zero. */
function centre(rows: Float32Array[], weights: Float64Array): void {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const mean = new Float64Array(DIMENSIONS);
  rows.forEach((vector, word) => {
    for (let i = 0; i < DIMENSIONS; i++) mean[i] += (weights[word] / total) * vector[i];
  });
  for (const vector of rows.filter((vector) => vector.some(Boolean))) {
    for (let i = 0; i < DIMENSIONS; i++) vector[i] -= mean[i];
    normalise(vector);
  }
}
