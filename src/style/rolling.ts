import { quantile } from 'simple-statistics';
import { UserError } from '../corpus/user-error';
import { topIndices } from '../numeric/arrays';
import type { Random } from '../numeric/random';
import type { Job } from '../store/job';
import { authorCandidates } from './candidates';
import type { DeltaSpace } from './delta';
import { lengthOf, samplePassages, scoresOfParts, type Passage } from './passages';
import { dot, normalise } from './vectors';

export const SHORTEST_WINDOW = 250;
const LONGEST_USUAL_WINDOW = 3000;
const STEPS = { aWindow: 10, most: 600 };
const SHOWN_AUTHORS = 4;
const TRIALS = 600;
/** A break is a change greater than at this share of the points tried within other works. */
export const BREAK_QUANTILE = 0.99;
const FEWEST_WORKS = 3;

export interface Rolling {
  window: number;
  /** At each token, the cosine distance between the windows before and after it. */
  changes: { token: number; change: number; isBreak: boolean }[];
  /** Null where the corpus has too few works of two windows' length to say what is usual. */
  bar: number | null;
  /** The middles of the windows. */
  middles: number[];
  /** Those who lead in most windows, with their score in each. */
  authors: { name: string; scores: number[]; leads: number }[];
}

export const usualWindow = (words: number): number =>
  Math.max(SHORTEST_WINDOW, Math.min(LONGEST_USUAL_WINDOW, 250 * Math.floor(words / 6 / 250)));

/** Between a passage's halves. They are not decorrelated, since what they share with their work is the point. */
function changeWithin(space: DeltaSpace, passage: Passage): number {
  const [before, after] = scoresOfParts(space, passage, 2);
  return 1 - dot(normalise(before), normalise(after));
}

async function usualChange(
  space: DeltaSpace,
  window: number,
  without: number | undefined,
  random: Random,
  job: Job,
): Promise<number | null> {
  const others = [...space.subjects.keys()].filter((work) => {
    const { authors, works } = space.subjects[work];
    return work !== without && authors.length < 2 && works[0].ordered;
  });
  const passages = samplePassages(space, others, 2 * window, TRIALS, random);
  if (new Set(passages.map(({ work }) => work)).size < FEWEST_WORKS) return null;
  const changes: number[] = [];
  for (const passage of passages) {
    changes.push(changeWithin(space, passage));
    await job.breathe();
  }
  return quantile(changes, BREAK_QUANTILE);
}

/** Evenly spaced whole numbers from `first` to `last`. */
function stepsBetween(first: number, last: number, window: number): number[] {
  const steps = Math.min(STEPS.most, Math.ceil((STEPS.aWindow * (last - first)) / window));
  return Array.from({ length: steps + 1 }, (_, step) => first + Math.round((step * (last - first)) / (steps || 1)));
}

/** Moves a window along a text (after Eder 2016), to see whom it resembles and where it changes. */
export async function rollingStyle(
  space: DeltaSpace,
  text: Passage,
  window: number,
  random: Random,
  job: Job,
): Promise<Rolling> {
  const words = lengthOf(text);
  if (words < 2 * window) {
    const remedy = words < 2 * SHORTEST_WINDOW ? '' : ' Choose a shorter stretch.';
    throw new UserError(`This text has ${words} words, too few to compare stretches of ${window}.${remedy}`);
  }
  job.report('Reading along the text');
  const part = (start: number, end: number) => ({ ...text, tokens: { start, end } });
  const bar = await usualChange(space, window, text.work, random, job);
  const points = stepsBetween(window, words - window, window).map((token) => ({
    token,
    change: changeWithin(space, part(token - window, token + window)),
  }));
  const isPeak = ({ token, change }: (typeof points)[number]) =>
    points.every(
      (other) =>
        Math.abs(other.token - token) >= window ||
        other.change < change ||
        (other.change === change && other.token >= token),
    );

  const authors = authorCandidates(space);
  const starts = stepsBetween(0, words - window, window);
  const likeness: Float64Array[] = [];
  const leads = new Uint32Array(authors.names.length);
  for (const start of starts) {
    const [scores] = scoresOfParts(space, part(start, start + window), 1);
    likeness.push(authors.scores(space.decorrelation!.query(scores, text.work), text.work));
    for (const author of topIndices(likeness[likeness.length - 1], 1)) leads[author]++;
    await job.breathe();
  }
  // The mean score, which is below one, ranks those who lead equally often.
  const standing = Array.from(
    leads,
    (count, author) => count + likeness.reduce((sum, scores) => sum + scores[author], 0) / starts.length / 2,
  );
  const shown = topIndices(standing, SHOWN_AUTHORS);
  return {
    window,
    bar,
    changes: points.map((point) => ({ ...point, isBreak: bar !== null && point.change > bar && isPeak(point) })),
    middles: starts.map((start) => start + Math.floor(window / 2)),
    authors: (shown.length < 2 ? [] : shown).map((author) => ({
      name: authors.names[author],
      scores: likeness.map((scores) => scores[author]),
      leads: leads[author] / starts.length,
    })),
  };
}
