import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shuffle } from 'simple-statistics';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/numeric/random';
import { Job } from '../../../src/base/job';
import { engineOn, folderOf, writeFiles } from '../../support/corpus';
import { prose, THEMES, themedFiles, themedTexts, topicOf } from '../../support/themes';

const FIVE = { 'lectio.topics.count': 5 };
const folder = folderOf(themedFiles());
const engine = engineOn(folder, FIVE);

test('the planted rise and fall are found, with the planted shares, and a missing year stays missing', async () => {
  const { topics } = await engine.call('trends', {});
  expect(Object.keys(THEMES).map((theme) => topicOf(topics, theme).verdict)).toEqual([
    'emerging',
    'declining',
    ...Array(3).fill('no clear trend'),
  ]);
  const planted = new Map(themedTexts().map(({ year, railway }) => [year, railway]));
  const { series } = topicOf(topics, 'railway');
  expect(series.map(({ year }) => year)).toEqual([...planted.keys()]);
  // The prior draws each text's shares a little towards the mean.
  for (const { year, share } of series) expect(Math.abs(share - planted.get(year))).toBeLessThan(0.05);
});

test('passages and selections lead to the topic and back', async () => {
  const { topics, model } = await engine.call('trends', {});
  const { id } = topicOf(topics, 'railway');
  const { passages } = await engine.call('topicPassages', { model, topic: id, first: 1870, last: 1870 });
  expect(passages.map(({ place }) => place.date.year)).toEqual([1870, 1870, 1870]);
  const marked = passages.flatMap(({ pieces }) => pieces.filter((_, at) => at % 2));
  expect(marked.length).toBeGreaterThan(30);
  expect(marked.filter((word) => !THEMES.railway.includes(word))).toEqual([]);

  const { themes } = await engine.call('selectionThemes', {
    selection: { text: 'The engine left the station and the tunnel for a chapel.' },
  });
  expect(themes[0]).toMatchObject({ id, here: ['engine', 'station', 'tunnel'], share: expect.closeTo(0.75, 1) });
  await expect(engine.call('selectionThemes', { selection: { text: 'and of the' } })).rejects.toThrow(/longer passage/);
  await expect(engine.call('topicPassages', { model: 'another', topic: id, first: 1870, last: 1870 })).rejects.toThrow(
    /learnt again/,
  );
});

test('typed words are counted in each work, and works are averaged', async () => {
  const { entries, absent } = await engine.call('wordTrends', {
    words: 'Steam, the steam, ste[a,e]m|zeppelin*, zeppelin',
  });
  const last = themedTexts().filter(({ year }) => year === 1879);
  const rates = last.map(({ text }) => (text.match(/steam/g)?.length ?? 0) / text.split(/\s+/).length);
  expect(entries[0].series.at(-1).share).toBeCloseTo((rates[0] + rates[1] + rates[2]) / 3, 12);
  expect(entries[1].occurrences).toBe(entries[0].occurrences);
  expect(entries[2]).toMatchObject({ spellings: [{ spelling: 'steam', occurrences: entries[0].occurrences }] });
  expect(absent).toEqual(['zeppelin']);
});

test('a filter shares the corpus’s topics unless it asks for its own', async () => {
  const { model } = await engine.call('trends', {});
  const filtered = { ...FIVE, 'lectio.subcorpus': ['year>=1865'] };
  expect(await engineOn(folder, filtered).call('trends', {})).toMatchObject({ model, works: 45 });
  const own = await engineOn(folder, { ...filtered, 'lectio.topics.ownModel': true }).call('trends', {});
  expect(own.sample.works).toBe(45);
});

test('the names and order of files change nothing', async () => {
  const renamed = themedTexts().map(({ year, text }, i) => [
    `Z${'zyx'[i % 3]}${'cab'[year % 3]}_Tale_${year}.txt`,
    text,
  ]);
  const other = await engineOn(folderOf(Object.fromEntries(renamed)), FIVE).call('trends', {});
  const { topics, model } = await engine.call('trends', {});
  expect(other.model).toBe(model);
  expect(other.topics.map(({ series }) => series)).toEqual(topics.map(({ series }) => series));
});

test('a new book is read with the old topics and counts once; a name follows its topic through retraining', async () => {
  const own = folderOf(themedFiles());
  const before = await engineOn(own, FIVE).call('trends', {});
  const railway = topicOf(before.topics, 'railway');
  await engineOn(own, FIVE).call('nameTopic', { model: before.model, topic: railway.id, name: ' Iron  roads ' });
  writeFiles(own, { 'Long_Book_1850.txt': prose('railway', 4000, seededRandom(1)) });

  const after = await engineOn(own, FIVE).call('trends', {});
  expect(after).toMatchObject({ model: before.model, stale: true });
  expect(after.topics[railway.id].name).toBe('Iron roads');
  expect(after.topics[railway.id].series[0].share).toBeCloseTo((3 * railway.series[0].share + 1) / 4, 1);

  const again = await engineOn(own, FIVE).call('trends', { retrain: true });
  expect(again.stale).toBe(false);
  const { id } = topicOf(again.topics, 'railway');
  expect(again.model).not.toBe(before.model);
  expect(again.topics.filter(({ name }) => name)).toMatchObject([{ id, name: 'Iron roads' }]);
  await engineOn(own, FIVE).call('nameTopic', { model: again.model, topic: id, name: '', was: 'Iron roads' });
  const unnamed = await engineOn(own, FIVE).call('topics', {});
  expect([unnamed.topics.filter(({ name }) => name), unnamed.earlierNames]).toEqual([[], []]);
});

test('an edit to the book that is most of a corpus keeps its topics', async () => {
  const book = Object.keys(THEMES)
    .map((theme) => prose(theme, 800, seededRandom(1)))
    .join('\n\n');
  const own = folderOf({ 'book.txt': book, 'note.txt': prose('sea', 40, seededRandom(2)) });
  const { model } = await engineOn(own, FIVE).call('topics', {});
  writeFiles(own, { 'book.txt': `${book} The end.` });
  expect(await engineOn(own, FIVE).call('topics', {})).toMatchObject({ model, stale: true });
});

test('a theme that one author has is marked as theirs, unless undated works have it too', async () => {
  const random = seededRandom(1);
  const files = Array.from({ length: 12 }, (_, i) => [
    `${['Lark', 'Moss', 'Nash', 'Pike'][i % 4]}_Tale_${1850 + i}.txt`,
    prose(i % 4 ? ['farm', 'law'][i % 3 ? 0 : 1] : 'sea', 120, random),
  ]);
  const topicsOf = async (all) =>
    (await engineOn(folderOf(Object.fromEntries(all)), { 'lectio.topics.count': 3 }).call('trends', {})).topics;
  const topics = await topicsOf(files);
  expect(topics.filter(({ owner }) => owner)).toEqual([topicOf(topics, 'sea')]);
  expect(topicOf(topics, 'sea').owner.name).toBe('Lark');
  const undated = ['Reed', 'Shaw', 'Tate', 'Vane'].map((name) => [`${name}.txt`, prose('sea', 120, random)]);
  expect(topicOf(await topicsOf([...files, ...undated]), 'sea').owner).toBeNull();
});

test('names saved in version 1 open, and survive a new name', async () => {
  const saved = readFileSync('test/fixtures/formats/topic-names-1.json', 'utf8');
  const own = folderOf({ ...themedFiles(), '.lectio/topic-names.json': saved });
  const named = engineOn(own, FIVE);
  const { topics } = await named.call('topics', {});
  expect(topicOf(topics, 'railway').name).toBe('Railways');
  await named.call('nameTopic', { topic: topicOf(topics, 'law').id, name: 'First' });
  expect(JSON.parse(readFileSync(join(own, '.lectio/topic-names.json'), 'utf8')).names).toMatchObject([
    JSON.parse(saved).names[0],
    { name: 'First' },
  ]);
});

test('ignored words leave the topics', async () => {
  const { topics } = await engineOn(folder, { ...FIVE, 'lectio.topics.ignoredWords': ['Steam, ENGINE'] }).call(
    'topics',
    {},
  );
  expect(topics.flatMap(({ words }) => words)).toContain('track');
  expect(topics.flatMap(({ words }) => words).filter((word) => /^(steam|engine|the)$/.test(word))).toEqual([]);
});

test('learning reports progress and can be cancelled', async () => {
  const controller = new AbortController();
  const job = new Job(
    controller.signal,
    ({ message, fraction }) => message === 'Learning topics' && fraction && controller.abort(),
  );
  await expect(engine.call('topics', { iterations: 1e6 }, job)).rejects.toThrow(/abort/);
});

test('an edition’s year counts only where the works’ own years are too few', async () => {
  const text = prose('sea', 120, seededRandom(1));
  const names = ['a', 'b', 'c', 'd'].map((name) => `${name}.txt`);
  const editions = {
    ...Object.fromEntries(names.map((name, i) => [name, `${text} ${'Ship. '.repeat(i)}`])),
    'metadata.csv': ['file,edition year', ...names.map((name, i) => `${name},${1990 + i}`)].join('\n'),
  };
  const mixed = await engineOn(folderOf({ ...themedFiles(), ...editions }), FIVE).call('trends', {});
  expect(mixed).toMatchObject({ works: 87, undated: 0, editionsLeftOut: 4, datedByEdition: 0 });
  expect(mixed.periods.at(-1).year).toBe(1879);
  const alone = await engineOn(folderOf(editions), FIVE).call('trends', {});
  expect(alone).toMatchObject({ works: 4, editionsLeftOut: 0, datedByEdition: 4 });
});

test('an edition’s year dates neither a passage behind a trend, nor a cited or citing work', async () => {
  const own = folderOf({
    ...themedFiles(),
    'old.txt': prose('railway', 400, seededRandom(1)),
    'metadata.csv': 'file,edition year\nold.txt,1870\n',
  });
  const lists = folderOf({
    'cited.csv': 'citing,citing_year,cited\na,1900,old.txt\n',
    'citing.csv': 'citing,cited\nold.txt,w\n',
  });
  const mixed = engineOn(own, FIVE);
  const { topics, periods } = await mixed.call('trends', {});
  const { works } = await mixed.call('topicPassages', {
    topic: topicOf(topics, 'railway').id,
    first: 1870,
    last: 1870,
  });
  expect(works).toBe(periods.find(({ year }) => year === 1870).works);
  const { items } = await mixed.call('citedWorks', { citations: join(lists, 'cited.csv'), typed: '' });
  expect(items).toMatchObject([{ id: 'old.txt', date: { year: 1870, kind: 'edition' } }]);
  await expect(mixed.call('leadAndLag', { citations: join(lists, 'citing.csv') })).rejects.toThrow(
    /year of this citation is not known/,
  );
});

test('cited works that the filter leaves out are marked, and come last', async () => {
  const list =
    'citing,citing_year,cited\na,1900,WriterA_Tale_1850.txt\nb,1900,WriterA_Tale_1850.txt\nc,1900,WriterA_Tale_1870.txt\n';
  const citations = join(folderOf({ 'cited.csv': list }), 'cited.csv');
  const filtered = engineOn(folder, { 'lectio.subcorpus': ['year>=1865'] });
  expect((await filtered.call('citedWorks', { citations, typed: '' })).items).toMatchObject([
    { id: 'WriterA_Tale_1870.txt', total: 1, isFilteredOut: false },
    { id: 'WriterA_Tale_1850.txt', total: 2, isFilteredOut: true },
  ]);
});

test('with the years shuffled, nothing emerges', async () => {
  const texts = themedTexts();
  const years = shuffle(
    texts.map(({ year }) => year),
    seededRandom(1),
  );
  const files = texts.map(({ text }, i) => [`Writer${'ABC'[i % 3]}_Tale${'i'.repeat(i)}_${years[i]}.txt`, text]);
  const { topics } = await engineOn(folderOf(Object.fromEntries(files)), FIVE).call('trends', {});
  expect(topics.map(({ verdict }) => verdict)).toEqual(Array(5).fill('no clear trend'));
});
