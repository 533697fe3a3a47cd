import { sum } from 'simple-statistics';
import type { Job } from '../../../base/job';
import { topIndices } from '../../../numeric/arrays';
import { multiplyDense, paddedWidth, withKernels } from '../../../numeric/kernels';
import type { Random } from '../../../numeric/random';
import { dot, manhattan } from '../../../numeric/vectors';
import type { DeltaSpace } from '../delta/delta';
import { wardMerges, type Merge } from './ward';

const TREE_SAMPLES = 100;
/** A block bootstrap: the words are split into this many blocks, so that a sample costs no pass over the words. */
const BLOCKS = 64;
/** A cluster is taken from so many times as many texts: the nearest to its centre, before any decorrelation. */
const POOL_FACTOR = 10;

export interface Branch extends Merge {
  /** The share of bootstrap trees that hold exactly this group. */
  support: number;
}

/** Grows from one text, always adding the text nearest to any already taken, so that natural groups stay whole. */
export async function clusterAbout(space: DeltaSpace, centre: number, count: number, job: Job): Promise<number[]> {
  const own = space.plainVector(centre).slice();
  const nearness = new Float64Array(space.subjects.length);
  for (let text = 0; text < nearness.length; text++) {
    const vector = space.plainVector(text);
    nearness[text] =
      text === centre ? Infinity : space.metric === 'burrows' ? -manhattan(own, vector) : dot(own, vector);
    await job.yieldOrCancel();
  }
  const pool = topIndices(nearness, POOL_FACTOR * count);
  const { distance } = await space.points(pool, job);
  const closeness = new Float64Array(pool.length).fill(-Number.MAX_VALUE);
  const taken = [0];
  for (let last = 0; taken.length < count; taken.push((last = topIndices(closeness, 1)[0]))) {
    closeness[last] = -Infinity;
    for (let at = 0; at < pool.length; at++)
      if (closeness[at] > -Infinity) closeness[at] = Math.max(closeness[at], -distance(last, at));
    await job.yieldOrCancel();
  }
  return taken.map((at) => pool[at]).sort((a, b) => a - b);
}

/** The part of the distance between two texts that one block gives. */
function partOf(a: Float32Array, b: Float32Array, block: number, blocks: number, isManhattan: boolean): number {
  let part = 0;
  for (let word = block; word < a.length; word += blocks)
    part += isManhattan ? Math.abs(a[word] - b[word]) : a[word] * b[word];
  return part;
}

/** The dendrogram of some of a space's texts, with bootstrap support from resampling the words (Felsenstein 1985). */
export async function treeOf(space: DeltaSpace, texts: number[], random: Random, job: Job): Promise<Branch[]> {
  const isManhattan = space.metric === 'burrows';
  const blocks = Math.min(BLOCKS, space.list.size);
  const { vectors } = await space.points(texts, job);
  const widths = texts.map((_, a) => paddedWidth(a + 1));
  const { kernels, allParts, draws, totals } = withKernels({
    allParts: [Float32Array, blocks * sum(widths)],
    draws: [Float32Array, blocks],
    totals: [Float32Array, paddedWidth(texts.length)],
  });
  // For each text, a row a block: its parts with the earlier texts and with itself.
  let used = 0;
  const parts = widths.map((width) => allParts.subarray(used, (used += blocks * width)));
  for (const [a, vector] of vectors.entries()) {
    for (let b = 0; b <= a; b++)
      for (let block = 0; block < blocks; block++)
        parts[a][block * widths[a] + b] = partOf(vector, vectors[b], block, blocks, isManhattan);
    await job.yieldOrCancel();
  }

  const matrix = texts.map(() => new Float64Array(texts.length));
  const lengths = new Float64Array(texts.length);
  const mergesWith = (blockDrawn: (draw: number) => number) => {
    draws.fill(0);
    for (let draw = 0; draw < blocks; draw++) draws[blockDrawn(draw)]++;
    for (let a = 0; a < texts.length; a++) {
      multiplyDense(kernels, draws, parts[a], blocks, totals);
      lengths[a] = Math.sqrt(totals[a]) || 1;
      for (let b = 0; b < a; b++)
        matrix[a][b] = matrix[b][a] = isManhattan
          ? totals[b] / space.list.size
          : Math.max(0, 1 - totals[b] / (lengths[a] * lengths[b]));
    }
    return wardMerges(matrix);
  };

  // A group is known by the sum of its leaves' random tags.
  const tags = texts.map(() => Math.floor(random() * 2 ** 20) * 2 ** 22 + Math.floor(random() * 2 ** 22));
  const groupsOf = (merges: Merge[]) => {
    const sums = [...tags];
    for (const { left, right } of merges) sums.push(sums[left] + sums[right]);
    return sums.slice(texts.length);
  };
  const merges = mergesWith((block) => block);
  const found = new Map<number, number>();
  for (let sample = 0; sample < TREE_SAMPLES; sample++) {
    job.report('Testing the branches', sample / TREE_SAMPLES);
    for (const group of groupsOf(mergesWith(() => Math.floor(random() * blocks))))
      found.set(group, (found.get(group) ?? 0) + 1);
    await job.yieldOrCancel();
  }
  return groupsOf(merges).map((group, index) => ({
    ...merges[index],
    support: (found.get(group) ?? 0) / TREE_SAMPLES,
  }));
}
