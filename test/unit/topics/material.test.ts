import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/numeric/random';
import { Job } from '../../../src/base/job';
import { chunksOfAtLeast, chunksOfAtMost } from '../../../src/models/topics/chunks';
import { generalWords } from '../../../src/models/topics/general-words';
import { evenSample } from '../../../src/models/topics/sample';
import { trainingSet } from '../../../src/models/topics/training-set';
import { corpusOf } from '../../support/corpus';
import { prose } from '../../support/themes';

test('chunks end at sentences, and a remainder joins the last', async () => {
  // Sentences of twelve words.
  const files = {
    'long.txt': prose('sea', 600, seededRandom(1)),
    'short.txt': prose('sea', 8, seededRandom(1)),
    'stream.txt': 'the sea and '.repeat(1000),
  };
  const [long, short, stream] = (await corpusOf(files)).documents;
  expect([...chunksOfAtLeast(long)]).toEqual([0, 516, 1032, 1800]);
  expect([...chunksOfAtMost(long, 512)]).toEqual([0, 504, 1008, 1512, 1800]);
  expect([...chunksOfAtLeast(short)]).toEqual([0, 24]);
  expect([...chunksOfAtMost(short, 8)]).toEqual([0, 8, 12, 20, 24]);
  expect(chunksOfAtLeast(stream).length - 1).toBe(5);
});

const work = (year, words, i) => ({ date: { year }, words, documents: [{ stored: { digest: `${year} ${i}` } }] });
const taken = (portions, test) =>
  portions.reduce((sum, { work, fraction }) => sum + (test(work) ? fraction * work.words : 0), 0);

test('a crowded period gives little more than a thin one, and a long book no more than its neighbours', () => {
  const works = Array.from({ length: 20 }, (_, i) => 1800 + i).flatMap((year) =>
    Array.from({ length: year < 1815 ? 2 : 10 }, (_, i) => work(year, year === 1819 && !i ? 500_000 : 10_000, i)),
  );
  const portions = evenSample(works, 1);
  expect(taken(portions, ({ date }) => date.year === 1800)).toBe(20_000);
  expect(taken(portions, ({ date }) => date.year === 1819)).toBeCloseTo(30_000);
  expect(taken(portions, ({ words }) => words === 500_000)).toBeCloseTo(3000);
  expect(taken(evenSample([...works, work(null, 900_000, 0)], 1, 100_000), () => true)).toBeCloseTo(100_000);
});

const whole = ({ info }) => ({ start: 0, end: info.words });

test('the names of single novels are left out, and places that all mention are kept', async () => {
  const novel = (hero, i) =>
    `${prose('farm', 80, seededRandom(i))} We went to London in the 19th year. ${`And so ${hero} took ${hero}'s plough. `.repeat(30)}`;
  const heroes = ['Heathcliff', 'Tom', 'Tom', 'Tom', 'Emma', 'Pip'];
  const corpus = await corpusOf(Object.fromEntries(heroes.map((hero, i) => [`${i}.txt`, novel(hero, i)])));
  const { vocabulary, namesLeftOut } = await trainingSet(
    corpus.works,
    whole,
    corpus.lexicon('en'),
    new Set(['the']),
    1,
    new Job(),
  );
  expect(namesLeftOut).toEqual(expect.arrayContaining(['heathcliff', 'tom', 'emma', 'pip']));
  expect(vocabulary).toEqual(expect.arrayContaining(['london', 'plough']));
  expect(vocabulary.filter((word) => /^(tom|emma|the$|19th)/.test(word))).toEqual([]);
});

const setOf = async (files, language = 'en') => {
  const corpus = await corpusOf(files);
  return trainingSet(
    corpus.works,
    whole,
    corpus.lexicon(language),
    corpus.lexicon(language).profile.stopWords,
    1,
    new Job(),
  );
};

test('headings, speech tags and titles take no part, but a title that is a subject does', async () => {
  const tale = (i) => `CHAPTER THE HISTORY\n\nThe lord came, said Captain Hook. ${prose('sea', 40, seededRandom(i))}`;
  const { vocabulary } = await setOf({ 'a.txt': tale(1), 'b.txt': tale(2) });
  expect(vocabulary).toEqual(expect.arrayContaining(['lord', 'anchor']));
  expect(vocabulary.filter((word) => ['chapter', 'history', 'said', 'captain'].includes(word))).toEqual([]);
});

test('the forms of a Latin word count as one', async () => {
  const files = { 'a.txt': 'navis navem navis regem', 'b.txt': 'navibus navis regis regem '.repeat(5) };
  const { vocabulary, counts, spell } = await setOf(
    { ...files, 'metadata.csv': 'file,language\na.txt,la\nb.txt,la' },
    'la',
  );
  expect([vocabulary, [...counts], spell([0])]).toEqual([['nauis', 'regem'], [13, 11], ['navis']]);
});

test('a word of every subject is general, unless it belongs to an era', () => {
  const random = seededRandom(1);
  const [EVERYWHERE, RISING] = [0, 1];
  const chunks = Array.from({ length: 400 }, (_, chunk) => {
    const subject = 2 + 100 * Math.floor(20 * random());
    const own = Array.from({ length: 100 }, () => subject + Math.floor(100 * random() ** 3));
    return own.map((word) => (random() < 0.03 ? EVERYWHERE : random() < chunk / 4000 ? RISING : word));
  });
  const bags = { words: Uint32Array.from(chunks.flat()), bounds: Uint32Array.from({ length: 401 }, (_, i) => 100 * i) };
  expect([...generalWords(bags, bags.bounds, 2002).entries()].filter(([, isGeneral]) => isGeneral)).toEqual([
    [EVERYWHERE, 1],
  ]);
});

test('a word that some works favour and use evenly is a habit, and one that they use in bursts is a subject', () => {
  const random = seededRandom(1);
  const [HABIT, SUBJECT] = [0, 1];
  const chunks = Array.from({ length: 400 }, (_, chunk) => {
    const [subject, isFavoured] = [2 + 100 * Math.floor(20 * random()), chunk % 35 < 15];
    const own = Array.from({ length: 100 }, () => subject + Math.floor(100 * random() ** 3));
    if (!isFavoured) return own;
    return own.map((word) => (random() < 0.03 ? HABIT : chunk % 2 && random() < 0.06 ? SUBJECT : word));
  });
  const every = (size) => Uint32Array.from({ length: 40_000 / size + 1 }, (_, i) => size * i);
  const bags = { words: Uint32Array.from(chunks.flat()), bounds: every(100) };
  expect([...generalWords(bags, every(500), 2002).subarray(0, 2)]).toEqual([1, 0]);
});

test('a word is left out where it is a character’s name, but not where an old printing gives it a capital', async () => {
  const tale = (i, more = '') =>
    `${prose('farm', 40, seededRandom(i))} ${'We saw an oak and a ship. '.repeat(10)}${more}`;
  const { vocabulary, counts } = await setOf({
    'a.txt': tale(1, 'And then Oak took the plough from Oak’s barn. '.repeat(40)),
    'b.txt': tale(2, 'And then the Ship was lost with the Ship’s boat. '.repeat(40)),
    'c.txt': tale(3),
  });
  expect(['oak', "oak's", 'ship'].map((word) => counts[vocabulary.indexOf(word)])).toEqual([30, undefined, 70]);
});
