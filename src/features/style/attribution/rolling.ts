import type { Job } from '../../../base/job';
import { UserError } from '../../../base/user-error';
import { topIndices } from '../../../numeric/arrays';
import { seededRandom } from '../../../numeric/random';
import { changeWithin, findBreaks, greatestUsualChange, type Attribution, type Break, type Change } from './breaks';
import { candidatesIn } from './candidates';
import type { DeltaSpace } from '../delta/delta';
import { lengthOf, queriesFor, vectorsOfParts, type Passage } from './passages';
import { spokenName } from '../subjects';
import { canName, runTrials } from './trials';

export const SHORTEST_WINDOW = 250;
const LONGEST_USUAL_WINDOW = 3000;
const STEPS = { aWindow: 10, most: 600 };
const SHOWN_AUTHORS = 4;

export interface Rolling {
  window: number;
  changes: Change[];
  usualChange: number | null;
  breaks: Break[];
  /** The middles of the windows. */
  middles: number[];
  /** Those who lead in most windows, with their score in each, and the share of windows for which they are named. */
  authors: { name: string; scores: number[]; named: number }[];
  /** The least score that names an author; null where windows of this length name nobody. */
  leastLikeness: number | null;
}

export const usualWindow = (words: number): number =>
  Math.max(SHORTEST_WINDOW, Math.min(LONGEST_USUAL_WINDOW, SHORTEST_WINDOW * Math.floor(words / 6 / SHORTEST_WINDOW)));

/** Evenly spaced whole numbers from `first` to `last`. */
function stepsBetween(first: number, last: number, window: number): number[] {
  const perWindow = (each: number) => Math.ceil((each * (last - first)) / window);
  const steps = Math.max(perWindow(2), Math.min(STEPS.most, perWindow(STEPS.aWindow)));
  return Array.from({ length: steps + 1 }, (_, step) => first + Math.round((step * (last - first)) / (steps || 1)));
}

async function attributeWindows(space: DeltaSpace, windows: Passage[], seed: number, job: Job) {
  const [{ work }, length] = [windows[0], lengthOf(windows[0])];
  const candidates = await candidatesIn(space, job);
  if (candidates.authors.countWithout(work) < 2) return { authors: [], leastLikeness: null, named: [] };
  const trials = await runTrials(space, length, work, seed, job);
  const leastLikeness = canName(trials, length) ? trials.bar : null;
  const names = candidates.authors.names.map(spokenName);
  const queryOf = queriesFor(space, windows[0]);
  const likeness: Float64Array[] = [];
  const named: Attribution['author'][] = [];
  const standing = new Float64Array(names.length);
  for (const [index, window] of windows.entries()) {
    job.report('Reading along the text', index / windows.length);
    const [scores] = candidates.likenesses([
      { vector: queryOf(vectorsOfParts(space, window, 1)[0]), withoutWork: work },
    ]);
    const [leader] = topIndices(scores, 1);
    likeness.push(scores);
    named.push(scores[leader] > (leastLikeness ?? Infinity) ? names[leader] : undefined);
    // Being named counts most, then leading, then the mean score.
    standing[leader] += named[index] === undefined ? 1 : windows.length;
    scores.forEach((score, author) => (standing[author] += score / windows.length / 100));
    await job.yieldOrCancel();
  }
  const authors = topIndices(standing, SHOWN_AUTHORS).map((author) => ({
    name: names[author],
    scores: likeness.map((scores) => scores[author]),
    named: named.filter((name) => name === names[author]).length / windows.length,
  }));
  return { authors, leastLikeness, named };
}

/** Moves a window along a text, as in rolling stylometry, to see whom it resembles and where it changes. */
export async function rollingStyle(
  space: DeltaSpace,
  text: Passage,
  window: number,
  seed: number,
  job: Job,
): Promise<Rolling> {
  const words = lengthOf(text);
  if (words < 2 * window) {
    const remedy = words < 2 * SHORTEST_WINDOW ? '' : ' Choose a shorter stretch.';
    throw new UserError(`This text has ${words} words, too few to compare stretches of ${window}.${remedy}`);
  }
  const part = (start: number, end: number) => ({ ...text, tokens: { start, end } });
  const usualChange = await greatestUsualChange(space, text, window, seededRandom(seed), job);
  const changes = stepsBetween(window, words - window, window).map((token) => ({
    token,
    change: changeWithin(space, part(token - window, token + window)),
  }));
  const starts = stepsBetween(0, words - window, window);
  const { named, ...attributed } = await attributeWindows(
    space,
    starts.map((start) => part(start, start + window)),
    seed,
    job,
  );
  const middles = starts.map((start) => start + Math.floor(window / 2));
  const breaks = findBreaks(
    changes,
    usualChange,
    middles.map((token, index) => ({ token, author: named[index] })),
    window,
  );
  return { window, changes, usualChange, breaks, middles, ...attributed };
}
