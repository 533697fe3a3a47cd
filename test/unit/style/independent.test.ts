// Expected values are NumPy's and SciPy's: see test/fixtures/style/expected.py.
import { describe, expect, it } from 'vitest';
import expected from '../../fixtures/style/expected.json';
import { engineOn, folderOf } from '../../support/corpus';

const files = { 'metadata.csv': 'file,author,birth,death,language\n' };
const nameOf = (author) => `Writer ${'ABCDEFGH'[author]}x`;
expected.counts.forEach((row, work) => {
  const author = work >> 1;
  files[`${work}.txt`] = row.map((count, word) => `${expected.words[word]} `.repeat(count)).join('\n');
  files['metadata.csv'] += `${work}.txt,${nameOf(author)},${expected.births[author]},${expected.deaths[author]},en\n`;
});
const engine = engineOn(folderOf(files));
const close = (values, digits) => values.map((value) => (value === null ? null : expect.closeTo(value, digits)));

describe('the paper’s analysis', () => {
  it('gives every similarity', async () => {
    const rows = expected.divergence.map((row, a) =>
      close(
        row.slice(0, a).map((d) => Math.exp(-d / 0.5)),
        3.9,
      ),
    );
    expect((await engine.call('styleSimilarities', {})).similarities).toEqual(rows);
  });

  it('stays within 3% of the unsmoothed divergence for texts of some length', async () => {
    const { similarities } = await engine.call('styleSimilarities', {});
    const ratio = (-0.5 * Math.log(similarities[7][0])) / expected.plainDivergence[7][0];
    expect(Math.abs(ratio - 1)).toBeLessThan(0.03);
  });

  it('finds neighbours and disparity', async () => {
    const { authors, disparity } = await engine.call('styleOfAuthors', {});
    authors.forEach(({ neighbours: [{ index, divergence }], year }, a) => {
      expect(divergence).toBeCloseTo(expected.divergence[a][index], 7);
      expect(year).toBe((expected.births[a] + expected.deaths[a]) / 2);
    });
    expect(disparity.gaps).toEqual(expected.disparity);
    expect(Math.abs(disparity.permutedMean - expected.meanGap)).toBeLessThan(1.5);
  });

  it.each(['authors', 'pairs'])('draws the curves, with bands from resampled %s', async (resampling) => {
    const { whole } = await engine.call('styleDecay', { resampling });
    expect(whole.overall).toBeCloseTo(expected.overall, 7);
    expect(whole.within.map(({ mean }) => mean)).toEqual(close(expected.within, 7));
    expect(whole.around.map(({ mean }) => mean)).toEqual(close(expected.around, 7));
    expect(Math.abs(whole.within[30].sd / expected.sdWithin30[resampling] - 1)).toBeLessThan(0.15);
  });

  it('confines an era’s curve to its authors', async () => {
    const { eras } = await engine.call('styleDecay', { eras: '1760–1800, 1900–1950' });
    const late = [5, 6, 7].flatMap((a) => expected.divergence[a].slice(4, a)).map((d) => Math.exp(-d / 0.5));
    expect(eras.map(({ authors }) => authors)).toEqual([4, 0]);
    expect(eras[0].decay.overall).toBeCloseTo(late.reduce((sum, each) => sum + each) / 6, 7);
    expect(eras[1].decay).toBeNull();
  });
});

describe.each(['burrows', 'cosine', 'decorrelated'])('%s Delta', (measure) => {
  it('finds each work’s nearest', async () => {
    const { texts } = await engine.call('styleNearest', { measure });
    expect(texts.map(({ nearest }) => nearest.index)).toEqual(expected.nearest[measure].index);
    expect(texts.map(({ nearest }) => nearest.distance)).toEqual(close(expected.nearest[measure].distance, 4));
  });

  it('builds Ward’s tree', async () => {
    const { branches } = await engine.call('styleTree', { measure });
    expect(branches.map(({ height }) => height).sort((a, b) => a - b)).toEqual(close(expected.wardHeights[measure], 3));
  });
});

it('maps the principal components', async () => {
  const { components } = await engine.call('styleMap', { measure: 'cosine' });
  expect(components.map(({ share }) => share)).toEqual(close(expected.shares, 4));
  expect(components.map(({ positions }) => positions.map(Math.abs))).toEqual(
    expected.positions.map((row) => close(row, 3)),
  );
});

it('ranks the words that separate a pair by log-likelihood', async () => {
  const { words } = await engine.call('stylePair', { unit: 'authors', ids: [nameOf(0), nameOf(7)] });
  const ranked = Object.entries(expected.keyness)
    .filter(([, value]) => value > 15.13)
    .sort((a, b) => b[1] - a[1]);
  expect(words.map(({ word, keyness }) => [word, keyness])).toEqual(
    ranked.map(([word, value]) => [word, expect.closeTo(value, 5)]),
  );
});
