import { seededRandom } from '../../numeric/random';
import { truncatedSvd } from '../../numeric/svd';
import { normalise, rowsOf } from '../../numeric/vectors';
import { hasMeaningTable } from '../meaning/table';
import { associations } from './association';
import { joinWithTable } from './join';
import type { TrainingText } from './sample';
import type { TrainedVectors } from './word-vectors';

/** Fewer will do beside the meaning table, and take half the time. */
const DIMENSIONS = { alone: 128, withTable: 64 };

/** Vectors for a language's words: what its texts show, joined with the meaning table if that has the language. */
export function learnVectors(language: string, text: TrainingText, seed: number): TrainedVectors {
  const dimensions = hasMeaningTable(language) ? DIMENSIONS.withTable : DIMENSIONS.alone;
  const own = { stems: text.stems, dimensions, vectors: trainVectors(text.rows, text.stems.length, seed, dimensions) };
  return hasMeaningTable(language) ? joinWithTable(language, text, own) : own;
}

/** A unit vector for each word, by latent semantic analysis of the words that it stands near. */
function trainVectors(text: Uint16Array, wordCount: number, seed: number, dimensions = DIMENSIONS.alone): Float32Array {
  const matrix = associations(text, wordCount);
  const { values, left } = truncatedSvd(matrix, dimensions, seededRandom(seed), { iterations: 2, oversampling: 0 });
  const weights = values.map((value) => Math.sqrt(value));
  const vectors = new Float32Array(wordCount * dimensions);
  const rows = rowsOf(vectors, dimensions);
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

/** Takes away what all words have in common (Mu and Viswanath 2018). One of which nothing is known stays at zero. */
function centre(rows: Float32Array[], weights: Float64Array): void {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const mean = new Float64Array(rows[0]?.length ?? 0);
  rows.forEach((vector, word) => {
    for (let i = 0; i < mean.length; i++) mean[i] += (weights[word] / total) * vector[i];
  });
  for (const vector of rows.filter((vector) => vector.some(Boolean))) {
    for (let i = 0; i < mean.length; i++) vector[i] -= mean[i];
    normalise(vector);
  }
}
