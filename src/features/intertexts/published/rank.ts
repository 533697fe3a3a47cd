import type { Job } from '../../../base/job';
import { UserError } from '../../../base/user-error';
import type { Call } from '../../../context/call';
import { dictionary } from '../../../models/latin-lexicon';
import type { Source } from '../retrieve/retriever';
import type { Target } from '../searcher';
import { bowCosines } from './bow';
import { countWindows } from './counts';
import { fitLsi, lsiCosines } from './lsi';
import { countQuery, queryTerms } from './query';
import { commonestTerms, termsIn, type TermsOf } from './terms';

const DEFAULT_DIMENSIONS = 15;
/** More than the King James Bible or War and Peace. */
const MOST_SOURCE_WORDS = 1_000_000;
/** Windows times dimensions: what fits in memory. */
const MOST_COORDINATES = 50_000_000;
/** Raise this when the windows or the fitting change, so that kept models are fitted again. */
const REVISION = 2;

/**
 * The methods of Scheirer, Forstall and Coffee: for each source, the cosine of the window around each of its passages
 * with the window around the target. Element `i` is for passage `source.passages.start + i`.
 */
export async function publishedScores(
  call: Call,
  target: Target,
  sources: Source[],
  method: 'lsi' | 'bow',
  dimensions = DEFAULT_DIMENSIONS,
): Promise<Float32Array[]> {
  if (!sources.length) return [];
  checkSize(target, sources, method === 'lsi' ? dimensions : 1);
  const { language } = target.document.info;
  const lexicon = (await call.corpus()).lexicon(language);
  const { termsOf, key } = await publishedTerms(call, language);
  const name = JSON.stringify([method, sources.map(({ document, passages }) => [document.info.id, passages])]);
  const inputs = [REVISION, key, sources.map(({ document }) => document.stored.digest)];
  const counted = (job: Job) => countWindows(sources, lexicon, termsOf, job);
  const terms = queryTerms(target, lexicon, termsOf);

  let cosines: Float32Array;
  if (method === 'bow') {
    const { columnOfTerm, matrix } = await call.workspace.models.keep(name, inputs, call.job, counted);
    cosines = bowCosines(matrix, countQuery(terms, columnOfTerm));
  } else {
    const fit = async (job: Job) => {
      job.report('Fitting the model to the source');
      const { columnOfTerm, matrix } = await counted(job);
      const threads = call.workspace.threads<{ fitLsi: typeof fitLsi }>('lsi');
      return { columnOfTerm, space: await threads(1, job, ([thread]) => thread.fitLsi(matrix, dimensions, call.seed)) };
    };
    const { columnOfTerm, space } = await call.workspace.models.keep(
      `${name} ${dimensions}`,
      [inputs, call.seed],
      call.job,
      fit,
    );
    cosines = lsiCosines(space, countQuery(terms, columnOfTerm));
  }
  let row = 0;
  return sources.map(({ passages }) => cosines.subarray(row, (row += passages.end - passages.start)));
}

/** The terms of each form, without the corpus's commonest, and a key that changes when they do. */
export async function publishedTerms(call: Call, language: string): Promise<{ termsOf: TermsOf; key: unknown }> {
  const corpus = await call.corpus();
  const lexicon = corpus.lexicon(language);
  const lemmatiser = await dictionary(call, language);
  const inputs = [corpus.fingerprint, lemmatiser?.fingerprint];
  const commonest = await call.workspace.models.keep(`commonest terms ${language}`, inputs, call.job, (job) =>
    commonestTerms(lexicon, lemmatiser, job),
  );
  const removed = new Set(commonest);
  const allTermsOf = termsIn(lexicon, lemmatiser);
  return {
    termsOf: (form) => allTermsOf(form).filter((term) => !removed.has(term)),
    key: [commonest.toSorted(), lemmatiser?.fingerprint],
  };
}

function checkSize(target: Target, sources: Source[], dimensions: number): void {
  const unordered = [target, ...sources].find(({ document }) => !document.info.ordered);
  if (unordered) {
    throw new UserError(
      `The published methods need words in their order, and ${unordered.document.info.title} has word counts only. Choose another text.`,
    );
  }
  let words = 0;
  let windows = 0;
  for (const { document, passages } of sources) {
    const { start, end } = document.tokensOfPassages(passages.start, passages.end);
    words += end - start;
    windows += passages.end - passages.start;
  }
  if (words > MOST_SOURCE_WORDS) {
    throw new UserError(
      `The published methods search one work or book at a time, of at most ${MOST_SOURCE_WORDS.toLocaleString('en')} words, and these texts have ${words.toLocaleString('en')}. Choose a work or a book as the source.`,
    );
  }
  if (!Number.isInteger(dimensions) || dimensions < 1)
    throw new UserError('Give a whole number of dimensions, 1 or more.');
  if (windows * Math.min(dimensions, windows) > MOST_COORDINATES) {
    throw new UserError(
      `This source allows at most ${Math.floor(MOST_COORDINATES / windows)} dimensions. Ask for fewer, or choose one book.`,
    );
  }
}
