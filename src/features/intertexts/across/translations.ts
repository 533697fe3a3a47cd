import { areSameWork } from '../../../corpus/metadata/conventions';
import { blockCosines, blocksOf, blockVector, type Blocks } from '../../../models/meaning/blocks';
import { topIndices } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import type { LanguagePair } from './terms';

const SAMPLES = 24;
const FEWEST_SAMPLES = 6;
/** Of the sampled places, the share that must find their matches in the same order, and the mean cosine of those. */
const IN_ORDER = 0.75;
const LEAST_COSINE = 0.4;
/** A place is so many blocks in a row, since two texts' blocks do not begin together. */
const RUN = 3;

const known = new WeakMap<IndexedDocument, Map<string, boolean>>();

/**
 * Whether one text translates the other. Where the metadata does not say so, the texts do: an imitator takes scenes
 * from here and there, and only a translator takes them all, in their order.
 */
export function isTranslation({ from, to }: LanguagePair, target: IndexedDocument, source: IndexedDocument): boolean {
  if (areSameWork(target.info, source.info)) return true;
  const answers = known.get(source) ?? new Map<string, boolean>();
  known.set(source, answers);
  if (!answers.has(target.stored.digest)) {
    const [shorter, longer] = [blocksOf(from, target), blocksOf(to, source)].sort((a, b) => a.count - b.count);
    const { share, cosine } = agreement(shorter, longer);
    answers.set(target.stored.digest, share >= IN_ORDER && cosine >= LEAST_COSINE);
  }
  return answers.get(target.stored.digest)!;
}

export function agreement(shorter: Blocks, longer: Blocks): { share: number; cosine: number } {
  const count = Math.min(SAMPLES, Math.floor(shorter.count / RUN));
  if (count < FEWEST_SAMPLES) return { share: 0, cosine: 0 };
  const matches = Array.from({ length: count }, (_, sample) => {
    const first = Math.floor((sample * shorter.count) / count);
    const scores = new Float32Array(longer.count);
    for (let step = 0; step < RUN; step++) {
      const cosines = blockCosines(longer, blockVector(shorter, first + step));
      for (let block = 0; block + step < longer.count; block++) scores[block] += cosines[block + step] / RUN;
    }
    const [block] = topIndices(scores, 1);
    return { block, cosine: scores[block] };
  });
  // The longest increasing subsequence.
  const runs: (typeof matches)[] = [];
  const longestOf = (each: typeof runs) => each.reduce((a, b) => (b.length > a.length ? b : a), []);
  for (const match of matches) runs.push([...longestOf(runs.filter((run) => run.at(-1)!.block < match.block)), match]);
  const longest = longestOf(runs);
  return {
    share: longest.length / count,
    cosine: longest.reduce((sum, { cosine }) => sum + cosine, 0) / longest.length,
  };
}
