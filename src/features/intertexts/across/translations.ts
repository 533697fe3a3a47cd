import { areSameWork } from '../../../corpus/metadata/conventions';
import { blockCosines, blocksOf, blockVector, type Blocks } from '../../../models/meaning/blocks';
import { topIndices } from '../../../numeric/arrays';
import type { IndexedDocument } from '../../../store/document';
import type { LanguagePair } from './terms';

/** A translation ranks high, so texts are read for it only until so many have proved not to be one. */
const TESTED = 3;
const SAMPLES = 16;
const FEWEST_SAMPLES = 6;
/** Of the sampled places, the share that must find their matches in the same order, and the mean cosine of those.
 * Matthew follows Mark's order too, but less closely than a translator. */
const IN_ORDER = 0.65;
const LEAST_COSINE = 0.56;
/** A place is so many blocks in a row, since two texts' blocks do not begin together. */
const RUN = 3;

const known = new WeakMap<IndexedDocument, Map<string, boolean>>();

/** The works of `sources`, which come best first, that translate the target or that it translates. */
export function translatedWorks(
  languages: LanguagePair,
  target: IndexedDocument,
  sources: IndexedDocument[],
): Set<string> {
  const works = new Set<string>();
  if (languages.from === languages.to) return works;
  let others = 0;
  for (const source of new Set(sources)) {
    if (areSameWork(target.info, source.info) || (others < TESTED && followsThroughout(languages, target, source)))
      works.add(source.info.work);
    else others++;
  }
  return works;
}

/** An imitator takes scenes from here and there, and only a translator takes them all, in their order. */
function followsThroughout({ from, to }: LanguagePair, target: IndexedDocument, source: IndexedDocument): boolean {
  const answers = known.get(source) ?? new Map<string, boolean>();
  known.set(source, answers);
  if (!answers.has(target.stored.digest)) {
    const [shorter, longer] = [blocksOf(from, target), blocksOf(to, source)].sort((a, b) => a.count - b.count);
    const { share, cosine } = agreement(shorter, longer);
    answers.set(target.stored.digest, share >= IN_ORDER && cosine >= LEAST_COSINE);
  }
  return answers.get(target.stored.digest)!;
}

function agreement(shorter: Blocks, longer: Blocks): { share: number; cosine: number } {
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
