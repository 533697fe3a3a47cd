import { deserialize, serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { findExclusions } from '../../../src/features/precocity/exclusions/exclusions';
import { surnameOf } from '../../../src/features/precocity/exclusions/mentions';
import { Passages, shortPassages } from '../../../src/features/precocity/passages';
import { quotedSpans } from '../../../src/features/precocity/exclusions/quotation-marks';
import { Job } from '../../../src/base/job';
import { filesOf, ordinaryWorks, writer } from '../../support/changing-corpus';
import { corpusOf, engineOn, folderOf } from '../../support/corpus';

test.each([
  ['He said "go home" and left.', ['go home']],
  ['He said “go home” and “stay”.', ['go home', 'stay']],
  ["She said 'don't go' to the boys' mother.", ["don't go"]],
  ['She said ‘don’t go’, ’tis true.', ['don’t go']],
  ['Er sagte: „geh heim“ und »bleib« dort.', ['geh heim', 'bleib']],
  ['Il dit : « va-t’en » et part.', ['va-t’en']],
  ['"One paragraph\n\n"and the next," he said.', ['One paragraph', 'and the next,']],
  ['"He said \'no\' twice," she said.', ["He said 'no' twice,"]],
  ["A 12\" ruler, and 'twas\n\nthe boys' own.", []],
  ['He wrote,"go home" there.', ['go home']],
])('the quotations in %j', (text, expected) => {
  expect(quotedSpans(text).map(({ start, end }) => text.slice(start + 1, end).trim())).toEqual(expected);
});

test.each([
  ['Virginia Woolf', 'Woolf'],
  ['Woolf, Virginia', 'Woolf'],
  ['Henry Louis Gates, Jr.', 'Gates'],
  ['Jarke J. van Wijk', 'Wijk'],
  ['Wells, H. G. (Herbert George)', 'Wells'],
  ['Jun Zhu 0001', 'Zhu'],
  ['Author 12', ''],
])('the surname of %s', (author, surname) => expect(surnameOf(author)).toBe(surname));

const pen = writer(3);

test('only the passage that quotes six words, or in scholarship names the author, is left out', async () => {
  const later = {
    quotes: `${pen.text(1940, 700)} It is “a Mirror that bends, every word” indeed.`,
    five: 'It is "mirror that bends every word" indeed.',
    unmarked: 'It is a mirror that bends every word indeed.',
    names: 'As Field’s book shows, it is so.',
    plain: 'Field work is done in the field.',
  };
  const corpus = await corpusOf(
    filesOf([
      { id: 'source', year: 1930, author: 'Mary Field', text: 'Language is a mirror that bends every word it shows.' },
      ...Object.entries(later).map(([id, text]) => ({ id, year: 1935, text })),
    ]),
  );
  const passages = new Passages(
    corpus.works.map((work) => ({ ...work, year: work.date.year })),
    shortPassages,
  );
  const excluded = async (scholarship) => {
    const { quoting } = await findExclusions(passages, corpus.lexicon('en'), { window: 20, scholarship }, new Job());
    return Array.from(quoting[passages.works.findIndex(({ id }) => id === 'source')], (passage) => {
      const { document, start } = passages.piece(passage);
      return `${document.info.id} ${start ? 'second' : 'first'}`;
    });
  };
  expect(await excluded(false)).toEqual(['quotes second']);
  expect(await excluded(true)).toEqual(['names first', 'quotes second']);
});

test('by default, six words that stand somewhere in a book are not yet a quotation of it', async () => {
  const book = `${pen.text(1930, 20_000)} Language is a mirror that bends every word it shows.`;
  const corpus = await corpusOf(
    filesOf([
      { id: 'book', year: 1930, author: 'Mary Field', text: book },
      { id: 'eight', year: 1935, text: 'It is “a mirror that bends every word it shows” indeed.' },
      { id: 'names', year: 1935, text: 'As Field shows, it is so.' },
      { id: 'seven', year: 1935, text: 'It is “a mirror that bends every word it” says.' },
    ]),
  );
  const passages = new Passages(
    corpus.works.map((work) => ({ ...work, year: work.date.year })),
    shortPassages,
  );
  const excluded = async (published) => {
    const options = { window: 20, scholarship: true, published };
    const { quoting } = await findExclusions(passages, corpus.lexicon('en'), options, new Job());
    return Array.from(quoting[0], (passage) => passages.piece(passage).document.info.id);
  };
  expect(await excluded(false)).toEqual(['eight', 'names']);
  expect(await excluded(true)).toEqual(['eight', 'names', 'seven']);
});

test('namesakes share one list of the passages that name them, however many they are', async () => {
  const smiths = Array.from({ length: 30 }, (_, i) => ({
    id: `a-${10 + i}`,
    year: 1900 + i,
    author: `${'ABCDEF'[i % 6]}. Smith`,
    text: 'It is so.',
  }));
  const naming = ['As Smith says.', 'Not so.', 'In Smith’s view.'].map((text, i) => ({
    id: `b-${i}`,
    year: 1930,
    text,
  }));
  const corpus = await corpusOf(filesOf([...smiths, ...naming]));
  const passages = new Passages(
    corpus.works.map((work) => ({ ...work, year: work.date.year })),
    shortPassages,
  );
  const exclusions = await findExclusions(passages, corpus.lexicon('en'), { window: 5, scholarship: true }, new Job());
  // As the index keeps them.
  const kept = deserialize(serialize(exclusions));
  expect(kept.quoting.flatMap((list) => [...list])).toEqual([]);
  expect([...new Set(kept.naming.flat())].map((list) => [...list])).toEqual([[30, 32]]);
  expect(passages.works.filter((_, work) => kept.naming[work].length).map(({ date }) => date.year)).toEqual([
    1925, 1926, 1927, 1928, 1929,
  ]);
});

test('among many works, the quotations are those that a search of every pair finds', async () => {
  const { below } = writer(4);
  const word = () => ['oak', 'ash', 'elm', 'yew', 'fir'][below(5)];
  const run = (length) => Array.from({ length }, word).join(' ');
  const proverb = 'a rolling stone gathers no moss';
  const works = Array.from({ length: 60 }, (_, i) => ({
    id: `work-${i}`,
    year: 1900 + i,
    parts: [run(200), run(3 + below(30)), run(200), i % 2 ? proverb : run(6), run(20)],
  }));
  const textOf = ({ parts }) => parts.map((part, i) => (i % 2 ? `“${part}”` : part)).join(' ');
  const corpus = await corpusOf(filesOf(works.map((work) => ({ id: work.id, year: work.year, text: textOf(work) }))));
  const passages = new Passages(
    corpus.works.map((work) => ({ ...work, year: work.date.year })),
    shortPassages,
  );
  const { quoting } = await findExclusions(
    passages,
    corpus.lexicon('en'),
    { window: 25, scholarship: false },
    new Job(),
  );
  const expected = works.map(() => new Set());
  works.forEach(({ parts, year }, quoter) => {
    for (const words of [parts[1], parts[3]].map((part) => part.split(' '))) {
      for (let at = 0; at + 6 <= words.length; at++) {
        const holders = works.filter((work) => work.parts.join(' ').includes(words.slice(at, at + 6).join(' ')));
        for (const holder of holders.length > 20 ? holders.slice(0, 1) : holders)
          if (holder.year !== year && Math.abs(holder.year - year) <= 25) expected[holder.year - 1900].add(quoter);
      }
    }
  });
  expect(quoting.map((list) => [...list])).toEqual(expected.map((set) => [...set]));
  expect(quoting.reduce((sum, { length }) => sum + length, 0)).toBeGreaterThan(500);
});

const sentences = (text) =>
  text
    .toLowerCase()
    .split('.')
    .map((sentence) => sentence.match(/\w+/g))
    .filter(Boolean);

/** Interpolated absolute discounting, straight from its formula. */
function perplexity(training, text, known) {
  const pairsOf = (each) =>
    sentences(each).flatMap((words) =>
      words.map((word) => (known.has(word) ? word : '?')).map((word, i, all) => [all[i - 1] ?? '^', word]),
    );
  const pairs = pairsOf(training);
  const kinds = (some) => new Set(some.map(([, word]) => word)).size;
  const discounted = (some, word, lower) =>
    (Math.max(0, some.filter((pair) => pair[1] === word).length - 0.75) + 0.75 * kinds(some) * lower) / some.length;
  const logs = pairsOf(text).map(([context, word]) => {
    const alone = discounted(pairs, word, 1 / (known.size + 2));
    const after = pairs.filter((pair) => pair[0] === context);
    return Math.log(after.length ? discounted(after, word, alone) : alone);
  });
  return Math.exp(-logs.reduce((a, b) => a + b) / logs.length);
}

test('perplexity equals its formula, on equal amounts of text and without the author’s own works', async () => {
  const [past, future] = [pen.text(1920, 300), pen.text(1935, 500)];
  const works = [
    ...[1925, 1929, 1931, 1935].flatMap((year) =>
      [0, 1].map((n) => ({ id: `edge-${year}-${n}`, year, text: pen.text(year, 20) })),
    ),
    { id: 'past', year: 1927, text: past },
    { id: 'future', year: 1933, text: future },
    { id: 'own', year: 1932, author: 'Mary Field', text: pen.text(1930, 400) },
    { id: 'scored', year: 1930, author: 'Mary Field', text: pen.text(1930, 100) },
  ];
  const engine = engineOn(folderOf(filesOf(works)), { 'lectio.precocity.window': 5 });
  const report = await engine.call('precocityReport', { representation: 'perplexity', published: true });
  const words = works.flatMap(({ text }) => sentences(text).flat());
  const known = new Set(words.filter((word, i) => words.indexOf(word) < i));
  const trainings = [past, future.split('.').slice(0, 30).join('.')];
  const [before, after] = trainings.map((training) => perplexity(training, works.at(-1).text, known));
  expect(report.works).toMatchObject([
    {
      id: 'scored',
      novelty: expect.closeTo(before, 8),
      transience: expect.closeTo(after, 8),
      precocity: expect.closeTo((2 * (before - after)) / (before + after), 10),
    },
  ]);
  const { text, precocity } = (await engine.call('precocitySentences', { id: 'scored' })).sentences[3];
  const [a, b] = trainings.map((training) => perplexity(training, text, known));
  expect(precocity).toBeCloseTo((2 * (a - b)) / (a + b), 10);
});

test('a period does not win by its size: in unchanging prose, ten times as much future gives no precocity', async () => {
  const works = Array.from({ length: 21 }, (_, i) => 1920 + i).flatMap((year) =>
    Array.from({ length: year > 1930 ? 10 : year === 1930 ? 20 : 1 }, (_, n) => ({
      id: `w-${year}-${n}`,
      year,
      text: pen.text(1930, 300),
    })),
  );
  const report = await engineOn(folderOf(filesOf(works))).call('precocityReport', {
    representation: 'perplexity',
    window: 10,
    published: true,
  });
  expect(report.works).toHaveLength(20);
  expect(Math.abs(report.works.reduce((sum, { precocity }) => sum + precocity, 0) / 20)).toBeLessThan(0.06);
});

test('a novel’s modern preface and advertisements are left out of its score, unless asked for', async () => {
  const text = [pen.text(1955, 500), pen.text(1935, 5000), pen.text(1955, 500)].join('\n\n');
  const folder = folderOf(
    filesOf([
      ...ordinaryWorks(pen),
      { id: 'novel', year: 1935, genre: 'novel', text },
      { id: 'essay', year: 1935, genre: 'non-fiction', text },
    ]),
  );
  const scored = async (dropEnds) => {
    const { works } = await engineOn(folder, { 'lectio.precocity.dropEnds': dropEnds }).call('precocityReport', {
      representation: 'perplexity',
    });
    return ['novel', 'essay'].map((id) => works.find((work) => work.id === id));
  };
  const [novel, essay] = await scored('auto');
  expect([novel.endsDropped, essay.endsDropped]).toEqual([true, false]);
  expect(novel.precocity).toBeLessThan(essay.precocity / 2);
  expect((await scored('never'))[0].precocity).toBe(essay.precocity);
});
