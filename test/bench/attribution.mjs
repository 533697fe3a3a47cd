// How often the style analyses are right. The measure was chosen on authors/ and novels/; the other two are held out.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { withEngine } from './style/engine.mjs';
import { chaptersOf, writeFold } from './style/verification.mjs';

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

const worksIn = (name) =>
  on(folderOf(name), async (ask) => {
    const works = [];
    for (const { id, file, authors } of await ask('documents'))
      if (authors.length === 1) works.push({ id, file, author: authors[0], text: await ask('documentText', { id }) });
    return works;
  });

const outcomeOf = ({ verdict, authors }, { author }) =>
  verdict === 'likely' ? (authors[0].id === author ? 'right' : 'wrong') : 'nobody';

/** Chapters of the whole corpus, each with its own work left out, as a reader meets them. */
async function chapters() {
  const works = await worksIn('novels');
  await on(folderOf('novels'), async (ask) => {
    const outcomes = new Map(works.map(({ file }) => [file, []]));
    for (const work of works) {
      for (const chapter of chaptersOf(work.text)) {
        const lineAt = (offset) => ({ line: work.text.slice(0, offset).split('\n').length - 1, character: 0 });
        const start = work.text.indexOf(chapter);
        const range = { start: lineAt(start), end: lineAt(start + chapter.length) };
        outcomes.get(work.file).push(outcomeOf(await ask('soundsLike', { file: work.file, range }), work));
      }
    }
    console.log('Chapters of novels/, own work left out', tally([...outcomes.values()].flat()));
    for (const file of ['Dickens_Expectations_1861.txt', 'Cbronte_Jane_1847.txt'])
      console.log(file, tally(outcomes.get(file)));
  });
}

function stretch({ text }, length) {
  const words = text.split(/\s+/);
  const start = (words.length - length) >> 1;
  return start < 0 ? undefined : words.slice(start, start + length).join(' ');
}

async function seams(ask, tests, half) {
  const long = tests.filter((test) => stretch(test, 2 * half));
  const pairs = long.filter(({ author }, index) => author !== long[index - 1]?.author);
  const outcomes = [];
  const roll = (unsavedText) => ask('rollingStyle', { file: '/test.txt', unsavedText });
  for (const [index, test] of pairs.entries()) {
    outcomes.push((await roll(stretch(test, 2 * half))).breaks.length ? 'one author, a break' : 'one author, none');
    const { breaks, window } = await roll(
      `${stretch(test, half)}\n${stretch(pairs[(index + 1) % pairs.length], half)}`,
    );
    outcomes.push(breaks.some(({ token }) => Math.abs(token - half) <= window / 2) ? 'seam found' : 'seam missed');
  }
  return tally(outcomes);
}

/** Texts that the corpus has never seen, by authors who are in it and by authors who are not. */
async function unseen() {
  for (const name of ['novels', 'authors', 'sample']) {
    const works = await worksIn(name);
    const outcomes = [];
    for (const fold of [0, 1, 2]) {
      const folder = join(scratch, `${name}-${fold}`);
      const tests = writeFold(folder, works, fold);
      await on(folder, async (ask) => {
        for (const test of tests) {
          for (const text of name === 'novels' ? chaptersOf(test.text) : [test.text]) {
            const outcome = outcomeOf(await ask('soundsLike', { text }), test);
            outcomes.push(`${test.isKnown ? 'present' : 'absent'}: ${outcome}`);
          }
        }
        if (!fold && name === 'novels') console.log('Style along 30,000 words', await seams(ask, tests, 15_000));
      });
    }
    console.log(`Unseen ${name === 'novels' ? 'chapters' : 'works'} of ${name}`, tally(outcomes.sort()));
  }
}

try {
  for (const part of [nearest, shuffledYears, chapters, unseen])
    if (!parts.length || parts.includes(part.name)) await part();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
