import { UserError } from '../../../base/user-error';
import type { Call } from '../../../context/call';
import { passagesOf } from '../comparison/comparison';
import { contemporariesOf } from '../ranking/contemporaries';
import type { Choices } from '../options';
import { placeOf, textOfPiece } from '../passages';
import { reasonsIn } from '../explain/reasons';
import { sentenceScores } from '../perplexity/sentence-scores';
import { studyOf, type Study } from '../study';
import { yearsLabel } from '../comparison/timeline';
import { chosenPassages } from '../ranking/work-scores';

const OPENING_WORDS = 16;
const PHRASES = { ofWork: 12, ofPassage: 4 };

function scoredWork(study: Study, id: string): number {
  const work = study.all.find((each) => each.id === id);
  if (!work) throw new UserError(`No work that is compared here has the id “${id}”.`);
  const reason = study.whyUnscored(work);
  if (reason) throw new UserError(`${work.title} has no score. ${reason}`);
  return study.indexOf(work)!;
}

/** A work's passages from start to end. */
export async function precocityProfile(call: Call, { id, ...choices }: Choices & { id: string }) {
  const study = await studyOf(call, choices);
  const { passages, scores } = study;
  const index = scoredWork(study, id);
  const contemporaries = contemporariesOf(study.comparison, scores, index);
  const chosen = new Set(chosenPassages(scores, study.eligiblePassages(index), study.options.workScore));
  const reasons = await reasonsIn(call, study);
  let words = 0;
  return {
    ahead: reasons({ work: index }, 1, PHRASES.ofWork),
    behind: reasons({ work: index }, -1, PHRASES.ofWork),
    median: contemporaries.median,
    contemporaries: yearsLabel(contemporaries.years),
    passages: passagesOf(passages, index).map((passage) => {
      const piece = passages.piece(passage);
      const percentile = contemporaries.percentile(scores.precocity[passage]);
      return {
        place: placeOf(piece),
        opening: textOfPiece({ ...piece, end: Math.min(piece.end, piece.start + OPENING_WORDS) }),
        fromWord: words,
        toWord: (words += passages.words(passage)),
        novelty: scores.novelty[passage],
        transience: scores.transience[passage],
        precocity: scores.precocity[passage],
        percentile,
        phrases: reasons({ work: index, passage }, percentile < 50 ? -1 : 1, PHRASES.ofPassage),
        counts: chosen.has(passage),
      };
    }),
    provenance: await call.provenance(study.settings),
  };
}

/** A work's sentences and words, under the paper's two language models. */
export async function precocitySentences(call: Call, { id, language }: { id: string; language?: string }) {
  const study = await studyOf(call, { language, representation: 'perplexity', published: true, ownModels: true });
  const index = scoredWork(study, id);
  const models = (await study.languageModels(call.job)).facing(index)!;
  const sentences = passagesOf(study.passages, index).flatMap((passage) => {
    const piece = study.passages.piece(passage);
    return sentenceScores(models, piece).map(({ start, end, precocity, words }) => {
      const sentence = { ...piece, start, end };
      const { file, line } = placeOf(sentence);
      return { file, line, precocity, text: textOfPiece(sentence), words };
    });
  });
  return { sentences, provenance: await call.provenance(study.settings) };
}
