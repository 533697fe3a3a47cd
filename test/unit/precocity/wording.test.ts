import { mean, sampleCorrelation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { filesOf, ordinaryWorks, themeWord, writer } from '../../support/changing-corpus';
import { engineOn, folderOf } from '../../support/corpus';

const reportOn = (works, settings = {}) =>
  engineOn(folderOf(filesOf(works)), settings).call('precocityReport', { representation: 'perplexity' });
const scoresOf = ({ works }) => works.toSorted((a, b) => a.id.localeCompare(b.id)).map(({ precocity }) => precocity);
/** Not 1 even for the same words, since samples follow the texts' digests. */
const agreement = (a, b) => sampleCorrelation(scoresOf(a), scoresOf(b));

const pen = writer(7);
const ordinary = ordinaryWorks(pen);
const early = { id: 'early', year: 1933, text: pen.text(1945, 300) };
const plain = await reportOn([...ordinary, early]);

test('every work with a past and a future is scored, with the years that it had', () => {
  expect(plain.unscored.map(({ year }) => year)).toEqual([1900, 1900, 1970, 1970]);
  const { past, future } = plain.works.find(({ year }) => year === 1903);
  expect([past, future]).toEqual([
    { from: 1900, to: 1902 },
    { from: 1904, to: 1923 },
  ]);
});

test('each rank has a range, which is narrow for a clear leader, and the seed changes nothing', async () => {
  for (const { rank, rankRange } of plain.works) expect(rankRange[0] <= rank && rank <= rankRange[1]).toBe(true);
  const widthAt = (place) => plain.works[place].rankRange[1] - plain.works[place].rankRange[0];
  expect([plain.works[0].id, widthAt(0) < 3, widthAt(70) > 10]).toEqual(['early', true, true]);
  expect((await reportOn([...ordinary, early], { 'lectio.seed': 9 })).works).toEqual(plain.works);
});

test('a reason is a phrase with its rates among other authors, as a count finds them', async () => {
  const adding = (work, times) => ({ ...work, text: `${work.text}${' The balance of payments fell.'.repeat(times)}` });
  const coiner = adding({ id: 'coiner', year: 1935, text: pen.text(1935, 300) }, 3);
  const works = ordinary.map((work, i) => {
    const usual = { ...work, text: `${pen.text(work.year, 20)} Payments fell. A fell balance. ${work.text}` };
    return work.year > 1935 || i === 60
      ? { ...usual, text: usual.text.replace('A fell', 'The balance of payments is a fell') }
      : usual;
  });
  const engine = engineOn(folderOf(filesOf([...works, coiner])));
  const { ahead, passages } = await engine.call('precocityProfile', { id: 'coiner', representation: 'perplexity' });
  const rate = (from, to) => {
    const text = works.flatMap((work) => (work.year >= from && work.year <= to ? work.text : [])).join(' ');
    return (1e6 * text.match(/balance of payments/g).length) / text.split(' ').length;
  };
  const reason = { phrase: 'balance of payments', uses: 3, change: '39× as common later' };
  expect(ahead[0]).toEqual({
    ...reason,
    earlier: expect.closeTo(rate(1915, 1934)),
    later: expect.closeTo(rate(1936, 1955)),
  });
  expect(passages[0].phrases.concat(ahead)).toContainEqual(expect.objectContaining(reason));
});

/** The reasons of a work of 1935 that has `own` in it, where all later works have `later`. */
async function reasonsWith(own, later) {
  const adding = (work, words) => ({ ...work, text: `${work.text} ${words} ${pen.text(work.year, 20)}` });
  const coiner = adding({ id: 'coiner', year: 1935, text: pen.text(1935, 300) }, own);
  const works = ordinary.map((work) => (work.year > 1935 ? adding(work, later) : work));
  return (await engineOn(folderOf(filesOf([...works, coiner]))).call('precocityProfile', { id: 'coiner' })).ahead;
}

test('a piece of a rising phrase is no reason, nor is its plural; it is spelt as the text mostly spells it', async () => {
  const own = `A Cold War. ${'The cold war games. The cold wars. '.repeat(3)}`;
  const reasons = await reasonsWith(own, 'Cold war games. The cold war. Cold wars.');
  expect(reasons.map(({ phrase }) => phrase).filter((phrase) => /war/i.test(phrase))).toEqual(['cold war']);
});

test('a heroine’s name is not counted as the word that it also is', async () => {
  const reasons = await reasonsWith('It was a rose. '.repeat(5) + 'It was Rose. '.repeat(20), 'It was a rose.');
  expect(reasons).toContainEqual(expect.objectContaining({ phrase: 'rose', uses: 5 }));
});

test('a change of transcription is no change of wording', async () => {
  const words = 'such those basket listen master castle insist resume desire absent person reason custom system'.split(
    ' ',
  );
  const works = [...ordinary, early].map((work) => ({
    ...work,
    text: work.text.replaceAll('.', () => ` ${words[pen.below(words.length)]}.`),
  }));
  const withLongS = works.map((work) => ({
    ...work,
    text: work.year < 1940 ? work.text.replace(/s\B/g, 'f') : work.text,
  }));
  expect(agreement(await reportOn(withLongS), await reportOn(works))).toBeGreaterThan(0.99);
});

test('a publisher’s notice takes part in nothing', async () => {
  const noticed = [...ordinary, early].map((work, i) => ({
    ...work,
    text: `${work.text}${work.year > 1935 || i % 9 === 0 ? ` © ${work.year} Elsevier Ltd. All rights reserved.` : ''}`,
  }));
  const report = await reportOn(noticed);
  expect(JSON.stringify(report.works)).not.toMatch(/elsevier|reserved/i);
  expect(agreement(report, plain)).toBeGreaterThan(0.99);
});

/** Half of its sentences are about something that belongs to no time. */
const withBattles = (year) =>
  pen
    .text(year, 300)
    .split(' ')
    .map((word, i) => (i % 20 < 10 && i % 10 && i % 10 < 9 ? themeWord(15, pen.below(25)) : word))
    .join(' ');
const standingOf = ({ works }, pattern) =>
  mean(works.flatMap(({ id, standing }) => (pattern.test(id) ? standing : [])));

test('one prolific later author does not make those who resemble them precocious', async () => {
  const prolific = Array.from({ length: 60 }, (_, i) => ({
    ...{ id: `prolific-${i}`, author: 'Tom Drum', year: 1936 + (i % 20) },
    text: withBattles(1936 + (i % 20)),
  }));
  const alike = Array.from({ length: 8 }, (_, i) => ({ id: `like-${i}`, year: 1935, text: withBattles(1935) }));
  const report = await reportOn([...ordinary, early, ...prolific, ...alike]);
  expect(report.works[0].id).toBe('early');
  expect(standingOf(report, /^like/)).toBeLessThan(1.5);
});

test.each([
  ['named in the metadata', 'war'],
  ['named nowhere', undefined],
])('a genre that grows does not lead: one %s', async (_, genre) => {
  const battles = ordinary
    .filter(({ year }) => pen.random() < (year - 1890) / 80)
    .map(({ id, year }) => ({ id: `battle-${id}`, year, genre, text: withBattles(year) }));
  const report = await reportOn([...ordinary, early, ...battles]);
  expect(report.works[0].id).toBe('early');
  expect(Math.abs(standingOf(report, /^battle/) - standingOf(report, /^work/))).toBeLessThan(genre ? 0.3 : 1);
});

test('a subcorpus is scored and regressed as if it were the corpus, and with no evidence there is no regression', async () => {
  const cited = ordinary.map((work, i) => ({
    ...work,
    id: `${i % 2 ? 'vast' : 'vis'}-${i}`,
    citations: pen.below(30),
  }));
  const filtered = await reportOn(cited, { 'lectio.subcorpus': ['id~vast'] });
  const alone = await reportOn(cited.filter(({ id }) => id.startsWith('vast')));
  expect(scoresOf(filtered)).toEqual(scoresOf(alone));
  expect(filtered).toMatchObject({
    hasEvidence: true,
    regression: { n: 69, r2: expect.closeTo(alone.regression.r2, 9) },
  });
  expect(plain).toMatchObject({ hasEvidence: false, regression: null });
});
