// How often "emerging" and "steady" are false alarms, and how often they find a planted doubling.
// CACHE names a folder in which to keep the indexes.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { shuffle } from 'simple-statistics';
import { loadSource } from './published/source.mjs';

const [YEARS, SERIES, RUNS, SHUFFLES] = [40, 20, 200, 100];
const scratch = process.env.CACHE ?? mkdtempSync(join(tmpdir(), 'lectio-trends-'));
const lectio = await loadSource(scratch, [
  ...['statistics/verdicts', 'statistics/periods', 'timeline'].map((name) => `features/trends/${name}`),
  ...['context/workspace', 'context/call', 'base/job', 'models/topics/model', 'numeric/random'],
  '../test/support/themes',
]);
const { trendsOf, periodsOf, seededRandom, drifting, normal } = lectio;

const range = (count) => Array.from({ length: count }, (_, i) => i);
const percent = (all, test) => `${((100 * all.filter(test).length) / all.length).toFixed(1)}%`;
const VERDICTS = {
  emerging: ({ emerging }) => emerging,
  steady: ({ steady }) => steady,
  'plain test': ({ tau, p }) => tau > 0 && p < 0.05,
};
/** The share of the runs in which any series gets each verdict. */
const flagged = (runs) =>
  Object.fromEntries(Object.entries(VERDICTS).map(([name, test]) => [name, percent(runs, (all) => all.some(test))]));
const eachAlone = (runs) => runs.flat().map((series) => [series]);
const planted = (runs) => runs.map(([first]) => [first]);
const courses = (years, authors, shares, width = 1) =>
  trendsOf({ years, authors, periods: periodsOf(years, width) }, shares, async () => {});

/** One work a year, and one author for every `worksEach` years running. */
async function simulated(series, { years = YEARS, worksEach = 1, runs = RUNS } = {}) {
  const all = [];
  const authors = range(years).map((i) => Math.floor(i / worksEach));
  for (let run = 0; run < runs; run++) {
    const random = seededRandom(run, 1);
    const shares = range(SERIES).map((index) => series(random, years, index));
    all.push(
      await courses(
        range(years).map((i) => 1700 + i),
        authors,
        shares,
      ),
    );
  }
  return all;
}

const noisy =
  (persistence, size, growth = 0) =>
  (random, years, index) =>
    drifting(years, persistence, random).map(
      (value, i) => Math.exp(size * value) * (1 + (index ? 0 : (growth * i) / (years - 1))),
    );

const walk = (noise) => (random, years) => {
  let level = 0;
  return range(years).map(() => Math.exp((level += 0.1 * normal(random)) + noise * normal(random)));
};

const ofAuthors = (random, years) => {
  const own = noisy(0, 0.4)(random, years);
  return noisy(0, 0.1)(random, years).map((value, i) => value * own[i >> 2]);
};

/** Each author keeps their own books and their spacing, and takes another author's place in time. */
async function withYearsShuffled(name) {
  const roots = [resolve(process.argv[2], name)];
  const workspace = new lectio.Workspace({
    roots,
    settings: {},
    distFolder: resolve('dist'),
    indexFolder: join(scratch, name),
  });
  const call = new lectio.Call(workspace, new lectio.Job());
  const { works, shares } = await lectio.topicShares(
    await lectio.topicModel(call),
    (await lectio.datedWorks(call, {})).works,
  );
  const { years, authors, periodYears } = lectio.timelineOf(works);
  const debuts = [];
  authors.forEach((author, work) => (debuts[author] ??= years[work]));
  const [byWork, byAuthor] = [[], []];
  for (let run = 0; run < SHUFFLES; run++) {
    byWork.push(await courses(shuffle(years, seededRandom(run, 2)), authors, shares, periodYears));
    const moved = shuffle(debuts, seededRandom(run, 3));
    const shifted = years.map((year, work) => year - debuts[authors[work]] + moved[authors[work]]);
    byAuthor.push(await courses(shifted, authors, shares, periodYears));
  }
  return {
    [`${name}, years shuffled: runs with any`]: flagged(byWork),
    [`${name}, authors shuffled in time: runs with any`]: flagged(byAuthor),
  };
}

try {
  const rows = {
    'no trend: runs with any': flagged(await simulated(noisy(0, 0.2))),
    'no trend, authors differ: runs with any': flagged(await simulated(ofAuthors, { worksEach: 4 })),
    'no trend, persistence 0.8: series': flagged(eachAlone(await simulated(noisy(0.8, 0.2)))),
  };
  for (const [years, noise] of [
    [15, 0],
    [40, 0],
    [40, 0.2],
    [150, 0.2],
  ]) {
    const runs = await simulated(walk(noise), { years, runs: 50 });
    rows[`random walk, ${years} years, noise ${noise}: series`] = flagged(eachAlone(runs));
  }
  for (const [persistence, noise] of [
    [0, 0.15],
    [0, 0.25],
    [0.5, 0.1],
    [0.5, 0.25],
  ]) {
    const runs = await simulated(noisy(persistence, noise, 1), { runs: 100 });
    rows[`doubling, persistence ${persistence}, noise ${noise}: found`] = flagged(planted(runs));
  }
  console.table({ ...rows, ...(await withYearsShuffled('vis')), ...(await withYearsShuffled('novels')) });
} finally {
  if (!process.env.CACHE) rmSync(scratch, { recursive: true, force: true });
}
