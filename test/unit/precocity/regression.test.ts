import { sampleRankCorrelation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { normalQuantile } from '../../../src/numeric/distributions';
import { seededRandom } from '../../../src/numeric/random';
import { rankGroups } from '../../../src/features/precocity/ranking/groups';
import { availableOutcomes, readOutcome } from '../../../src/features/precocity/regression/outcomes';
import { regress } from '../../../src/features/precocity/regression/regression';
import { zScores } from '../../../src/features/precocity/ranking/z-scores';
import { workScore } from '../../../src/features/precocity/ranking/work-scores';
import fixture from '../../fixtures/precocity/regression.json';

const rows = fixture.year.map((year, i) => ({
  author: `a${i % 13}`,
  year,
  precocity: fixture.precocity[i],
  novelty: fixture.novelty[i],
  outcome: Math.log1p(fixture.citations[i]),
}));

test('the regression equals that of statsmodels', () => {
  const { n, r2, r2DateOnly, plainP, terms } = regress(rows);
  const ours = [
    r2,
    r2DateOnly,
    plainP,
    ...['estimate', 'standardError', 'p'].flatMap((name) => terms.map((term) => term[name])),
  ];
  const theirs = [
    fixture.r2,
    fixture.r2DateOnly,
    fixture.p,
    ...fixture.estimates,
    ...fixture.standardErrors,
    ...fixture.ps,
  ];
  expect(n).toBe(40);
  theirs.forEach((value, i) => expect(ours[i] / value).toBeCloseTo(1, 6));
});

// compare_f_test in statsmodels: on the authors' means, and with a dummy for each period of five works.
test('p is the largest of the plain test, that among authors and that within periods', () => {
  const stronger = rows.map((row) => ({ ...row, outcome: row.outcome + 3 * row.precocity }));
  const by = (authors) => regress(stronger.map((row, i) => ({ ...row, author: `a${i % authors}` }))).p;
  expect([by(13), by(8), by(5)]).toEqual([expect.closeTo(0.010505607, 8), expect.closeTo(0.587219065, 8), null]);
  const bend = ({ year }) => Math.abs(year - 1980) / 3;
  const curved = rows.map((row, i) => ({
    ...row,
    author: `a${i}`,
    outcome: row.outcome + bend(row),
    novelty: row.novelty + bend(row),
  }));
  expect(regress(curved)).toMatchObject({
    plainP: expect.closeTo(7.7511444e-6, 12),
    p: expect.closeTo(0.006563852, 8),
  });
});

test('an outcome that belongs to the author, and not to the texts, is seldom significant', () => {
  const fits = Array.from({ length: 100 }, (_, run) => {
    const random = seededRandom(run);
    const works = Array.from({ length: 30 }, (_, author) => {
      const [ahead, fame] = [random(), random()];
      return Array.from({ length: 5 }, () => ({
        author: `a${author}`,
        year: 1900 + Math.floor(50 * random()),
        precocity: ahead + random() / 3,
        novelty: random(),
        outcome: fame + random() / 3,
      }));
    });
    return regress(works.flat());
  });
  expect(fits.filter(({ plainP }) => plainP < 0.05).length).toBeGreaterThan(25);
  expect(fits.filter(({ p }) => p < 0.05).length).toBeLessThanOrEqual(10);
});

test('there is no regression of too few works, of one year, or of an outcome that never varies', () => {
  expect(regress(rows.slice(0, 9))).toBeNull();
  expect(regress(rows.map((row) => ({ ...row, year: 1970 })))).toBeNull();
  expect(regress(rows.map((row) => ({ ...row, outcome: 1 })))).toBeNull();
  expect(regress(rows.map((row) => ({ ...row, novelty: 2 * row.precocity })))).toBeNull();
});

const worksWith = (column, cells) =>
  cells.map((cell, i) => ({ id: `w${i}`, year: 1900, birth: null, columns: { [column]: cell } }));

test.each([
  [
    'citations',
    ['0', '1,234', '1.234', '1 234', '7.0', 'NA', ''],
    [0, 1234, 1234, 1234, 7, null, null].map((n) => n && Math.log1p(n)),
  ],
  ['cited by', ['0', '1'], [0, Math.LN2]],
  ['discussed', ['Yes', 'no', 'TRUE', '0', 'n/a'], [1, 0, 1, 0, null]],
  ['price', ['3,5', '1.200,25', '−2'], [3.5, 1200.25, -2]],
  ['price', ['3.5', '1,200'], [3.5, 1200]],
])('the column %s with %j', (column, cells, values) => {
  expect(readOutcome(worksWith(column, cells), column.toUpperCase()).values).toEqual(values);
});

test('a cell that cannot be read is named, and its column is not offered', () => {
  expect(() => readOutcome(worksWith('citations', ['3', 'many']), 'citations')).toThrow(/“many” for w1/);
  expect(() => readOutcome(worksWith('price', ['3', '1,200']), 'price')).toThrow(/“1,200” for w1/);
  expect(() => readOutcome(worksWith('price', ['3', '4']), 'prize')).toThrow(/no column “prize”. Try price/);
  expect(availableOutcomes(worksWith('party', ['Whig', 'Tory']))).toEqual([]);
});

test('age allows for there being no year 0, and leaves out what is long posthumous', () => {
  const works = [
    [1900, 1870],
    [8, -43],
    [1900, 1750],
    [1900, null],
  ].map(([year, birth]) => ({ id: '', year, birth, columns: {} }));
  expect(readOutcome(works, 'age').values).toEqual([30, 50, null, null]);
});

const scoreOf = (values, rule = 'top quarter') => {
  const precocity = Float64Array.from(values);
  return workScore(
    { precocity, novelty: precocity.map((value) => 10 * value), transience: precocity },
    [...values.keys()],
    rule,
  );
};

test('a work’s score is the mean of its top quarter, rounded up, and its novelty is theirs', () => {
  expect(scoreOf([1, 5, 2, 4, 3])).toMatchObject({ precocity: 4.5, novelty: 45 });
  expect(scoreOf([1, 5, 2, 4]).precocity).toBe(5);
  expect(scoreOf([1, 5, 2, 4], 'all passages').precocity).toBe(3);
});

test.each([100, 400, 2000])(
  'among %i works of pure noise the raw score follows length and date, and the standing neither',
  (count) => {
    for (let seed = 0; seed < 5; seed++) {
      const random = seededRandom(seed);
      const works = Array.from({ length: count }, () => {
        const [year, words] = [1900 + Math.floor(60 * random()), Math.floor(200 * 100 ** random())];
        const values = Array.from(
          { length: Math.max(1, Math.floor(words / 512)) },
          () => normalQuantile(random()) + year / 40,
        );
        return { ...scoreOf(values), year, words };
      });
      const follows = (values, name) =>
        Math.abs(
          sampleRankCorrelation(
            values,
            works.map((work) => work[name]),
          ),
        );
      const [raw, fair] = [works.map(({ precocity }) => precocity), zScores(works, 'top quarter')];
      expect(Math.min(follows(raw, 'words'), follows(raw, 'year'))).toBeGreaterThan(0.25);
      expect(follows(fair, 'words')).toBeLessThan(0.1);
      expect(follows(fair, 'year')).toBeLessThan(0.15);
    }
  },
);

test('an author’s z-scores are means over works, and one lucky work does not lead', () => {
  const works = [
    ['lucky', 3, 1, 2],
    ['steady', 2.5, -1, 0],
    ['steady', 2.5, 1, 0],
    ['steady', 2.5, -1, 2],
  ].map(([name, zScore, precocity, citations]) => ({ name, zScore, precocity, citations }));
  expect(rankGroups(works, ({ name }) => [name])).toMatchObject([
    { name: 'steady', works: 3, standing: 1.25, precocityZ: -1 / 3, citationsZ: expect.closeTo(-1 / 3) },
    { name: 'lucky', works: 1, standing: 0.75, precocityZ: 1, citationsZ: 1 },
  ]);
});
