import type { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import { topIndices } from '../../numeric/arrays';
import type { Random } from '../../numeric/random';
import { truncatedSvd } from '../../numeric/svd';
import type { DeltaSpace } from './delta';
import { DIRECTIONS, mainDirections } from './directions';
import { addScaled } from './vectors';

const WORDS_A_POLE = 10;

export interface Component {
  /** Of the variance of all the words. */
  share: number;
  /** Each text's place along it. */
  positions: number[];
  /** The words that go most with each end, by their correlation with it. */
  high: Loading[];
  low: Loading[];
}

export interface Loading {
  word: string;
  correlation: number;
}

/** The first two principal components of the words' z-scores. */
export async function principalComponents(space: DeltaSpace, random: Random, job: Job): Promise<Component[]> {
  const { words, size } = space.list;
  const { length } = space.subjects;
  const matrix = { count: length, size, rowAt: (text: number) => space.scoresOf(text) };
  const { directions, places: values, variance } = await mainDirections(matrix, random, job);
  const columns = new Uint32Array(values.length).map((_, entry) => entry % DIRECTIONS);
  const bounds = new Uint32Array(length + 1).map((_, text) => text * DIRECTIONS);
  const svd = space.isMeaningful && truncatedSvd({ columnCount: DIRECTIONS, bounds, columns, values }, 2, random);
  if (!svd || svd.values.length < 2) throw new UserError('These texts differ too little to be set out on a map.');

  const component = (axis: number): Component => {
    const loadings = new Float32Array(directions[0].length);
    directions.forEach((direction, index) => addScaled(loadings, direction, svd.right[2 * index + axis]));
    const correlations = words.map((_, word) => (loadings[word] * svd.values[axis]) / Math.sqrt(length - 1));
    // A component's sign is arbitrary: its strongest word is put at the high end.
    const sign = Math.sign(correlations[topIndices(correlations.map(Math.abs), 1)[0]]);
    const pole = (end: number) =>
      topIndices(
        correlations.map((each) => end * sign * each),
        WORDS_A_POLE,
        0,
      ).map((word) => ({ word: words[word], correlation: sign * correlations[word] }));
    return {
      share: svd.values[axis] ** 2 / variance,
      positions: space.subjects.map((_, text) => sign * svd.left[2 * text + axis] * svd.values[axis]),
      high: pole(1),
      low: pole(-1),
    };
  };
  return [component(0), component(1)];
}
