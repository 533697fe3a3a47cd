import fc from 'fast-check';
import { mean } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/numeric/random';
import { closestInSpace } from '../../../src/features/precocity/explain/closest';
import { Nearest } from '../../../src/features/precocity/comparison/nearest';
import { periodsOf } from '../../../src/features/precocity/perplexity/periods';
import { Timeline } from '../../../src/features/precocity/comparison/timeline';
import { choosePublishedWindow } from '../../../src/features/precocity/comparison/window';
import { scoreAgainstAll } from '../../../src/features/precocity/comparison/year-sums';
import { Job } from '../../../src/base/job';

const DIMENSIONS = 7;
const YEARS = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

/** Works with co-authors, anonymous works, gaps in the years and random quotations and mentions. */
function randomCase(seed, distance, mostPassages) {
  const random = seededRandom(seed);
  const below = (n) => Math.floor(random() * n);
  const works = Array.from({ length: 50 }, () => ({
    year: YEARS[below(16)],
    authors: Array.from({ length: below(3) }, () => `author ${below(14)}`),
  }));
  const workOf = works.flatMap((_, work) => new Array(1 + below(mostPassages)).fill(work));
  const rows = workOf.map(() => {
    const raw = Array.from({ length: DIMENSIONS }, () =>
      distance === 'cosine' ? random() - 0.5 : random() ** 4 + 1e-5,
    );
    const size = distance === 'cosine' ? Math.hypot(...raw) : raw.reduce((a, b) => a + b);
    return Float32Array.from(raw, (value) => value / size);
  });
  const surnames = [0.05, 0.3, 0.5].map((share) => Uint32Array.from(workOf.keys()).filter(() => random() < share));
  const comparison = {
    timeline: new Timeline(works),
    window: 1 + below(5),
    first: Uint32Array.from([...works.map((_, work) => workOf.indexOf(work)), workOf.length]),
    workOf: Uint32Array.from(workOf),
    quoting: works.map(() => (random() < 0.5 ? [] : [...workOf.keys()].filter(() => random() < 0.2))),
    naming: works.map(({ authors }) => [...new Set(authors.map((name) => surnames[Number(name.slice(7)) % 3]))]),
  };
  return { works, rows, comparison, space: { distance, dimensions: DIMENSIONS, row: (passage) => rows[passage] } };
}

const DISTANCES = {
  divergence: (p, q) => p.reduce((sum, share, i) => sum + share * Math.log(share / q[i]), 0),
  cosine: (p, q) => 1 - p.reduce((sum, value, i) => sum + value * q[i], 0) / Math.hypot(...p) / Math.hypot(...q),
};

/** The definition, pair by pair. */
function allPairs({ works, rows, comparison: { window, workOf, quoting, naming }, space }, passage, direction, share) {
  const work = works[workOf[passage]];
  const yearly = Array.from({ length: window }, (_, step) =>
    [...rows.keys()]
      .filter((other) => works[workOf[other]].year === YEARS[YEARS.indexOf(work.year) + direction * (step + 1)])
      .filter((other) => !works[workOf[other]].authors.some((author) => work.authors.includes(author)))
      .filter((other) => ![quoting[workOf[passage]], ...naming[workOf[passage]]].some((list) => list.includes(other)))
      .map((other) => DISTANCES[space.distance](rows[passage], rows[other]))
      .sort((a, b) => a - b),
  );
  return mean(
    yearly
      .filter(({ length }) => length)
      .map((distances) => mean(distances.slice(0, Math.ceil(distances.length / share)))),
  );
}

describe.each(['divergence', 'cosine'])('%s', (distance) => {
  async function check(score, share, mostPassages, tolerance, numRuns) {
    let checked = 0;
    const property = fc.asyncProperty(fc.nat(), async (seed) => {
      const given = randomCase(seed, distance, mostPassages);
      const { novelty, transience, precocity } = await score(given.comparison, given.space, new Job());
      for (const passage of [...novelty.keys()].filter((each) => !Number.isNaN(novelty[each]))) {
        const [past, future] = [-1, 1].map((direction) => allPairs(given, passage, direction, share));
        const errors = [novelty[passage] - past, transience[passage] - future, precocity[passage] - past + future];
        expect(Math.max(...errors.map(Math.abs))).toBeLessThan(tolerance);
        checked++;
      }
    });
    await fc.assert(property, { numRuns });
    expect(checked).toBeGreaterThan(300);
  }

  test('yearly sums equal the all-pairs definition', () => check(scoreAgainstAll, 1, 3, 1e-6, 25));

  test('the closest passage is the one at the least distance', () => {
    const { rows, space } = randomCase(1, distance, 3);
    const candidates = [...rows.keys()].slice(20);
    for (let passage = 0; passage < 20; passage++) {
      const distances = candidates.map((other) => DISTANCES[distance](rows[passage], rows[other]));
      expect(closestInSpace(space, passage, candidates)).toBe(candidates[distances.indexOf(Math.min(...distances))]);
    }
  });

  test('the nearest 5% equal theirs, in single precision', () =>
    check((comparison, space, job) => new Nearest(comparison, space).score(job), 20, 16, 1e-5, 4));
});

const yearly = (from, to, step = 1, each = 1) =>
  Array.from({ length: ((to - from) / step + 1) * each }, (_, i) => ({
    year: from + step * Math.floor(i / each),
    authors: [`author ${i}`],
  }));

test('as published, a work is scored only where the corpus spans its window and has three other authors on each side', () => {
  const timeline = new Timeline([
    ...yearly(1900, 1920),
    ...[1921, 1922, 1923, 1924, 1925].map((year) => ({ year, authors: ['Prolific'] })),
  ]);
  const why = (year) => timeline.whyUnscored(timeline.cohortOf[year - 1900], 5);
  expect(why(1904)).toMatch(/begins in 1900/);
  expect(why(1905)).toBeNull();
  expect(why(1918)).toBeNull();
  expect(why(1919)).toMatch(/3 other authors.* has 2 in 1920–1924/);
  expect(why(1921)).toMatch(/ends in 1925/);
});

test.each([
  ['a century, well covered', yearly(1890, 2000), 20],
  ['a short span', yearly(1990, 2023, 1, 10), 8],
  ['a short span and a stray date', [...yearly(1990, 2023, 1, 10), { year: 1600, authors: [] }], 8],
  ['centuries with a work every fifteen years', yearly(-200, 400, 15), 50],
  // A stretch scores the years with w on its outer side and 3 on its inner: 6 at most, and two thirds of that at w = 5.
  ['two short stretches far apart', [...yearly(1200, 1211), ...yearly(1900, 1911)], 5],
])('the published window for %s', (_, works, years) => {
  const choice = choosePublishedWindow(new Timeline(works));
  expect(choice.years).toBe(years);
  expect(choice.reason === null).toBe(years === 20);
});

test('the periods are those of Appendix F, and never leave a window', () => {
  for (const year of [1968, 1971])
    expect(periodsOf(year, 20)).toEqual({ past: { from: 1952, to: 1963 }, future: { from: 1976, to: 1987 } });
  expect(periodsOf(1964, 20)).toEqual({ past: { from: 1948, to: 1959 }, future: { from: 1972, to: 1983 } });
  expect(periodsOf(-1, 5)).toEqual({ past: { from: -5, to: -3 }, future: { from: 2, to: 4 } });
  fc.assert(
    fc.property(fc.integer({ min: 121, max: 2100 }), fc.integer({ min: 1, max: 120 }), (year, window) => {
      const { past, future } = periodsOf(year, window);
      const order = [year - window, past.from, past.to, year - 1, year + 1, future.from, future.to, year + window];
      expect(order).toEqual(order.toSorted((a, b) => a - b));
      expect(past.to - past.from).toBe(future.to - future.from);
    }),
  );
});
