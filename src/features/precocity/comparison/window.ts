import { median, quantileSorted } from 'simple-statistics';
import { timeOf } from '../../../numeric/years';
import { sideOf, SIDES, type Timeline } from './timeline';

const PAPERS_WINDOW = 20;
const WIDER = [30, 50, 75, 100, 150, 200, 300, 500];

/** A window will do if it scores this share of the works that the best one scores. */
const ENOUGH = 2 / 3;

export interface WindowChoice {
  years: number;
  /** Why Lectio departs from the paper's 20 years, where it chose to. */
  reason: string | null;
}

/** The paper's 20 years where they suit the corpus; fewer for a short span, more for centuries thinly covered. */
export function choosePublishedWindow(timeline: Timeline): WindowChoice {
  const dates = timeline.works.map(({ year }) => timeOf(year)).sort((a, b) => a - b);
  // A stray date must not make a short span look long.
  const span = Math.round(quantileSorted(dates, 0.99) - quantileSorted(dates, 0.01));
  const preferred = span >= 3 * PAPERS_WINDOW ? PAPERS_WINDOW : Math.max(1, Math.floor(span / 4));
  const narrow = Array.from({ length: PAPERS_WINDOW - preferred + 1 }, (_, step) => preferred + step);
  const candidates = [...narrow, ...WIDER].filter((years) => years === preferred || 2 * years <= span);
  const count = (years: number) => timeline.scorable(years).reduce((sum, { works }) => sum + works.length, 0);
  const spanned = dates.filter(
    (year) => year - preferred >= dates[0] && year + preferred <= dates[dates.length - 1],
  ).length;
  // No wider window can score more than the works that the preferred one spans.
  const scored = count(preferred) >= ENOUGH * spanned ? [spanned] : candidates.map(count);
  const wide = candidates[scored.findIndex((each) => each >= ENOUGH * Math.max(...scored))];
  // Short stretches far apart, such as the same decade of two centuries, have room only for a narrower one.
  const narrower = Array.from({ length: preferred - 1 }, (_, step) => preferred - 1 - step);
  const few = count(wide) ? [] : narrower.map(count);
  const years = narrower[few.findIndex((each) => each && each >= ENOUGH * Math.max(...few))] ?? wide;
  if (years === PAPERS_WINDOW) return { years, reason: null };
  return {
    years,
    reason:
      years < PAPERS_WINDOW
        ? `The corpus covers too short a stretch of time for the usual ${PAPERS_WINDOW} years.`
        : `The corpus has too few authors within the usual ${PAPERS_WINDOW} years.`,
  };
}

/** A typical work should have so many authors on either side, unless that takes more than two generations. */
const AMPLE = { authors: 25, mostYears: 50 };
/** Nearly every work that has a past and a future should find both within the window. */
const NEARLY_ALL = 0.95;
const TRIED_COHORTS = 500;

/** The paper's 20 years, or more where they hold too few authors to tell a change from one writer's habit. */
export function chooseWindow(timeline: Timeline): WindowChoice {
  const step = Math.ceil(timeline.cohorts.length / TRIED_COHORTS);
  const tried = timeline.cohorts.filter((_, place) => place % step === 0);
  const authorsWithin = (years: number) =>
    tried
      .map((cohort) =>
        Math.min(
          ...SIDES.map((side) => timeline.otherAuthors(cohort, sideOf(cohort.year, side, years), AMPLE.authors)),
        ),
      )
      .filter(Boolean);
  const span = timeline.years[timeline.years.length - 1] - timeline.years[0];
  const most = authorsWithin(WIDER[WIDER.length - 1]);
  const suits = (years: number) => {
    const authors = authorsWithin(years);
    const isAmple = () => years >= Math.min(span, AMPLE.mostYears) || median(authors) >= AMPLE.authors;
    return authors.length >= NEARLY_ALL * most.length && (!most.length || isAmple());
  };
  const years = [PAPERS_WINDOW, ...WIDER].find(suits)!;
  return {
    years,
    reason: years === PAPERS_WINDOW ? null : `The corpus has too few authors within the usual ${PAPERS_WINDOW} years.`,
  };
}
