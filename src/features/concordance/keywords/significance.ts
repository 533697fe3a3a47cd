import { sum } from '../../../numeric/arrays';
import { qValues } from '../../../numeric/false-discovery';
import type { GroupCounts, WorkCounts } from './counts';
import { logLikelihood, pOfLogLikelihood, sampleOf, twoSampleP } from './statistics';

/** What a group's independent cases are: its authors, or its works if it has only one author. */
export type UnitKind = 'author' | 'work';

export interface Tested {
  term: number;
  /** Null if a group has only one work. */
  p: number | null;
  q: number | null;
  logLikelihood: number;
}

/** The square root evens out a word's variance, but is biased where a short text expects fewer occurrences. */
const LEAST_EXPECTED_FOR_ROOT = 5;
const MOST_USERS_NEEDED = 10;

/** A joint work goes with its first author, and an anonymous one stands alone. */
function unitsOf({ works }: GroupCounts): { kind: UnitKind; units: WorkCounts[][] } {
  const byAuthor = new Map<unknown, WorkCounts[]>();
  for (const row of works) {
    const author = row.work.authors[0] ?? row;
    if (!byAuthor.get(author)?.push(row)) byAuthor.set(author, [row]);
  }
  return byAuthor.size > 1
    ? { kind: 'author', units: [...byAuthor.values()] }
    : { kind: 'work', units: works.map((row) => [row]) };
}

const wordsOf = (unit: WorkCounts[]) => sum(unit.map(({ work }) => work.words));

/** For each term, over the units: how many use it, and the sums of its rate's root, of the rate, and of its square. */
function momentsOf(units: WorkCounts[][], size: number) {
  const [users, roots, rates, squares, inUnit] = [0, 1, 2, 3, 4].map(() => new Float64Array(size));
  for (const unit of units) {
    const words = wordsOf(unit);
    for (const { terms, counts } of unit) for (let at = 0; at < terms.length; at++) inUnit[terms[at]] += counts[at];
    for (const { terms } of unit) {
      for (let at = 0; at < terms.length; at++) {
        const term = terms[at];
        const rate = inUnit[term] / words;
        inUnit[term] = 0;
        users[term] += Number(rate > 0);
        roots[term] += Math.sqrt(rate);
        rates[term] += rate;
        squares[term] += rate * rate;
      }
    }
  }
  const sample = (term: number, asRoots: boolean) =>
    asRoots ? sampleOf(units.length, roots[term], rates[term]) : sampleOf(units.length, rates[term], squares[term]);
  return { users, sample };
}

/**
 * Tests each term's rate across the authors of two groups, as Lijffijt et al. (2016) advise, and not across tokens.
 * Which terms are tested does not depend on the group that they favour, so it cannot bias the false discovery rate.
 */
export function testTerms(a: GroupCounts, b: GroupCounts, isEligible: (term: number) => boolean) {
  const [unitsA, unitsB] = [unitsOf(a), unitsOf(b)];
  const fewest = Math.min(unitsA.units.length, unitsB.units.length);
  const [momentsA, momentsB] = [unitsA, unitsB].map(({ units }) => momentsOf(units, a.counts.length));
  const lengths = [...unitsA.units, ...unitsB.units].map(wordsOf).sort((m, n) => m - n);
  const shortLength = lengths[lengths.length >> 2];
  const leastUsers = fewest < 2 ? 1 : Math.max(2, Math.min(MOST_USERS_NEEDED, fewest / 2));
  const hasOneAuthor = unitsA.kind === 'work' || unitsB.kind === 'work';

  const tested: Tested[] = [];
  for (let term = 0; term < a.counts.length; term++) {
    if (momentsA.users[term] + momentsB.users[term] < leastUsers || !isEligible(term)) continue;
    const [countA, countB] = [a.counts[term], b.counts[term]];
    const g = logLikelihood(countA, a.words, countB, b.words);
    let p = null;
    if (fewest > 1) {
      const asRoots = (shortLength * (countA + countB)) / (a.words + b.words) >= LEAST_EXPECTED_FOR_ROOT;
      const [sampleA, sampleB] = [momentsA.sample(term, asRoots), momentsB.sample(term, asRoots)];
      const agrees = (sampleA.mean - sampleB.mean) * (countA / a.words - countB / b.words) > 0;
      p = agrees ? Math.max(twoSampleP(sampleA, sampleB, hasOneAuthor), pOfLogLikelihood(g)) : 1;
    }
    tested.push({ term, p, q: null, logLikelihood: g });
  }
  if (fewest > 1) qValues(tested.map(({ p }) => p!)).forEach((q, at) => (tested[at].q = q));
  return { tested, units: [unitsA, unitsB].map(({ kind, units }) => ({ kind, count: units.length })) };
}
