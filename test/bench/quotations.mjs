// Trace Quotations through the command line: what it finds of a list of known quotations, and its time and memory.
// Usage: npm run bench -- DATA quotations
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { englishCorpus, nameOf, readTsv } from './quotations/corpora.mjs';
import { report, timeCommand } from './scale/measure.mjs';

const data = process.argv[2];
const scratch = mkdtempSync(join(tmpdir(), 'lectio-bench-'));
const english = englishCorpus(data, join(scratch, 'english'), { withPoets: false });
const run = (what, command, folder, ...args) =>
  timeCommand(what, [command, folder, ...args, '--index', join(scratch, 'index', basename(folder)), '--json']);
const trace = async (what, folder, ...args) => JSON.parse(await run(what, 'trace', folder, ...args));

const listed = readTsv(join(data, 'parallels', 'quotations.tsv'));

function reportRecall(found) {
  const isFound = ({ file, line, source, locus, also }) => {
    const verses = [`${source}:${locus}`, ...also.split(' ')].map(nameOf);
    return found.some(
      ({ target, source: { file: book, loci } }) =>
        nameOf(target.file) === nameOf(file) &&
        target.range.start.line <= Number(line) + 1 &&
        target.range.end.line >= Number(line) - 3 &&
        loci.some((each) => verses.includes(`${nameOf(book)}:${each}`)),
    );
  };
  report('  listed', found.length);
  for (const form of ['exact', 'altered', 'allusion']) {
    const known = listed.filter((each) => each.form === form);
    report(`  ${form}`, `${known.filter(isFound).length} of ${known.length}`);
  }
}

await run('Indexing the Bible and the novels', 'index', english);
const BIBLE = ['--source', 'bible', '--target', 'novels'];
const { quotations } = await trace('The Bible in the novels', english, ...BIBLE);
reportRecall(quotations);
const control = await trace(
  'The control: later novels in earlier ones',
  english,
  '--source',
  'novels/control',
  '--target',
  'novels/early',
);
const early = quotations.filter(({ target }) => target.file.startsWith('novels/early/'));
report('  as a share of the Bible’s in the same novels', (control.quotations.length / early.length).toFixed(3));
for (const threshold of ['strict', 'loose', 'loosest'])
  reportRecall(
    (await trace(`The Bible in the novels, ${threshold}`, english, ...BIBLE, '--threshold', threshold)).quotations,
  );

// The scholar's usual folder: no other author shows what is an idiom.
const alone = join(scratch, 'alone');
cpSync(join(data, 'bible'), join(alone, 'bible'), { recursive: true });
cpSync(join(data, 'novels', 'Cbronte_Jane_1847.txt'), join(alone, 'jane.txt'));
const inOne = await trace(
  'The Bible in Jane Eyre alone, with indexing',
  alone,
  '--source',
  'bible',
  '--target',
  'jane.txt',
);
report('  listed', inOne.quotations.length);

for (let copy = 1; copy < 10; copy++)
  cpSync(join(english, 'novels'), join(english, 'copies', `${copy}`), { recursive: true });
await run('Indexing ten times the novels', 'index', english);
await run('The Bible in ten times the novels', 'trace', english, '--source', 'bible', '--target', '{novels,copies}/**');

const latin = join(data, 'latin');
await run('Indexing latin', 'index', latin);
const all = await trace('All of latin in itself', latin);
report('  listed', all.quotations.length);
for (const { source, works } of all.passages.filter(({ source }) => source.file.startsWith('vergil.')).slice(0, 5))
  report(`  ${source.citation}`, `${works} works`);
rmSync(scratch, { recursive: true });
