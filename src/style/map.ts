import { UserError } from '../corpus/user-error';
import { topIndices } from '../numeric/arrays';
import type { Random } from '../numeric/random';
import { truncatedSvd } from '../numeric/svd';
import type { DeltaSpace } from './delta';
import { dot } from './vectors';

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
export function principalComponents(space: DeltaSpace, random: Random): [Component, Component] {
  const { words, size } = space.list;
  const { length } = space.subjects;
  const values = new Float32Array(length * size);
  for (let text = 0; text < length; text++) values.set(space.scoresOf(text).subarray(0, size), text * size);
  const columns = new Uint32Array(values.length).map((_, entry) => entry % size);
  const bounds = new Uint32Array(length + 1).map((_, text) => text * size);
  const svd =
    space.isMeaningful && truncatedSvd({ columnCount: size, bounds, columns, values }, 2, random, { iterations: 6 });
  if (!svd || svd.values.length < 2) throw new UserError('These texts differ too little to be set out on a map.');
  const variance = dot(values, values);

  const component = (axis: number): Component => {
    const correlations = words.map(
      (_, word) => (svd.right[2 * word + axis] * svd.values[axis]) / Math.sqrt(length - 1),
    );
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
