import { UserError } from '../../corpus/user-error';
import { passagesOf } from '../../precocity/comparison';
import { contemporariesOf } from '../../precocity/contemporaries';
import { placeOf, textOfPiece } from '../../precocity/passages';
import { yearsLabel } from '../../precocity/timeline';
import { chosenPassages } from '../../precocity/work-scores';
import type { Call } from '../call';
import type { Choices } from './options';
import { studyOf } from './study';

const OPENING_WORDS = 16;

/** A work's passages from start to end. */
export async function precocityProfile(call: Call, { id, ...choices }: Choices & { id: string }) {
  const study = await studyOf(call, choices);
  const { passages, scores } = study;
  const work = study.all.find((each) => each.id === id);
  const reason = work ? study.whyUnscored(work) : 'No work that is compared here has that id.';
  if (reason) throw new UserError(`${work?.title ?? id} has no score. ${reason}`);
  const index = study.indexOf(work!)!;
  const contemporaries = contemporariesOf(study.comparison, scores, index);
  const chosen = new Set(chosenPassages(scores, study.eligiblePassages(index), study.options.workScore));
  let words = 0;
  return {
    median: contemporaries.median,
    contemporaries: yearsLabel(contemporaries.years),
    passages: passagesOf(passages, index).map((passage) => {
      const piece = passages.piece(passage);
      return {
        place: placeOf(piece),
        opening: textOfPiece({ ...piece, end: Math.min(piece.end, piece.start + OPENING_WORDS) }),
        fromWord: words,
        toWord: (words += passages.words(passage)),
        novelty: scores.novelty[passage],
        transience: scores.transience[passage],
        precocity: scores.precocity[passage],
        percentile: contemporaries.percentile(scores.precocity[passage]),
        counts: chosen.has(passage),
      };
    }),
    provenance: await call.provenance(study.settings),
  };
}
