import { overlaps } from '../../language/span';
import { jaccard } from '../../models/shingles/shingles';
import type { Corpus } from '../../store/corpus';
import type { Passage, Place } from '../../store/place';
import type { Parallel } from '../intertexts/api';

export interface FoldedParallel extends Parallel {
  /** Other places of the source that have much the same words. */
  also: Place[];
}

/** Of their stems. Two Gospels' versions of a saying share more, and two lines with a phrase in common less. */
const LEAST_SHARED = 0.45;

/** Lists a passage of the target once, where its sources repeat each other. The parallels are the best first. */
export function withDoubletsFolded(corpus: Corpus, parallels: Parallel[]): FoldedParallel[] {
  const stemsOf = (passage: Passage) => {
    const document = corpus.document(passage.id)!;
    const { language } = document.info;
    const [{ start, end }, { stemOfForm }] = [document.tokensOfSpan(passage), corpus.lexicon(language)];
    return new Set(Array.from(document.forms().subarray(start, end), (form) => `${language} ${stemOfForm[form]}`));
  };
  const byTarget = new Map<string, FoldedParallel[]>();
  return parallels.flatMap((parallel) => {
    const { target, source } = parallel;
    const key = `${target.start} ${target.id}`;
    const earlier = byTarget.get(key) ?? byTarget.set(key, []).get(key)!;
    const doublet = earlier.find(
      ({ source: other }) =>
        !(other.id === source.id && overlaps(other, source)) &&
        jaccard(stemsOf(other), stemsOf(source)) >= LEAST_SHARED,
    );
    if (doublet) doublet.also.push(source);
    else earlier.push({ ...parallel, also: [] });
    return doublet ? [] : earlier.slice(-1);
  });
}
