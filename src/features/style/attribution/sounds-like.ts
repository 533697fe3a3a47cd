import { median } from 'simple-statistics';
import type { Job } from '../../../base/job';
import { UserError } from '../../../base/user-error';
import { topIndices } from '../../../numeric/arrays';
import { yearOrFirst } from '../../../numeric/years';
import { candidatesIn, type Candidates, type Groups } from './candidates';
import type { DeltaSpace } from '../delta/delta';
import { lengthOf, queriesFor, vectorsOfParts, type Passage } from './passages';
import { amongOf, spokenName } from '../subjects';
import { AMPLE_WORDS, canName, runTrials, type Trials } from './trials';
import { addScaled, dot, normalise } from '../../../numeric/vectors';

const SHOWN = { authors: 10, words: 15 };

export type Verdict = 'likely' | 'tooShort' | 'none' | 'unreliable';

export interface TellingWord {
  word: string;
  /** Uses in a thousand words. */
  passage: number;
  author: number;
  usual: number;
}

export interface Likeness {
  verdict: Verdict;
  trials: Trials;
  candidates: number;
  /** `score` is in standard deviations of the other authors' likeness. */
  authors: {
    id: string;
    name: string;
    score: number;
    works: number;
    among: ReturnType<typeof amongOf>;
    words: TellingWord[];
  }[];
  /** In date order; empty where there are not two. */
  periods: { from: number; to: number; score: number; works: number }[];
}

function verdictOf(best: number, trials: Trials, length: number): Verdict {
  if (!canName(trials, length)) return length < AMPLE_WORDS ? 'tooShort' : 'unreliable';
  return best > trials.bar ? 'likely' : 'none';
}

/** The words that add most to a score, among those where passage and author lean the same way from the usual. */
function tellingWords(
  space: DeltaSpace,
  authors: Groups<string>,
  author: number,
  passage: Passage,
  query: Float32Array,
): TellingWord[] {
  const works = authors.worksOf(author, passage.work);
  const total = works.reduce((sum, work) => sum + space.subjects[work].words, 0);
  const counts = space.list.count(passage.documents, passage.tokens);
  const theirs = works.map((work) => space.countsOf(work));
  const rates = space.list.words.map((word, column) => ({
    word,
    passage: (1000 * counts[column]) / lengthOf(passage),
    author: (1000 * theirs.reduce((sum, row) => sum + row[column], 0)) / total,
    usual: 1000 * space.scores.usual[column],
  }));
  const centre = authors.sum(author, passage.work);
  const parts = rates.map(({ passage: here, author: there, usual }, column) =>
    (here - usual) * (there - usual) > 0 ? query[column] * centre[column] : 0,
  );
  return topIndices(parts, SHOWN.words, 0).map((column) => rates[column]);
}

/** Which authors and periods of a decorrelated space of works a passage is like, and whether to believe it. */
export async function soundsLike(space: DeltaSpace, passage: Passage, seed: number, job: Job): Promise<Likeness> {
  const all = await candidatesIn(space, job);
  const { authors } = all;
  const candidates = authors.countWithout(passage.work);
  if (candidates < 2) {
    throw new UserError(
      'This needs other works by at least two named authors. Give authors in metadata.csv, or name files as Author_Title_Year.txt.',
    );
  }
  // Scores grow with length, so a text longer than the known works is scored in parts that trials can match.
  const known = space.subjects.filter((_, work) => authors.groupOf[work] >= 0 && work !== passage.work);
  const parts = Math.ceil(lengthOf(passage) / median(known.map(({ words }) => words)));
  const length = Math.floor(lengthOf(passage) / parts);
  const query = new Float32Array(space.width);
  const queryOf = queriesFor(space, passage);
  for (const vector of vectorsOfParts(space, passage, parts)) {
    addScaled(query, queryOf(vector), 1 / parts);
    await job.yieldOrCancel();
  }
  const trials = await runTrials(space, length, passage.work, seed, job);
  const [scores] = all.likenesses([{ vector: query, withoutWork: passage.work }]);
  const nearest = topIndices(scores, SHOWN.authors);
  return {
    verdict: verdictOf(scores[nearest[0]], trials, lengthOf(passage)),
    trials,
    candidates,
    authors: nearest.map((author) => ({
      id: authors.names[author],
      name: spokenName(authors.names[author]),
      score: scores[author],
      works: authors.worksOf(author, passage.work).length,
      among: amongOf(
        authors.worksOf(author, passage.work).map((work) => space.subjects[work]),
        'works',
      ),
      words: tellingWords(space, authors, author, passage, query),
    })),
    periods: likenessToPeriods(all, query, passage.work),
  };
}

function likenessToPeriods(
  { periods, periodLength }: Candidates,
  query: Float32Array,
  without?: number,
): Likeness['periods'] {
  const found = periods.names
    .map((from, period) => ({
      from: yearOrFirst(from),
      to: from + periodLength - 1,
      score: dot(query, normalise(periods.sum(period, without).slice())),
      works: periods.worksOf(period, without).length,
    }))
    .filter(({ works }) => works);
  return found.length < 2 ? [] : found.sort((a, b) => a.from - b.from);
}
