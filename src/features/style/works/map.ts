import type { Job } from '../../../base/job';
import { UserError } from '../../../base/user-error';
import { topIndices } from '../../../numeric/arrays';
import type { Random } from '../../../numeric/random';
import { compressRows } from '../../../numeric/sparse';
import { truncatedSvd } from '../../../numeric/svd';
import { dot } from '../../../numeric/vectors';
import type { DeltaSpace } from '../delta/delta';

const WORDS_A_POLE = 10;
/** The components are fitted on so many texts at most. */
const MOST_FITTED = 2000;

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
  job.report('Laying out the map');
  const step = Math.ceil(space.sample.length / MOST_FITTED);
  const rows = space.sample.filter((_, place) => place % step === 0).map((text) => space.scoresOf(text).slice(0, size));
  await job.yieldOrCancel();
  const svd = space.isMeaningful && truncatedSvd(compressRows(rows), 2, random, { iterations: 7 });
  if (!svd || svd.values.length < 2) throw new UserError('These texts differ too little to be set out on a map.');
  const variance = rows.reduce((sum, row) => sum + dot(row, row), 0);
  const axes = [0, 1].map((axis) => {
    const loadings = Float32Array.from(words, (_, word) => svd.right[2 * word + axis]);
    // A component's sign is arbitrary: its strongest word is put at the high end.
    const sign = Math.sign(loadings[topIndices(loadings.map(Math.abs), 1)[0]]);
    return { loadings: loadings.map((loading) => sign * loading), positions: [] as number[] };
  });
  for (const text of space.subjects.keys()) {
    const scores = space.scoresOf(text);
    for (const { loadings, positions } of axes) positions.push(dot(loadings, scores));
    await job.yieldOrCancel();
  }
  return axes.map(({ loadings, positions }, axis) => {
    const correlations = Array.from(loadings, (loading) => (loading * svd.values[axis]) / Math.sqrt(rows.length - 1));
    const pole = (end: number) =>
      topIndices(
        correlations.map((each) => end * each),
        WORDS_A_POLE,
        0,
      ).map((word) => ({ word: words[word], correlation: correlations[word] }));
    return { share: svd.values[axis] ** 2 / variance, positions, high: pole(1), low: pole(-1) };
  });
}
