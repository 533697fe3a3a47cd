// How often the style analyses are right. The measure was chosen on authors/ and novels/; the other two are held out.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { withEngine } from './style/engine.mjs';

const [data, ...parts] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'lectio-attribution-'));
const folderOf = (name) => (name === 'sample' ? resolve('dist/sample') : join(data, name));
const on = (folder, use) => withEngine(folder, mkdtempSync(join(scratch, 'index-')), use);
const tally = (outcomes) => outcomes.reduce((counts, each) => ({ ...counts, [each]: (counts[each] ?? 0) + 1 }), {});

async function nearest() {
  const rows = {};
  for (const name of ['authors', 'novels', 'latin', 'sample']) {
    rows[name] = await on(folderOf(name), async (ask) => {
      const row = {};
      for (const measure of ['decorrelated', 'cosine', 'burrows']) {
        const { texts } = await ask('styleNearest', { measure });
        const together = (a, b) => a !== b && a.authors.some((author) => b.authors.includes(author));
        row.works = texts.filter((text) => texts.some((other) => together(text, other))).length;
        row[measure] = texts.filter((text) => together(text, texts[text.nearest.index])).length;
      }
      const { mean, permutedMean, p } = (await ask('styleOfAuthors')).disparity;
      return { ...row, disparity: `${mean.toFixed(1)} against ${permutedMean.toFixed(1)}, p ${p.toFixed(3)}` };
    });
  }
  console.log('Works whose nearest is by the same author');
  console.table(rows);
}

async function shuffledYears() {
  const folder = join(scratch, 'shuffled');
  cpSync(folderOf('authors'), folder, { recursive: true });
  const rows = parse(readFileSync(join(folder, 'metadata.csv')), { columns: true });
  const lives = [...new Map(rows.map(({ author, birth, death }) => [author, { birth, death }]))];
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647);
  await on(folder, async (ask) => {
    const outcomes = [];
    for (let run = 0; run < 40; run++) {
      const order = lives.map(([, life]) => [random(), life]).sort((a, b) => a[0] - b[0]);
      const lifeOf = new Map(lives.map(([author], index) => [author, order[index][1]]));
      writeFileSync(
        join(folder, 'metadata.csv'),
        stringify(
          rows.map(({ file, author }) => ({ file, author, ...lifeOf.get(author) })),
          { header: true },
        ),
      );
      await ask('index');
      outcomes.push((await ask('styleOfAuthors')).disparity.p < 0.05 ? 'p < 0.05' : 'no effect');
    }
    console.log('authors/ with lives shuffled', tally(outcomes));
  });
}

/** A corpus without every third author, and without one work of each other author; and those works' words. */
async function withheld(name) {
  const folder = join(scratch, `without-${name}`);
  mkdirSync(folder);
  return on(folderOf(name), async (ask) => {
    const documents = (await ask('documents')).filter(({ authors }) => authors.length === 1);
    const kept = [];
    const tests = [];
    for (const [index, author] of [...new Set(documents.map(({ authors }) => authors[0]))].entries()) {
      const own = documents.filter(({ authors }) => authors[0] === author);
      const isKnown = index % 3 > 0 && own.length > 1;
      const chosen = own.reduce((longest, each) => (each.words > longest.words ? each : longest));
      tests.push({ author, isKnown, words: (await ask('documentText', { id: chosen.id })).split(/\s+/) });
      if (isKnown) kept.push(...own.filter((each) => each !== chosen));
    }
    for (const [index, { id }] of kept.entries())
      writeFileSync(join(folder, `${index}.txt`), await ask('documentText', { id }));
    writeFileSync(
      join(folder, 'metadata.csv'),
      stringify([['file', 'author'], ...kept.map(({ authors }, index) => [`${index}.txt`, authors[0]])]),
    );
    return { folder, tests };
  });
}

const stretch = ({ words }, length, where = 0.5) =>
  words
    .slice(Math.max(0, Math.floor(where * (words.length - length))))
    .slice(0, length)
    .join(' ');

async function passages() {
  for (const name of ['novels', 'sample']) {
    const { folder, tests } = await withheld(name);
    await on(folder, async (ask) => {
      const rows = {};
      for (const length of [300, 1000, 5000]) {
        for (const isKnown of [true, false]) {
          const outcomes = [];
          for (const test of tests.filter((each) => each.isKnown === isKnown && each.words.length >= length)) {
            const { verdict, authors } = await ask('soundsLike', { text: stretch(test, length) });
            outcomes.push(verdict === 'likely' ? (authors[0].name === test.author ? 'right' : 'wrong') : verdict);
          }
          rows[`${length} words, author ${isKnown ? 'in the corpus' : 'absent'}`] = tally(outcomes);
        }
      }
      console.log(`Who does this sound like? ${name}`);
      console.table(rows);

      const half = name === 'novels' ? 15000 : 4500;
      const long = tests.filter(({ words }) => words.length >= 2 * half);
      const [intact, spliced] = [[], []];
      const roll = (unsavedText) => ask('rollingStyle', { file: '/test.txt', unsavedText });
      for (const [index, test] of long.entries()) {
        intact.push((await roll(stretch(test, 2 * half))).breaks.length ? 'break' : 'none');
        const { breaks, window } = await roll(
          `${stretch(test, half)}\n${stretch(long[(index + 1) % long.length], half)}`,
        );
        spliced.push(breaks.some(({ token }) => Math.abs(token - half) <= window / 2) ? 'found' : 'missed');
      }
      console.log(`Style along ${2 * half} words: one author`, tally(intact), '; two spliced', tally(spliced));
    });
  }
}

try {
  for (const part of [nearest, shuffledYears, passages]) if (!parts.length || parts.includes(part.name)) await part();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
