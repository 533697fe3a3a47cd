import { Matrix, inverse } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../src/numeric/random';
import { Decorrelation } from '../../../src/features/style/delta/decorrelation';
import { dot, normalise } from '../../../src/numeric/vectors';
import { engineOn, folderOf } from '../../support/corpus';
import { habitsOf, inventedCorpus, NAMES, prose, yearOf } from '../../support/styles';

const corpus = inventedCorpus();
const engine = engineOn(folderOf(corpus));
const by = (author, words, seed = 999) => prose(habitsOf(author, yearOf(author % 12)), words, seed);

describe('Who does this sound like?', () => {
  it('names the author and the period of an unseen passage, with words that lean the same way', async () => {
    const { verdict, authors, periods, finding } = await engine.call('soundsLike', { text: by(2, 2000) });
    expect([verdict, authors[0].name]).toEqual(['likely', 'Crane']);
    expect(finding).toContain('most like Crane');
    expect(periods.toSorted((a, b) => b.score - a.score)[0]).toMatchObject({ from: 1725, to: 1749 });
    expect(authors[0].words).toHaveLength(15);
    for (const { passage, author, usual } of authors[0].words) expect(passage > usual).toBe(author > usual);
  });

  it.each([101, 102, 103, 104])('names nobody for stranger %i', async (stranger) => {
    expect((await engine.call('soundsLike', { text: by(stranger, 2500) })).verdict).toBe('none');
  });

  it('quotes a record that counts the trials in which the author was absent', async () => {
    const { trials, record } = await engine.call('soundsLike', { text: by(2, 2000) });
    expect(trials.mistaken).toBeLessThanOrEqual(0.02);
    expect(trials.found).toBeGreaterThan(0.8);
    expect(record).toMatch(/right in \d+% of trials.* taken out/);
  });

  it('calls a few words too short', async () => {
    await expect(engine.call('soundsLike', { text: by(2, 50) })).rejects.toThrow(/Too short to tell/);
  });

  it('calls a passage too short where known ones of its length cannot be told apart', async () => {
    const alike = Object.fromEntries(
      Object.entries(corpus).map(([name, text], seed) => [name, name.endsWith('.txt') ? by(0, 1000, seed) : text]),
    );
    expect((await engineOn(folderOf(alike)).call('soundsLike', { text: by(0, 400) })).verdict).toBe('tooShort');
  });

  it('leaves out the passage’s own work, and so exposes a misattribution', async () => {
    const metadata = `${corpus['metadata.csv']}forged.txt,Forged,Zed,1800,en\n`;
    const forged = engineOn(folderOf({ ...corpus, 'forged.txt': by(5, 3000), 'metadata.csv': metadata }));
    const range = { start: { line: 20, character: 0 }, end: { line: 220, character: 0 } };
    for (const query of [
      { file: 'forged.txt' },
      { file: 'forged.txt', range },
      { file: '/copy.txt', unsavedText: by(5, 3000) },
    ]) {
      const { authors, ownWork, candidates } = await forged.call('soundsLike', query);
      expect([authors[0].name, ownWork, candidates]).toEqual(['Finch', 'Forged', 12]);
    }
  });

  it('leaves out other editions of the passage’s work, and a collection that holds it', async () => {
    const forged = by(5, 3000);
    const texts = { 'first.txt': forged, 'second.txt': `Preface.\n${forged}`, 'all.txt': by(101, 2000) + forged };
    const rows = Object.keys(texts).map((file) => `${file},${file},Zed,1800,en\n`);
    const engine = engineOn(folderOf({ ...corpus, ...texts, 'metadata.csv': corpus['metadata.csv'] + rows.join('') }));
    for (const file of Object.keys(texts)) {
      const { authors } = await engine.call('soundsLike', { file });
      expect(authors[0].name).not.toBe('Zed');
    }
  });

  it('does not take the finding of a copy for the telling of an author', async () => {
    // All twelve write alike, so only chance can name one.
    const twice = { 'metadata.csv': 'file,author,language\n' };
    for (const [seed, name] of NAMES.entries()) {
      for (const [work, text] of [seed, seed, 100 + seed].entries()) {
        twice[`${name}${work}.txt`] = by(0, 1000, text);
        twice['metadata.csv'] += `${name}${work}.txt,${name},en\n`;
      }
    }
    const { trials } = await engineOn(folderOf(twice)).call('soundsLike', { text: by(0, 1000) });
    expect(trials.first).toBeLessThan(0.3);
  });

  it('tries the same known passages whatever the files are called', async () => {
    const rename = (text) => text.replace(/\w+-(\d)\.txt/g, '$1-$&');
    const renamed = Object.fromEntries(Object.entries(corpus).map((entry) => entry.map(rename)));
    const query = { text: by(2, 150) };
    const { trials } = await engine.call('soundsLike', query);
    expect((await engineOn(folderOf(renamed)).call('soundsLike', query)).trials).toEqual({
      ...trials,
      bar: expect.closeTo(trials.bar, 1),
    });
  });

  it('asks for authors where there are none', async () => {
    const nameless = engineOn(folderOf({ 'a.txt': by(1, 500), 'b.txt': by(2, 500), 'c.txt': by(3, 500) }));
    await expect(nameless.call('soundsLike', { file: 'a.txt' })).rejects.toThrow(/two named authors/);
  });
});

describe('style along a text', () => {
  const roll = (unsavedText) => engine.call('rollingStyle', { file: '/new.txt', unsavedText, window: 1000 });

  it('finds where a known hand gives way to another', async () => {
    const { breaks } = await roll(by(1, 4000) + by(7, 3000));
    expect(breaks.map(({ handover }) => handover)).toEqual([['Birch', 'Heath']]);
    expect(Math.abs(breaks[0].place.line - 400)).toBeLessThanOrEqual(20);
  });

  it('finds the seam between two strangers', async () => {
    const { breaks } = await roll(by(101, 3000) + by(107, 4000));
    expect(breaks.some(({ token }) => Math.abs(token - 3000) <= 300)).toBe(true);
  });

  it('finds none in a text by one hand', async () => {
    expect((await roll(by(4, 7000))).breaks).toEqual([]);
  });

  it('refuses a text shorter than two stretches', async () => {
    await expect(roll(by(4, 1500))).rejects.toThrow(/Choose a shorter stretch/);
  });
});

it('takes texts out of the decorrelation exactly as if they had never been in it', () => {
  const random = seededRandom(1);
  const vector = () => normalise(Float32Array.from({ length: 32 }, () => random() - 0.3));
  const [units, passage] = [Array.from({ length: 9 }, vector), vector()];
  const decorrelation = new Decorrelation([...units.entries()], { mostReferences: 9, ridge: 0.4 });
  const rest = new Matrix(units.slice(3).map((unit) => [...unit]));
  const weights = inverse(rest.transpose().mmul(rest).div(0.4).add(Matrix.eye(32)));
  const product = (a, b) =>
    Matrix.rowVector([...a])
      .mmul(weights)
      .dot(Matrix.rowVector([...b]));
  const query = decorrelation.without([0, 1, 2])(decorrelation.apply([passage.slice()])[0]);
  for (const unit of units.slice(3))
    expect(dot(query, decorrelation.apply([unit.slice()])[0])).toBeCloseTo(
      product(passage, unit) / Math.sqrt(product(passage, passage)),
      3.7,
    );
});
