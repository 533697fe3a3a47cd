import { sampleRankCorrelation, shuffle } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { filesOf, ordinaryWorks, themeWord, writer } from '../../support/changing-corpus';
import { engineOn, folderOf, writeFiles } from '../../support/corpus';

const settings = { 'lectio.topics.count': 12 };
const iterations = 60;

const pen = writer(1);
const planted = engineOn(
  folderOf(
    filesOf([
      ...ordinaryWorks(pen),
      { id: 'early', year: 1933, text: pen.text(1949, 300) },
      { id: 'laggard', year: 1937, text: pen.text(1921, 300) },
    ]),
  ),
  settings,
);

// Works of mixed lengths, cited the more the further they are ahead.
const cited = ordinaryWorks(pen).map((work) => {
  const lead = pen.below(13) - 6;
  const text = pen.text(work.year + lead, [100, 300, 1100, 2100][pen.below(4)]);
  return { ...work, text, citations: Math.round(Math.exp(2 + lead / 4 + pen.random())) };
});
const years = shuffle(
  cited.map(({ year }) => year),
  pen.random,
);
const [dated, shuffled] = [cited, cited.map((work, i) => ({ ...work, year: years[i] }))].map((works) =>
  engineOn(folderOf(filesOf(works)), settings),
);

const long = (middle) => [pen.text(1929, 3100), middle, pen.text(1929, 3100)].join('\n\n');
const uneven = engineOn(
  folderOf(filesOf([...ordinaryWorks(pen, () => 1100), { id: 'long', year: 1935, text: long(pen.text(1951, 2100)) }])),
  settings,
);

const methods = ['topics', 'embeddings', 'perplexity'].flatMap((name) => [false, true].map((each) => [name, each]));

describe.each(methods)('by %s, as published: %s', (representation, published) => {
  test('an early adopter ranks first and a laggard last', async () => {
    const { works, window } = await planted.call('precocityReport', { representation, published, iterations });
    const byScore = works.toSorted((a, b) => b.precocity - a.precocity);
    expect(window).toBe(20);
    for (const order of [works, byScore]) expect([order[0].id, order.at(-1).id]).toEqual(['early', 'laggard']);
  });

  if (published) return;

  test('true years explain citations; shuffled years show nothing, and rank does not follow length', async () => {
    const real = await dated.call('precocityReport', { representation, published, iterations });
    expect(real.regression.r2 - real.regression.r2DateOnly).toBeGreaterThan(0.5);
    const { works, regression } = await shuffled.call('precocityReport', {
      representation,
      published,
      iterations,
      window: 10,
    });
    expect(regression.p).toBeGreaterThan(0.01);
    const column = (name) => works.map((work) => work[name]);
    // By chance it has a standard error of 0.085.
    expect(Math.abs(sampleRankCorrelation(column('rank'), column('words')))).toBeLessThan(0.2);
  });

  test('the top quarter finds a long work with a few planted passages, which the mean misses', async () => {
    const rankBy = async (workScore) =>
      (await uneven.call('precocityReport', { representation, published, iterations, workScore })).works.find(
        ({ id }) => id === 'long',
      ).rank;
    expect(await rankBy('top quarter')).toBeLessThanOrEqual(3);
    expect(await rankBy('all passages')).toBeGreaterThan(10);
  });
});

test.each(['topics', 'embeddings', 'perplexity'])(
  'heat by %s marks the planted passage, its sentences and its words',
  async (representation) => {
    const later = Array.from(
      { length: 25 },
      (_, n) => `Of ${[0, 1, 2, 3, 4, 5, 6, 7].map((k) => themeWord(8, (n + 3 * k) % 25)).join(' ')}.`,
    );
    const text = [pen.text(1935, 250), pen.text(1935, 50), later.join(' '), pen.text(1935, 100)].join('\n\n');
    const folder = folderOf(filesOf([...ordinaryWorks(writer(2)), { id: 'mixed', year: 1935, text }]));
    const engine = engineOn(folder, {
      ...settings,
      'lectio.precocity.representation': representation,
    });
    const { passages } = await engine.call('precocityHeat', { file: 'mixed.txt' });
    const heated = passages.at(-1);
    expect(heated.level).toBeGreaterThan(0);
    expect(heated.sentences.map(({ start }) => start.line)).toContain(4);
    const why = await engine.call('explainPrecocity', { ...heated, offset: 0 });
    expect(why.phrases.some(({ phrase }) => later.join().includes(phrase))).toBe(true);
    expect([why.earlier.date.year < 1935, why.later.date.year > 1935]).toEqual([true, true]);
    expect(why.themes.length > 0).toBe(representation === 'topics');
    expect((await engine.call('precocityHeat', { file: 'work-a.txt' })).reason).toMatch(
      /nothing by another author from before/,
    );
    const [{ phrase: first }] = why.phrases;
    writeFiles(folder, { '.lectio/stop-words.en.txt': first.split(' ')[0] });
    const { phrases } = await engine.call('explainPrecocity', { ...heated, offset: 0 });
    expect(phrases).not.toEqual([]);
    expect(phrases.map(({ phrase }) => phrase)).not.toContain(first);
  },
);

test('word counts take part by wording and themes, and the methods that need word order say so', async () => {
  const counted = ({ text, ...work }) => {
    const unigramCount = {};
    for (const word of text.toLowerCase().match(/\w+/g)) unigramCount[word] = (unigramCount[word] ?? 0) + 1;
    return JSON.stringify({ ...work, language: 'en', unigramCount });
  };
  const works = [...ordinaryWorks(writer(6)), { id: 'early', year: 1933, text: pen.text(1949, 300) }];
  const engine = engineOn(folderOf({ 'counts.jsonl': works.map(counted).join('\n') }), settings);
  const [heated] = (await engine.call('precocityHeat', { file: 'counts.jsonl', id: 'early' })).passages;
  expect(heated).toMatchObject({ level: 3, sentences: [] });
  expect((await engine.call('explainPrecocity', { ...heated, offset: 0 })).phrases).not.toEqual([]);
  for (const representation of ['topics', 'perplexity'])
    expect((await engine.call('precocityReport', { representation })).works[0].id).toBe('early');
  await expect(engine.call('precocityReport', { representation: 'embeddings' })).rejects.toThrow(/word counts/);
});

test.each(['perplexity', 'embeddings'])('the names of files do not change the scores by %s', async (representation) => {
  const own = writer(5);
  const works = ordinaryWorks(own, () => 200 + 10 * own.below(30)).slice(0, 40);
  const scores = async (all) => {
    const report = await engineOn(folderOf(filesOf(all))).call('precocityReport', { representation, window: 5 });
    return report.works.map(({ precocity }) => precocity).sort((a, b) => a - b);
  };
  const renamed = await scores(works.map((work, i) => ({ ...work, id: `w${99 - i}` })));
  expect(renamed).toEqual((await scores(works)).map((score) => expect.closeTo(score, 4)));
});
