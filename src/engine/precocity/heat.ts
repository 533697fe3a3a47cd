import { UserError } from '../../corpus/user-error';
import type { Span } from '../../language/span';
import { passagesOf } from '../../precocity/comparison';
import { contemporariesOf } from '../../precocity/contemporaries';
import { carryingSentences, tellingWords } from '../../precocity/evidence';
import { placeOf } from '../../precocity/passages';
import { SIDES, yearsLabel } from '../../precocity/timeline';
import type { Corpus } from '../../store/corpus';
import type { IndexedDocument } from '../../store/document';
import type { Range } from '../../store/place';
import type { Call } from '../call';
import { resolveDocuments, type DocumentQuery } from '../selection';
import { explainerOf } from './explainer';
import { optionsOf } from './options';
import { whyLeftOut } from './scope';
import { studyOf, type Study } from './study';

export interface HeatedPassage {
  /** With `language`, what `explainPrecocity` knows it by. */
  passage: number;
  language: string;
  range: Range;
  /** From −3, far behind, to 3, far ahead. */
  level: number;
  /** The sentences that carry the score. */
  sentences: Range[];
}

/** How far from the median, in percentiles, each level begins. */
const LEVELS = [20, 35, 45];
const TELLING_WORDS = 6;

const levelOf = (percentile: number) =>
  Math.sign(percentile - 50) * LEVELS.filter((level) => Math.abs(percentile - 50) >= level).length || 0;

/** What heat was last drawn from, by language. A hover may use nothing else, since it must not start any training. */
const shown = new WeakMap<Corpus, Map<string, Study>>();

function rangeOf(document: IndexedDocument, tokens: Span): Range {
  const { start, end } = document.spanOfTokens(tokens);
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

/** The heat of a file as it is saved. `reason` says why there is none. */
export async function precocityHeat(call: Call, { file, id }: Omit<DocumentQuery, 'unsavedText'>) {
  const corpus = await call.corpus();
  const documents = new Set(resolveDocuments(corpus, { file, id }).map(({ document }) => document));
  const options = optionsOf(call.settings, {});
  const passages: HeatedPassage[] = [];
  let reason = 'The subcorpus filter leaves it out, or it has no words.';
  let window: number | null = null;
  for (const work of (await call.subcorpus()).filter((each) => each.documents.some((part) => documents.has(part)))) {
    const study = whyLeftOut(work, options) ? undefined : await studyOf(call, { language: work.language });
    const why = study ? study.whyUnscored(work) : whyLeftOut(work, options);
    if (!study || why) {
      reason = why!;
      continue;
    }
    shown.set(corpus, (shown.get(corpus) ?? new Map<string, Study>()).set(work.language, study));
    window = study.window.years;
    const index = study.indexOf(work)!;
    const explainer = await explainerOf(study, call.job);
    const contemporaries = contemporariesOf(study.comparison, study.scores, index);
    for (const passage of passagesOf(study.passages, index)) {
      const piece = study.passages.piece(passage);
      if (!documents.has(piece.document)) continue;
      const level = levelOf(contemporaries.percentile(study.scores.precocity[passage]));
      const sentences = level ? carryingSentences(piece, explainer.wordWeights(passage, Math.sign(level))) : [];
      const range = rangeOf(piece.document, piece);
      passages.push({
        passage,
        language: work.language,
        range,
        level,
        sentences: sentences.map((each) => rangeOf(piece.document, each)),
      });
      await call.job.breathe();
    }
  }
  return {
    representation: options.representation,
    window,
    passages,
    reason: passages.length ? null : reason,
    corpus: corpus.fingerprint,
  };
}

/** Null where the heat that named the passage is no longer current. */
export async function explainPrecocity(
  call: Call,
  asked: Pick<HeatedPassage, 'passage' | 'language'> & { corpus: string },
) {
  const corpus = await call.corpus();
  const study = shown.get(corpus)?.get(asked.language);
  if (!study || asked.corpus !== corpus.fingerprint) return null;
  const { passage } = asked;
  const { passages, comparison, scores } = study;
  if (!Number.isFinite(scores.precocity[passage])) throw new UserError('This passage has no score.');
  const contemporaries = contemporariesOf(comparison, scores, passages.workOf[passage]);
  const percentile = contemporaries.percentile(scores.precocity[passage]);
  const sign = percentile < 50 ? -1 : 1;
  const explainer = await explainerOf(study, call.job);
  const [earlier, later] = SIDES.map((side) => explainer.closest(passage, side)).map((closest) =>
    closest === undefined ? null : placeOf(passages.piece(closest)),
  );
  return {
    percentile,
    level: levelOf(percentile),
    contemporaries: yearsLabel(contemporaries.years),
    themes: explainer.themes(passage, sign),
    words: tellingWords(passages.piece(passage), explainer.wordWeights(passage, sign), study.lexicon, TELLING_WORDS),
    /** False where the words come from the language models, and not from what gave the score. */
    wordsCarryScore: Boolean(study.contributions) || !study.space,
    earlier,
    later,
  };
}
