import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/numeric/random';
import { pAllowingForDrift } from '../../../src/features/trends/statistics/drift';
import { qValues } from '../../../src/numeric/false-discovery';
import { bestLag, relationOf } from '../../../src/features/trends/citations/lead-lag';
import { mannKendall } from '../../../src/features/trends/statistics/mann-kendall';
import { periodsOf, periodWidth } from '../../../src/features/trends/statistics/periods';
import { trendsOf } from '../../../src/features/trends/statistics/verdicts';
import { drifting, normal } from '../../support/themes';

const range = (count, first = 0) => Array.from({ length: count }, (_, i) => first + i);
const courses = (years, shares, authors = [...years.keys()]) =>
  trendsOf({ years, authors, periods: periodsOf(years, 1) }, shares, async () => {});

async function shareOfRuns(runs, isHit) {
  let hits = 0;
  for (let run = 0; run < runs; run++) hits += Number(await isHit(seededRandom(run)));
  return hits / runs;
}

describe('against independent values', () => {
  const times = [1990, 1991, 1992, 1995, 1996, 1997, 1998, 2001, 2002, 2003, 2007, 2008, 2009, 2010];
  // p from pymannkendall 1.4.3; tau and slopes from SciPy 1.17 (kendalltau, theilslopes); drift from the same model
  // worked out in NumPy with whole covariance matrices.
  test.each([
    {
      values: [3.1, 2.4, 4.0, 3.7, 5.2, 4.4, 4.9, 6.3, 5.1, 5.8, 7.7, 6.0, 6.9, 8.4],
      expected: { tau: 0.78021978, p: 0.000127032217, slope: 0.23333333, slopeLow: 0.16666667, slopeHigh: 0.31333333 },
      drift: 0.005446767666,
    },
    {
      values: [5, 5, 4, 6, 4, 4, 3, 5, 3, 2, 3, 3, 1, 2],
      expected: { tau: -0.68843033, p: 0.0013594568, slope: -0.16666667, slopeLow: -0.25, slopeHigh: -0.09090909 },
      drift: 0.05207403509,
    },
  ])('a series with gaps and tau $expected.tau', ({ values, expected, drift }) => {
    const found = mannKendall({ times, values });
    for (const name in expected) expect(found[name] / expected[name], name).toBeCloseTo(1, 6);
    expect(pAllowingForDrift({ times, values }, Math.sign(found.tau)) / drift).toBeCloseTo(1, 5);
  });

  test('q values are those of statsmodels’ fdr_tsbky, but never below p', () => {
    const expected = [0.0063, 0.0504, 0.0504, 0.01575, 0.6, 0.0504, 0.2, 0.0945];
    expect(qValues([0.001, 0.04, 0.03, 0.005, 0.6, 0.04, 0.2, 0.09])).toEqual(
      expected.map((q) => expect.closeTo(q, 9)),
    );
  });

  test('lagged correlations are those of scipy.stats.pearsonr, over ten years at least', () => {
    const yearly = (values) => new Map(values.map((value, i) => [2000 + i, value]));
    const topic = yearly([1, 3, 2, 5, 4, 7, 5, 9, 6, 10, 9, 13, 10, 14]);
    const cited = yearly([0, 1, 2, 4, 2, 7, 5, 8, 7, 12, 7, 12, 12, 17]);
    expect(bestLag(topic, cited, false)).toMatchObject({ lag: 2, years: 12, r: expect.closeTo(0.9908249256, 9) });
    expect(bestLag(topic, cited, true)).toMatchObject({ lag: 2, r: expect.closeTo(0.950014235, 9) });
    expect(bestLag(topic, cited, true).lags.map(({ lag }) => lag)).toEqual(range(9, -4));
    expect(bestLag(topic, yearly(range(9)), false)).toBeNull();
    expect(bestLag(topic, yearly(range(14)), true)).toBeNull();
  });
});

describe('emerging', () => {
  const years = range(40, 1900);
  const noise = (persistence, size, random) => drifting(40, persistence, random).map((value) => Math.exp(size * value));
  const anyEmerges = async (...given) => (await courses(...given)).some(({ emerging }) => emerging);

  test('at most one run in ten flags any of 20 series whose authors differ, and whose years do not', async () => {
    // Each author writes four years running.
    const authors = range(40).map((i) => i >> 2);
    const ofAuthors = (random) => {
      const own = noise(0, 0.4, random);
      return noise(0, 0.1, random).map((value, i) => value * own[authors[i]]);
    };
    const flagged = await shareOfRuns(100, (random) =>
      anyEmerges(
        years,
        range(20).map(() => ofAuthors(random)),
        authors,
      ),
    );
    expect(flagged).toBeLessThanOrEqual(0.1);
  });

  test('random walks are steady in at most one case in twenty, and four in five doublings are', async () => {
    const isSteady = async (shares) => (await courses(years, [shares]))[0].steady;
    const walk = (random, level = 0) => range(40).map(() => Math.exp((level += 0.1 * normal(random))));
    expect(await shareOfRuns(400, (random) => isSteady(walk(random)))).toBeLessThanOrEqual(0.05);
    const doubling = (random) => noise(0, 0.1, random).map((share, i) => share * (1 + i / 39));
    expect(await shareOfRuns(50, (random) => isSteady(doubling(random)))).toBeGreaterThanOrEqual(0.8);
  });

  test('a spike does not date a rise, one book makes none, and nothing emerges with a slope of 0', async () => {
    const random = seededRandom(3);
    const shapes = [(i) => (i < 10 ? 0.1 : i === 33 ? 20 : 3 + i / 40), (i) => (i === 39 ? 50 : 1 + i / 200)];
    const [early, oneBook, late] = await courses(years, [
      ...shapes.map((shape) => range(40).map((i) => shape(i) * Math.exp(0.1 * normal(random)))),
      range(40).map((i) => (i < 32 ? 0 : i)),
    ]);
    expect(early.began).toBe(1910);
    expect(oneBook).toMatchObject({ verdict: 'no clear trend', began: null });
    expect(late).toMatchObject({ slope: 0, emerging: false, verdict: 'appeared late', began: 1932 });
  });

  test.each([
    [0, 0.15],
    [0.6, 0.1],
  ])(
    'four in five doublings are found among 20 series, with persistence %d and noise %d',
    async (persistence, size) => {
      const found = await shareOfRuns(50, async (random) => {
        const shares = range(20).map(() => noise(persistence, size, random));
        shares[0] = shares[0].map((share, i) => share * (1 + i / 39));
        return (await courses(years, shares))[0].emerging;
      });
      expect(found).toBeGreaterThanOrEqual(0.8);
    },
  );

  test('a corpus that grows does not make rare topics emerge', async () => {
    const crowded = years.flatMap((year, i) => range(Math.ceil(1.11 ** i)).map(() => year));
    const rare = (random) => crowded.map(() => (random() < 0.02 ? 0.5 : 0.001 * random()));
    expect(
      await shareOfRuns(20, (random) =>
        anyEmerges(
          crowded,
          range(10).map(() => rare(random)),
        ),
      ),
    ).toBeLessThanOrEqual(0.1);
  });

  test('a series that never changes has no trend, whatever the size of its years', async () => {
    const crowded = years.flatMap((year, i) => range(i + 1).map(() => year));
    const [course] = await courses(crowded, [crowded.map(() => 0.1)]);
    expect(course).toMatchObject({ tau: 0, p: 1, q: 1, slope: 0, verdict: 'no clear trend', began: null });
  });

  test('a rise is dated, and a rise and fall is recognised', async () => {
    const random = seededRandom(1);
    const shapes = [
      (i) => 1 + Math.max(0, i - 15) / 5,
      (i) => 1 + Math.max(0, 4 - Math.abs(i - 22) / 2),
      (i) => 5 - i / 10,
    ];
    const [late, hump, fall] = await courses(
      years,
      shapes.map((shape) => range(40).map((i) => shape(i) + 0.15 * normal(random))),
    );
    expect([late.verdict, hump.verdict, fall.verdict]).toEqual(['emerging', 'rose and fell', 'declining']);
    expect(Math.abs(late.began - 1916)).toBeLessThanOrEqual(1);
    expect(Math.abs(hump.began - 1915)).toBeLessThanOrEqual(1);
    expect([late.peaked, hump.peaked]).toEqual([null, 1922]);
  });
});

describe('lead and lag', () => {
  const rising = (values, first = 1980) => new Map(values.map((value, i) => [first + i, value + i / 3]));

  test('a planted lead is found, and is positive', () => {
    const random = seededRandom(2);
    const signal = drifting(35, 0.4, random);
    const best = bestLag(
      rising(signal),
      rising(
        signal.map((value) => value + 0.5 * normal(random)),
        1984,
      ),
      true,
    );
    expect(best.lag).toBe(4);
    expect(best.p).toBeLessThan(0.001);
    expect(relationOf(best, best.p)).toBe('leads');
  });

  test('a topic does not lead where it could not be tried behind', () => {
    const signal = drifting(12, 0, seededRandom(2));
    const best = bestLag(rising(signal), rising([...signal, ...signal], 1984), true);
    expect([best.lag, relationOf(best, best.p)]).toEqual([4, null]);
  });

  test.each([0, 0.7])('unrelated rising series of persistence %d are seldom significant', async (persistence) => {
    const flagged = await shareOfRuns(
      200,
      (random) =>
        bestLag(rising(drifting(35, persistence, random)), rising(drifting(35, persistence, random)), true).p < 0.05,
    );
    expect(flagged).toBeLessThanOrEqual(0.08);
  });

  test('nor is a work that is seldom cited, against a topic that has a few high years', async () => {
    const yearly = (value) => new Map(range(30, 1980).map((year) => [year, value()]));
    const flagged = await shareOfRuns(200, (random) => {
      const [topic, cited] = [yearly(() => Math.exp(2 * normal(random))), yearly(() => Number(random() < 0.1))];
      return bestLag(topic, cited, true)?.p < 0.05;
    });
    expect(flagged).toBeLessThanOrEqual(0.05);
  });
});

describe('periods', () => {
  test('are years unless the works are sparse', () => {
    expect(periodWidth([1500, ...range(30, 1900).filter((year) => year % 7)])).toBe(1);
    expect(periodWidth(range(40).map((i) => 1700 + 5 * i))).toBe(5);
    expect(periodWidth([1700, 1750, 1800, 1850])).toBe(1);
  });

  test('stand at the mean year of their works, and skip the year 0', () => {
    expect(periodsOf([-5, -1, 1, 3, 41, 49], 10)).toEqual([
      { year: -5, first: -11, last: -2, members: [0] },
      { year: 1, first: -1, last: 9, members: [1, 2, 3] },
      { year: 45, first: 40, last: 49, members: [4, 5] },
    ]);
  });
});
