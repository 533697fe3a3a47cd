import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../src/numeric/random';
import { significantNeighbours, temporalDisparity } from '../../../src/features/style/authors/disparity';
import { erasOf } from '../../../src/features/style/authors/eras';
import { engineOn, folderOf } from '../../support/corpus';
import { habitsOf, inventedCorpus, NAMES, prose, yearOf } from '../../support/styles';

const corpus = inventedCorpus();
const report = (files, settings = {}) => engineOn(folderOf(files), settings).call('styleOfAuthors', {});

describe('style and time', () => {
  it('finds a planted fashion, and nothing once the years are shuffled', async () => {
    const { disparity, authors } = await report(corpus);
    expect(disparity.p).toBeLessThan(0.01);
    expect(authors.every(({ yearFrom }) => yearFrom === 'works')).toBe(true);
    const shuffled = await report(
      inventedCorpus(3000, (author) => yearOf([4, 9, 1, 7, 11, 2, 6, 0, 10, 3, 8, 5][author])),
    );
    expect(shuffled.disparity.p).toBeGreaterThan(0.2);
  });

  it('rejects about one in twenty of random datings', () => {
    const random = seededRandom(3);
    const neighbours = Array.from({ length: 30 }, (_, author) => [(author + 1) % 30]);
    const tests = Array.from({ length: 200 }, () =>
      temporalDisparity(
        neighbours,
        neighbours.map(() => 300 * random()),
        random,
      ),
    );
    const rejected = tests.filter(({ p }) => p < 0.05).length;
    expect(rejected).toBeGreaterThan(2);
    expect(rejected).toBeLessThan(20);
  });

  // (x > numpy.quantile(x, 0.998)).sum() for x = arange(authors - 1)
  it.each([
    [2, 1],
    [136, 1],
    [502, 1],
    [503, 2],
    [537, 2],
    [1200, 3],
  ])('gives each of %i authors %i neighbours', (authors, count) => {
    const row = Float64Array.from({ length: authors }, (_, index) => index);
    expect(significantNeighbours([row], authors)[0]).toHaveLength(count);
  });

  it('says what is missing when there are no dates', async () => {
    const { disparity, authors } = await report(inventedCorpus(500, () => ''));
    expect(disparity).toMatch(/at least 4 authors with dates.*metadata\.csv/);
    expect(authors.map(({ year }) => year)).toEqual(NAMES.map(() => null));
  });
});

describe('who counts as an author', () => {
  it('pools neither anonymous works nor joint ones', async () => {
    const text = prose(habitsOf(50), 500, 1);
    const rows = 'a.txt,A,Anonymous,1800,en\nb.txt,B,,1800,en\nc.txt,C,Abel; Birch,1800,en\nd.txt,D,Brief,1800,en\n';
    const extra = { 'a.txt': text, 'b.txt': text, 'c.txt': text, 'd.txt': 'So it is.' };
    const { authors, works, passedOver } = await report({
      ...corpus,
      ...extra,
      'metadata.csv': corpus['metadata.csv'] + rows,
    });
    expect(authors.map(({ id, works }) => [id, works])).toEqual(NAMES.map((name) => [name, 3]));
    expect(works).toEqual({ all: 40, anonymous: 2, joint: 1 });
    expect(passedOver.map(({ id }) => id)).toEqual(['Brief']);
  });

  it('makes a short text neither odd nor typical', async () => {
    const meanDistance = async (words) => {
      const files = { 'metadata.csv': 'file,author,year,language\n' };
      for (let author = 0; author < 40; author++) {
        files[`${author}.txt`] = prose(habitsOf(author), author < 10 ? words : 8000, author);
        files['metadata.csv'] +=
          `${author}.txt,${NAMES[author % 10]}${'aeiu'[Math.floor(author / 10)]},${1800 + author},en\n`;
      }
      const { similarities: rows } = await engineOn(folderOf(files)).call('styleSimilarities', {});
      const distances = rows
        .slice(10)
        .flatMap((row) => row.slice(0, 10).map((similarity) => -0.5 * Math.log(similarity)));
      return distances.reduce((sum, each) => sum + each) / distances.length;
    };
    expect(Math.abs((await meanDistance(200)) / (await meanDistance(8000)) - 1)).toBeLessThan(0.1);
  });
});

describe('content-free words', () => {
  it('takes the scholar’s list however it is typed, for its own language only', async () => {
    const own = await report(corpus, { 'lectio.style.words': { en: '# mine\r\nThe, an;this\t“that” the zebra' } });
    expect(own.contentFree).toEqual({ words: ['The', 'an', 'this', 'that'], source: 'own' });
    expect((await report(corpus, { 'lectio.style.words': { la: 'et in' } })).contentFree.source).toBe('built-in');
    await expect(report(corpus, { 'lectio.style.words': { en: 'zebra' } })).rejects.toThrow(/Check your list/);
  });

  it.each([
    ['la', 'Vel arma VEL virum, sive Troiae iam. ', ['vel', 'sive', 'iam'], 'built-in'],
    ['grc', 'ὁ δὲ λόγος καὶ τῷ θεῷ. ', ['ὁ', 'τῷ', 'καί', 'δέ'], 'built-in'],
    ['de', 'der Hund und der Mond und der. ', ['der', 'und', 'hund', 'mond'], 'commonest'],
  ])('has words for %s', async (language, text, words, source) => {
    const metadata = `file,author,language\na.txt,Abel,${language}\nb.txt,Birch,${language}\n`;
    const { contentFree } = await report({
      'a.txt': text.repeat(30),
      'b.txt': text.repeat(40),
      'metadata.csv': metadata,
    });
    expect(contentFree).toEqual({ words, source });
  });
});

describe('eras', () => {
  it.each([
    ['1784-1829', 1784, 1829],
    ['1784 – 1829', 1784, 1829],
    ['1850–99', 1850, 1899],
    ['1900 to 2100', 1900, 2100],
    ['100–50 BCE', -100, -50],
    ['100 BC-AD 14', -100, 14],
    ['-100--50', -100, -50],
  ])('reads %s', (text, from, to) => expect(erasOf(text, [])).toEqual([{ from, to }]));

  it.each(['1829-1784', '1800', 'Victorian'])('refuses %s', (text) =>
    expect(() => erasOf(text, [])).toThrow(/not a span of years/),
  );

  it('divides authors evenly, leaving none out', () => {
    const years = Array.from({ length: 24 }, (_, author) => 1800.5 + author * author);
    expect(erasOf('automatic', years)).toEqual([
      { from: 1800, to: 1943 },
      { from: 1944, to: 2329 },
    ]);
  });
});

it('counts a translation under its translator, and not at the date of its author', async () => {
  const files = inventedCorpus(200);
  const rows = files['metadata.csv'].trim().split('\n');
  const added = (row) => (row.startsWith('Abel-0') ? ',Tom Reed,1600,1660' : ',,,');
  files['metadata.csv'] = [`${rows[0]},translator,birth,death`, ...rows.slice(1).map((row) => row + added(row))].join(
    '\n',
  );
  const { authors } = await engineOn(folderOf(files)).call('styleOfAuthors', {});
  expect(authors.find(({ name }) => name === 'Tom Reed (translator)')).toMatchObject({ works: 1, yearFrom: 'works' });
  expect(authors.find(({ name }) => name === 'Abel').works).toBe(2);
});
