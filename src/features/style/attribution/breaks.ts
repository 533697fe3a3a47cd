import { quantile } from 'simple-statistics';
import type { Job } from '../../../base/job';
import type { Random } from '../../../numeric/random';
import type { DeltaSpace } from '../delta/delta';
import { lengthOf, samplePassages, vectorsOfParts, type Passage } from './passages';
import { dot } from '../../../numeric/vectors';

const TRIALS = 1500;
/** The share of texts by one hand in which a break may be marked by chance. */
const FALSE_ALARMS = 0.05;
const FEWEST_WORKS = 3;

/** The cosine distance between the windows before and after a token. */
export interface Change {
  token: number;
  change: number;
}

export interface Break extends Change {
  /** Where one author clearly leads before it and another after it. */
  handover: [from: string, to: string] | null;
}

/** Between a passage's halves. They are not decorrelated, since what they share with their work is the point. */
export function changeWithin(space: DeltaSpace, passage: Passage): number {
  const [before, after] = vectorsOfParts(space, passage, 2);
  return 1 - dot(before, after);
}

/**
 * What change a text by one hand stays under, judging by points within other works. A longer text has more chances
 * to pass any bar, so its bar is higher. Null where too few other works have two windows' length.
 */
export async function greatestUsualChange(
  space: DeltaSpace,
  text: Passage,
  window: number,
  random: Random,
  job: Job,
): Promise<number | null> {
  const others = [...space.subjects.keys()].filter((work) => {
    const { authors, works } = space.subjects[work];
    return work !== text.work && authors.length < 2 && works[0].ordered;
  });
  const passages = samplePassages(space, others, 2 * window, TRIALS, random);
  if (new Set(passages.map(({ work }) => work)).size < FEWEST_WORKS) return null;
  const changes: number[] = [];
  for (const passage of passages) {
    changes.push(changeWithin(space, passage));
    await job.yieldOrCancel();
  }
  const chances = (2 * lengthOf(text)) / window - 3;
  return quantile(changes, 1 - FALSE_ALARMS / chances);
}

export const greatestOf = <Point extends Change>(changes: Point[]): Point =>
  changes.reduce((most, each) => (each.change > most.change ? each : most));

/** The middle of a window, and the author who can be named for it, if any. */
export interface Attribution {
  token: number;
  author?: string;
}

/** Stretches in which one author is named at every step for a whole window's length. */
function sustainedRuns(attributions: Attribution[], window: number) {
  const runs: { author?: string; first: number; last: number }[] = [];
  for (const { token, author } of attributions) {
    const run = runs.at(-1);
    if (run && run.author === author) run.last = token;
    else runs.push({ author, first: token, last: token });
  }
  return runs.flatMap(({ author, first, last }) =>
    author !== undefined && last - first >= window ? { author, first, last } : [],
  );
}

/** Where one author's run ends and another's begins, and the other peaks of change above `bar`. */
export function findBreaks(
  changes: Change[],
  bar: number | null,
  attributions: Attribution[],
  window: number,
): Break[] {
  const near = (from: number, to: number) => changes.filter(({ token }) => token > from && token < to);
  const handovers = sustainedRuns(attributions, window).flatMap((next, index, all): Break[] => {
    const previous = all[index - 1] as typeof next | undefined;
    if (!previous || previous.author === next.author) return [];
    return [
      {
        ...greatestOf(near(previous.last - window / 2, next.first + window / 2)),
        handover: [previous.author, next.author],
      },
    ];
  });
  const peaks = changes.filter(
    (point) =>
      point.change > (bar ?? Infinity) &&
      greatestOf(near(point.token - window, point.token + window)) === point &&
      handovers.every(({ token }) => Math.abs(token - point.token) >= window),
  );
  return [...handovers, ...peaks.map((peak) => ({ ...peak, handover: null }))].sort((a, b) => a.token - b.token);
}
