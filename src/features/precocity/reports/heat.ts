import type { Job } from '../../../base/job';
import type { Call } from '../../../context/call';
import { resolveDocuments, type DocumentQuery } from '../../../context/selection';
import type { Span } from '../../../language/span';
import { topIndices } from '../../../numeric/arrays';
import type { Range } from '../../../store/place';
import { passagesOf } from '../comparison/comparison';
import { contemporariesOf } from '../ranking/contemporaries';
import { carryingSentences } from '../explain/sentences';
import { closestPassage, tellingThemes } from '../explain/explainer';
import { reasonsIn } from '../explain/reasons';
import { optionsOf } from '../options';
import { placeOf } from '../passages';
import { whyLeftOut } from '../scope';
import { sentenceScores } from '../perplexity/sentence-scores';
import { recentStudy, studyOf, type Study } from '../study';
import { SIDES, yearsLabel } from '../comparison/timeline';

export interface HeatedPassage {
  /** With `study`, what `explainPrecocity` knows it by. */
  passage: number;
  study: string;
  range: Range;
  /** From −3, far behind, to 3, far ahead. */
  level: number;
  /** The sentences that carry the score; none unless the passage is one of the few that stand out in its work. */
  sentences: Range[];
}

/** How far from the median, in percentiles, each level begins. */
const LEVELS = [20, 35, 45];

/** Even in a work that is ahead throughout, only this share of the passages have their sentences marked. */
const MARKED_SHARE = 0.1;
const PHRASES = 5;

const levelOf = (percentile: number) =>
  Math.sign(percentile - 50) * LEVELS.filter((level) => Math.abs(percentile - 50) >= level).length || 0;

/** The heat of a file as it is saved. `reason` says why there is none. */
export async function precocityHeat(call: Call, { file, id }: Omit<DocumentQuery, 'unsavedText'>) {
  const corpus = await call.corpus();
  const documents = new Set(resolveDocuments(corpus, { file, id }).map(({ document }) => document));
  const options = optionsOf(call.settings, {});
  const passages: HeatedPassage[] = [];
  let reason = 'The subcorpus filter leaves it out, or it has no words.';
  let window: number | null = null;
  // A file may hold many works.
  const studies = new Map<string, Study>();
  const studyIn = async (language: string) =>
    studies.get(language) ?? studies.set(language, await studyOf(call, { language })).get(language);
  for (const work of (await call.subcorpus()).filter((each) => each.documents.some((part) => documents.has(part)))) {
    const study = whyLeftOut(work, options) ? undefined : await studyIn(work.language);
    const why = study ? study.whyUnscored(work) : whyLeftOut(work, options);
    if (!study || why) {
      reason = why!;
      continue;
    }

    window = study.window.years;
    const index = study.indexOf(work)!;
    const model = await study.wordingModel(call.job);
    const contemporaries = contemporariesOf(study.comparison, study.scores, index);
    const own = passagesOf(study.passages, index);
    const [leading, lagging] = [1, -1].map((sign) => {
      const scores = own.map((passage) => sign * study.scores.precocity[passage]);
      return new Set(topIndices(scores, Math.ceil(MARKED_SHARE * own.length)).map((place) => own[place]));
    });
    for (const passage of own) {
      const piece = study.passages.piece(passage);
      if (!documents.has(piece.document)) continue;
      const level = levelOf(contemporaries.percentile(study.scores.precocity[passage]));
      const standsOut = Math.abs(level) > 1 && (level > 0 ? leading : lagging).has(passage);
      const weights = standsOut && model.wordWeights(passage).map((weight) => Math.sign(level) * weight);
      const sentences = weights ? carryingSentences(piece, weights) : [];
      const rangeOf = (tokens: Span) => piece.document.rangeOf(piece.document.spanOfTokens(tokens));
      passages.push({
        passage,
        study: study.id,
        range: rangeOf(piece),
        level,
        sentences: sentences.map(rangeOf),
      });
      await call.job.yieldOrCancel();
    }
  }
  return {
    representation: options.representation,
    window,
    passages,
    reason: passages.length ? null : reason,
  };
}

/** `offset` is the pointer's, from the start of the passage. Null where the heat that named the passage is out of date. */
export async function explainPrecocity(
  call: Call,
  asked: Pick<HeatedPassage, 'passage' | 'study'> & { offset: number },
) {
  const study = recentStudy(await call.corpus(), asked.study);
  if (!study) return null;
  const { passage } = asked;
  const { passages, comparison, scores } = study;
  const contemporaries = contemporariesOf(comparison, scores, passages.workOf[passage]);
  const percentile = contemporaries.percentile(scores.precocity[passage]);
  const sign = percentile < 50 ? -1 : 1;
  const reasons = await reasonsIn(call, study);
  const { representation, published, perplexities } = study.options;
  const [earlier, later] = SIDES.map((side) => {
    const closest = closestPassage(study, passage, side);
    return closest === undefined ? null : placeOf(passages.piece(closest));
  });
  return {
    percentile,
    level: levelOf(percentile),
    contemporaries: yearsLabel(contemporaries.years),
    themes: await tellingThemes(study, passage, sign, call.job),
    phrases: reasons({ work: passages.workOf[passage], passage }, sign, PHRASES),
    earlier,
    later,
    here:
      representation === 'perplexity' && published && !perplexities
        ? await scoresAt(study, passage, asked.offset, call.job)
        : null,
  };
}

/** Of the sentence and the word at an offset in a passage. */
async function scoresAt(study: Study, passage: number, offset: number, job: Job) {
  const piece = study.passages.piece(passage);
  const at = piece.document.spanOfTokens(piece).start + offset;
  const { start: token, end } = piece.document.tokensOfSpan({ start: at, end: at + 1 });
  const models = (await study.languageModels(job)).facing(study.passages.workOf[passage])!;
  const sentence = sentenceScores(models, piece).find((each) => each.start <= token && token < each.end);
  return sentence && token < end ? { precocity: sentence.precocity, ...sentence.words[token - sentence.start] } : null;
}
