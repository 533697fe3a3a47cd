import { topIndices } from '../numeric/arrays';
import type { Random } from '../numeric/random';
import type { Job } from '../store/job';
import type { DeltaSpace } from './delta';
import { wardMerges, type Merge } from './ward';

const TREE_SAMPLES = 100;
/** Words are dealt into this many hands, and the hands resampled, so that a sample costs no pass over the words. */
const HANDS = 64;

export interface Branch extends Merge {
  /** The share of bootstrap trees that hold exactly this group. */
  support: number;
}

/** Grows from one text, always adding the text nearest to any already taken, so that natural groups stay whole. */
export async function clusterAbout(space: DeltaSpace, centre: number, count: number, job: Job): Promise<number[]> {
  const closeness = new Float64Array(space.subjects.length).fill(-Number.MAX_VALUE);
  const taken = [centre];
  for (let last = centre; taken.length < count; taken.push((last = topIndices(closeness, 1)[0]))) {
    closeness[last] = -Infinity;
    for (let text = 0; text < closeness.length; text++)
      if (closeness[text] > -Infinity) closeness[text] = Math.max(closeness[text], -space.distance(last, text));
    await job.breathe();
  }
  return taken.sort((a, b) => a - b);
}

/** For each pair of texts, and each text with itself, the part of their distance that each hand gives. */
function partsOf(a: Float32Array, b: Float32Array, hands: number, isManhattan: boolean): Float32Array {
  const parts = new Float32Array(hands);
  for (let hand = 0; hand < hands; hand++) {
    let sum = 0;
    for (let word = hand; word < a.length; word += hands)
      sum += isManhattan ? Math.abs(a[word] - b[word]) : a[word] * b[word];
    parts[hand] = sum;
  }
  return parts;
}

/** The dendrogram of some of a space's texts, with bootstrap support from resampling the words (Felsenstein 1985). */
export async function treeOf(space: DeltaSpace, texts: number[], random: Random, job: Job): Promise<Branch[]> {
  const isManhattan = space.measure === 'burrows';
  const hands = Math.min(HANDS, space.list.size);
  const vectors = texts.map((text) => space.vectors[text]);
  const parts: Float32Array[] = [];
  for (const [a, vector] of vectors.entries()) {
    parts[a] = new Float32Array((a + 1) * hands);
    for (let b = 0; b <= a; b++) parts[a].set(partsOf(vector, vectors[b], hands, isManhattan), b * hands);
    await job.breathe();
  }

  const matrix = texts.map(() => new Float64Array(texts.length));
  const mergesWith = (drawn: Uint8Array) => {
    const total = (a: number, b: number) => {
      let sum = 0;
      for (let draw = 0, row = parts[a]; draw < hands; draw++) sum += row[b * hands + drawn[draw]];
      return sum;
    };
    const lengths = texts.map((_, a) => Math.sqrt(total(a, a)) || 1);
    for (let a = 0; a < texts.length; a++) {
      for (let b = 0; b < a; b++)
        matrix[a][b] = matrix[b][a] = isManhattan
          ? total(a, b) / space.list.size
          : Math.max(0, 1 - total(a, b) / (lengths[a] * lengths[b]));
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
  const merges = mergesWith(Uint8Array.from({ length: hands }, (_, hand) => hand));
  const found = new Map<number, number>();
  for (let sample = 0; sample < TREE_SAMPLES; sample++) {
    job.report('Testing the branches', sample / TREE_SAMPLES);
    const drawn = Uint8Array.from({ length: hands }, () => Math.floor(random() * hands));
    for (const group of groupsOf(mergesWith(drawn))) found.set(group, (found.get(group) ?? 0) + 1);
    await job.breathe();
  }
  return groupsOf(merges).map((group, index) => ({
    ...merges[index],
    support: (found.get(group) ?? 0) / TREE_SAMPLES,
  }));
}
