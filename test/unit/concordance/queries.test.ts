import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { engineOn, folderOf } from '../../support/corpus';

const TEXTS = {
  en: `Heav'n is above, and heaven’s gate is heav’n itself. The heaven of love, and the death of the woman.
We stand United. States may fall, but the United States will not; united, states prosper.
Women loved him and he was dying of love, neither rich nor poor. The women were gone, and her hus-
band is gone.`,
  la: 'Arma virumque cano. Uirum adfero, virum affero; arma arma et uiri.',
  grc: 'Ἐν ἀρχῇ ἦν ὁ λόγος, καὶ ὁ λόγος ἦν πρὸς τὸν θεόν, καὶ θεὸς ἦν ὁ λόγος. τοῦ λόγου.',
  zh: '君子之交淡如水。他是一位君子。\n有朋自遠方來，不亦樂乎？人不知而不慍，不亦君子乎？',
};
const engine = engineOn(
  folderOf({
    'metadata.csv': ['file,language', ...Object.keys(TEXTS).map((tag) => `${tag}.txt,${tag}`)].join('\n'),
    ...Object.fromEntries(Object.entries(TEXTS).map(([tag, text]) => [`${tag}.txt`, text])),
  }),
);
const ask = (words, more = {}) => engine.call('concordance', { words, ...more });
const found = async (words, more) => (await ask(words, more)).lines.map(({ keyword }) => keyword);

describe('a query', () => {
  test.each([
    ['death|dying', ['death', 'dying']],
    ['the death || the heaven', ['The heaven', 'the death']],
    ['the (woman|women)', ['the woman', 'The women']],
    ['lov*', ['love', 'loved', 'love']],
    ['lov(e|ed) him', ['loved him']],
    ['love+', ['loved']],
    ['wom?n', ['woman', 'Women', 'women']],
    ['wom[ae]n were', ['women were']],
    ['the * of', ['The heaven of', 'the death of']],
    ['the # of', ['The heaven of', 'the death of']],
    ['dying @ love', ['dying of love']],
    ['neither ... nor', ['neither rich nor']],
    ['death NEAR love', ['love, and the death']],
    ['death NEAR/2 love', []],
    ['love NEAR/2 dying|heaven', ['heaven of love', 'dying of love']],
    ['{be} gone', ['were gone', 'is gone']],
    ['"United States"', ['United States', 'united, states']],
    ['United. States may', ['United. States may']],
    ['husband', ['hus- band']],
    ['virum', ['Uirum', 'virum']],
    ['vir*', ['virumque', 'Uirum', 'virum', 'uiri']],
    ['λογος', ['λόγος', 'λόγος', 'λόγος']],
    ['λόγ*', ['λόγος', 'λόγος', 'λόγος', 'λόγου']],
    ['θεος*', ['θεὸς']],
    ['朋自遠方', ['朋自遠方']],
    ['君子', ['君子', '君子', '君子']],
    ['不亦 ... 乎', ['不亦樂乎', '不亦君子乎']],
    ['來不', []],
  ])('%s', async (words, expected) => expect(await found(words)).toEqual(expected));

  test.each([
    ["heav'n", ["Heav'n", 'heav’n']],
    ["*'n", ["Heav'n", 'heav’n']],
    ['united states', ['United States']],
    ['adfero', ['adfero']],
    ['λογος', []],
  ])('%s, exactly as written', async (words, expected) =>
    expect(await found(words, { by: 'exact' })).toEqual(expected),
  );

  test.each([
    ['love|', /word is missing/],
    ['(love|death', /no partner/],
    ['{love', /no partner/],
    ['... love', /each side/],
    ['lov.*', /not regular expressions/],
    ['love AND death', /NEAR/],
    ['love NEAR/500 death', /up to 20/],
    ['a ...20 b ...20 c ...20 d', /too many ways/],
    ['love|*', /Wildcards alone/],
    ['love|1850', /Figures/],
  ])('%s is refused with its reason', (words, reason) => expect(ask(words)).rejects.toThrow(reason));

  test('with many wildcards does not backtrack through a long word', async () => {
    const long = engineOn(folderOf({ 'a.txt': `It was ${'a'.repeat(250)} and so on.` }));
    expect((await long.call('concordance', { words: `${'*a'.repeat(40)}*b` })).whole.occurrences).toBe(0);
  });
});

test('the spellings that are counted are listed and can be switched off, and kindred forms are named', async () => {
  const { spellings, notCounted } = await ask('heaven');
  expect(spellings.map(({ spelling, occurrences }) => [spelling, occurrences])).toEqual([
    ["Heav'n", 1],
    ["heav'n", 1],
    ['heaven', 1],
  ]);
  expect(notCounted).toMatchObject([{ spelling: "heaven's", occurrences: 1 }]);
  const fewer = await ask('heaven', { without: ["heav'n"] });
  expect([fewer.whole.occurrences, fewer.lineCount]).toEqual([2, 2]);
  expect(fewer.spellings.map(({ counted }) => counted)).toEqual([true, false, true]);
});

describe('on random texts', () => {
  const WORDS = ['ash', 'elm', 'fir', 'oak'];
  const word = fc.constantFrom(...WORDS);
  const texts = fc.sample(fc.array(word, { minLength: 30, maxLength: 90, size: 'max' }), 4);
  const random = engineOn(
    folderOf({
      ...Object.fromEntries(texts.map((text, i) => [`${i}.txt`, text.join(' ')])),
      'metadata.csv': `file,language,year\n${texts.map((_, i) => `${i}.txt,en,${1900 + i}`).join('\n')}`,
    }),
  );
  const hitsOf = (node) =>
    texts.flatMap((text, i) => text.flatMap((each, at) => (each === node ? { text, i, at } : [])));

  test('NEAR counts each nearest pair once, in either order', () =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 6 }), async (span) => {
        const pairs = texts.flatMap((text) => {
          const places = [...text.keys()].filter((at) => ['ash', 'oak'].includes(text[at]));
          return places.filter((at, i) => i && text[at] !== text[places[i - 1]] && at - places[i - 1] <= span);
        });
        expect((await random.call('concordance', { words: `oak NEAR/${span} ash` })).lineCount).toBe(pairs.length);
      }),
      { numRuns: 6 },
    ));

  test.each([
    ['left1', [-1, -2, -3]],
    ['right2', [2, 3]],
  ])('a page sorted by %s is that page of all the lines', async (key, offsets) => {
    const keyOf = ({ text, at }) => offsets.map((offset) => text[at + offset] ?? '---').join();
    const expected = hitsOf('oak').sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
    const { lines } = await random.call('concordance', { words: 'oak', sort: [key], skip: 5, top: 20 });
    expect(lines.map(({ file, start }) => [file, start])).toEqual(
      expected.slice(5, 25).map(({ i, at }) => [`${i}.txt`, 4 * at]),
    );
  });

  test('a sample has the size asked for, and follows the seed', async () => {
    const folder = folderOf({ 'a.txt': 'The oak fell.\n'.repeat(200) });
    const draw = async (seed) =>
      (await engineOn(folder, { 'lectio.seed': seed }).call('concordance', { words: 'oak', sample: 10 })).lines.map(
        ({ line }) => line,
      );
    const first = await draw(1);
    expect(new Set(first).size).toBe(10);
    expect(await draw(1)).toEqual(first);
    expect(await draw(2)).not.toEqual(first);
  });

  test('collocates agree with a recount, in each of two periods, and lead to their lines', async () => {
    const compare = { group: { years: { from: 1900, to: 1901 } } };
    const { collocates, groups } = await random.call('collocates', { words: 'oak', span: 2, side: 'left', compare });
    const elm = collocates.find(({ word }) => word === 'elm');
    for (const [side, row] of [elm, elm.against].entries()) {
      const own = (node) => hitsOf(node).filter(({ i }) => i >> 1 === side);
      const near = own('oak').map(
        ({ text, at }) => [text[at - 1], text[at - 2]].filter((each) => each === 'elm').length,
      );
      const together = near.reduce((a, b) => a + b);
      expect(row).toMatchObject({ together, right: 0, count: own('elm').length });
      expect(row.logDice).toBeCloseTo(14 + Math.log2((2 * together) / (near.length + own('elm').length)), 12);
      const listing = { beside: { word: 'elm', span: 2, side: 'left' }, within: groups[side].group };
      expect((await random.call('concordanceLines', { words: 'oak', ...listing })).lineCount).toBe(
        near.filter(Boolean).length,
      );
    }
  });

  test('recurring phrases agree with a recount, and lead to their lines', async () => {
    const { clusters } = await random.call('clusters', { words: 'oak', added: 2 });
    expect(clusters.length).toBeGreaterThan(10);
    for (const { phrase, before, after, occurrences } of clusters) {
      const same = hitsOf('oak').filter(
        ({ text, at }) => at >= before && text.slice(at - before, at + after + 1).join(' ') === phrase,
      );
      const { lineCount } = await random.call('concordanceLines', {
        words: 'oak',
        inCluster: { phrase, before, after },
      });
      expect([occurrences, lineCount]).toEqual([same.length, same.length]);
    }
  });
});
