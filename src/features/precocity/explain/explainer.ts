import type { Job } from '../../../base/job';
import { topIndices } from '../../../numeric/arrays';
import { closestInSpace, closestInWords } from './closest';
import { comparedPassages, exclusionTest } from '../comparison/comparison';
import { tellingWords } from './evidence';
import { Nearest } from '../comparison/nearest';
import { hasOwnOdds, logOdds } from '../perplexity/sentence-scores';
import type { Study } from '../study';
import type { Side } from '../comparison/timeline';
import { YearSums } from '../comparison/year-sums';

/** Says why the passages of scored works score as they do. `sign` is 1 for what pulls ahead, −1 for what holds back. */
export interface Explainer {
  /** One for each word of the passage. */
  wordWeights(passage: number, sign: number): Float64Array;
  words(passage: number, sign: number, stopWords: ReadonlySet<string>): string[];
  themes(passage: number, sign: number): string[];
  closest(passage: number, side: Side): number | undefined;
}

const [MOST_THEMES, MOST_WORDS] = [3, 6];
const made = new WeakMap<Study, Explainer>();

export async function explainerOf(study: Study, job: Job): Promise<Explainer> {
  if (!made.has(study)) made.set(study, await makeExplainer(study, job));
  return made.get(study)!;
}

async function makeExplainer(study: Study, job: Job): Promise<Explainer> {
  const { passages, comparison, space, contributions, themes, lexicon } = study;
  // A pretrained encoder cannot say which words count, so the language models speak for it.
  const models = contributions ? undefined : await study.languageModels(job);
  const directionOf = contributions && (await directions(study, job));
  function wordWeights(passage: number, sign: number): Float64Array {
    if (directionOf) return contributions(passage, directionOf(passage)).map((weight) => sign * weight);
    const facing = models!.facing(passages.workOf[passage]);
    return facing
      ? logOdds(facing, passages.piece(passage)).map((odds) => sign * odds)
      : new Float64Array(passages.words(passage));
  }
  return {
    wordWeights,
    words(passage, sign, stopWords) {
      const piece = passages.piece(passage);
      const forms = piece.document.forms().subarray(piece.start, piece.end);
      const facing = models?.facing(passages.workOf[passage]);
      const weights = wordWeights(passage, sign).map((weight, i) =>
        !facing || hasOwnOdds(facing, forms[i]) ? weight : 0,
      );
      return tellingWords(piece, weights, lexicon, stopWords, MOST_WORDS);
    },
    themes(passage, sign) {
      if (!themes) return [];
      const shares = space!.row(passage);
      const parts = directionOf!(passage).map((pull, theme) => sign * pull * shares[theme]);
      return topIndices(parts, MOST_THEMES, Math.max(0, ...parts) / 5).map((theme) => themes[theme]);
    },
    closest(passage, side) {
      const work = passages.workOf[passage];
      if (space) return closestInSpace(space, passage, comparedPassages(comparison, work, side));
      const isExcluded = exclusionTest(comparison, work);
      return closestInWords(
        passages,
        lexicon,
        passage,
        models!.facing(work)![side].order.filter((other) => !isExcluded(other)),
      );
    },
  };
}

/** A passage's precocity is its product with this direction, from what went before to what came after. */
async function directions({ comparison, space, options }: Study, job: Job): Promise<(passage: number) => Float64Array> {
  const between = (reference: (side: Side) => Float64Array) => {
    const past = reference('past');
    return reference('future').map((value, i) => value - past[i]);
  };
  if (options.nearestOnly) {
    const nearest = new Nearest(comparison, space!);
    return (passage) => between((side) => nearest.reference(passage, side));
  }
  const sums = await YearSums.of(comparison, space!, job);
  let last: { work: number; direction: Float64Array } | undefined;
  return (passage) => {
    const work = comparison.workOf[passage];
    if (last?.work !== work) last = { work, direction: between((side) => sums.reference(work, side)!) };
    return last.direction;
  };
}
