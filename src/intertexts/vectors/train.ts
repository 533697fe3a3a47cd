import { seededRandom } from '../../numeric/random';
import { truncatedSvd } from '../../numeric/svd';
import { associations } from './association';

export const DIMENSIONS = 128;

/** A unit vector for each word, by latent semantic analysis of the words that it stands near. */
export function trainVectors(text: Uint16Array, wordCount: number, seed: number): Float32Array {
  const { values, left } = truncatedSvd(associations(text, wordCount), DIMENSIONS, seededRandom(seed), {
    iterations: 2,
    oversampling: 0,
  });
  const weights = values.map((value) => Math.sqrt(value));
  const vectors = new Float32Array(wordCount * DIMENSIONS);
  for (let word = 0; word < wordCount; word++) {
    const vector = vectors.subarray(word * DIMENSIONS, (word + 1) * DIMENSIONS);
    let squares = 0;
    // The first dimension only says how common a word is.
    for (let i = 1; i < values.length; i++) squares += (vector[i] = left[word * values.length + i] * weights[i]) ** 2;
    const length = Math.sqrt(squares) || 1;
    for (let i = 0; i < DIMENSIONS; i++) vector[i] /= length;
  }
  return vectors;
}
