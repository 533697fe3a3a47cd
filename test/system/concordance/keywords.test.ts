import { expect, test } from 'vitest';
import {
  logLikelihood,
  pOfLogLikelihood,
  sampleOf,
  twoSampleP,
} from '../../../src/features/concordance/keywords/statistics';
import { seededRandom } from '../../../src/numeric/random';
import { engineOn, folderOf, lectio } from '../../support/corpus';
import { THEMES } from '../../support/themes';

const VOCABULARY = Object.values(THEMES).flat();
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Sixteen authors. Each woman writes of a "silk gown" and of London, and one of them has a heroine. */
const novels = Array.from({ length: 16 }, (_, i) => {
  const random = seededRandom(i);
  const isWoman = i < 8;
  const word = () => {
    const draw = random();
    if (draw < (isWoman ? 0.02 : 0.001)) return ['silk', 'gown'];
    if (draw < 0.04 && isWoman) return ['London'];
    return draw < 0.2 && !i ? ['Clarissa'] : [VOCABULARY[Math.floor(random() * VOCABULARY.length)]];
  };
  return { file: `${i}.txt`, isWoman, words: ['the', ...Array.from({ length: 6500 }, word).flat()] };
});
const folder = folderOf({
  ...Object.fromEntries(novels.map(({ file, words }) => [file, words.join(' ')])),
  'metadata.csv': ['file,author,gender,language']
    .concat(novels.map(({ file, isWoman }, i) => `${file},${'ABCDEFGHIJKLMNOP'[i]}uthor,${isWoman ? 'F' : 'M'},en`))
    .join('\n'),
});
const engine = engineOn(folder);
const group = { where: ['gender=F'] };
const wordsOf = (rows) => rows.map(({ word }) => word);

test('the tests give SciPy’s values (ttest_ind, chi2_contingency)', () => {
  const sample = (values) => sampleOf(values.length, sum(values), sum(values.map((value) => value ** 2)));
  const p = (a, b) => twoSampleP(sample(a), sample(b), false);
  // Student's is the larger here, and Welch's next.
  expect(p([4.1, 5.3, 6.0, 4.8], [2.0, 2.4, 1.1, 3.9, 2.2, 0.5, 2.9])).toBeCloseTo(0.00144199706, 8);
  expect(p([9.0, 3.1, 5.5], [2.0, 2.4, 1.9, 2.1, 2.2, 2.6])).toBeCloseTo(0.16517194, 6);
  expect(logLikelihood(30, 10_000, 12, 20_000)).toBeCloseTo(25.43171858997, 8);
  expect(pOfLogLikelihood(25.43171858997) / 4.5832023e-7).toBeCloseTo(1, 6);
});

test('what all of a group use is a keyword, and one novel’s heroine is not', async () => {
  const { keywords, candidates } = await engine.call('keywords', { group });
  expect(wordsOf(keywords.filter(({ logRatio }) => logRatio > 0)).sort()).toEqual(['gown', 'london', 'silk']);
  expect(wordsOf(candidates)).not.toContain('clarissa');
  expect(keywords[0]).toMatchObject({ spelling: 'London', works: 8, authors: 8, authorsAgainst: 0 });
  expect(wordsOf((await engine.call('keywords', { group, withoutNames: true })).keywords)).not.toContain('london');
});

test('counts, log ratio and Zeta agree with a recount, and a row leads to its lines', async () => {
  const { keywords, groups } = await engine.call('keywords', { group });
  const [women, men] = [true, false].map((side) =>
    novels.filter(({ isWoman }) => isWoman === side).map(({ words }) => words),
  );
  const count = (texts) => texts.flat().filter((word) => word === 'silk').length;
  const share = (texts) =>
    texts.flatMap((words) => [words.slice(0, 3000), words.slice(3000, 6000)]).filter((slice) => slice.includes('silk'))
      .length / 16;
  const silk = keywords.find(({ word }) => word === 'silk');
  expect(silk).toMatchObject({ count: count(women), countAgainst: count(men), zeta: 1 + share(women) - share(men) });
  expect(silk.logRatio).toBeCloseTo(
    Math.log2(count(women) / women.flat().length / (count(men) / men.flat().length)),
    12,
  );
  expect((await engine.call('concordance', { words: 'silk', among: groups[1].group })).lineCount).toBe(count(men));

  const phrases = await engine.call('keywords', { group, length: 2 });
  expect(phrases.keywords.find(({ word }) => word === 'silk gown')).toMatchObject({
    count: count(women),
    countAgainst: count(men),
  });
});

test('groups that cut across the difference have no keyword, and one work has only candidates', async () => {
  const works = novels.filter((_, i) => i % 2).map(({ file }) => file);
  expect((await engine.call('keywords', { group: { works } })).keywords).toEqual([]);
  const alone = await engine.call('keywords', { group: { works: ['0.txt'] } });
  expect([alone.keywords, alone.candidates[0]]).toMatchObject([[], { word: 'clarissa', q: null }]);
});

test('long texts against short ones of the same kind have no keyword', async () => {
  const random = seededRandom(1);
  const text = (length) => Array.from({ length }, () => VOCABULARY[Math.floor(random() * 50)]).join(' ');
  const rows = Array.from({ length: 400 }, (_, i) => `${i},${i % 2},en,${text(i % 2 ? 25 : 400)}`);
  const uneven = engineOn(folderOf({ 'texts.csv': `id,kind,language,text\n${rows.join('\n')}` }));
  expect(await uneven.call('keywords', { group: { where: ['kind=1'] } })).toMatchObject({ tested: 50, keywords: [] });
});

test('the command line gives keywords and collocates, and names a group that is empty', () => {
  const { keywords } = lectio('keywords', folder, '--group', 'gender=M', '--against', 'gender=F', '--json').json();
  expect(keywords.find(({ word }) => word === 'london')).toMatchObject({ count: 0, q: expect.closeTo(0, 3) });
  const { collocates } = lectio('collocates', folder, 'silk', '--span', '1', '--json').json();
  expect(collocates[0]).toMatchObject({ word: 'gown', logDice: expect.closeTo(14, 0) });
  expect(lectio('keywords', folder, '--group', 'gender=X')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/No work is in/),
  });
});

test('groups are compared in a language that both have', async () => {
  const mixed = engineOn(
    folderOf({
      'metadata.csv': 'file,kind,language\na.txt,x,en\nb.txt,x,la\nc.txt,y,la',
      'a.txt': 'The ship was at sea. '.repeat(50),
      'b.txt': 'Arma virumque cano.',
      'c.txt': 'Arma ferunt.',
    }),
  );
  expect((await mixed.call('keywords', { group: { where: ['kind=x'] } })).language).toBe('la');
  await expect(mixed.call('keywords', { group: { works: ['a.txt'] } })).rejects.toThrow(/in English, and none/);
});
