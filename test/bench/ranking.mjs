// How many known parallels Find Intertexts finds, always with weights fitted on other books. Nothing here is timed.
// Usage: node test/bench/ranking.mjs DATA [recall | channels | seeds | pruning | strength]…
// COLLATINUS may name a lexicon's folder.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { example, fitWithoutEachBook, signalsOfBlend } from './intertexts/fitting.mjs';
import {
  folderWith,
  lectio,
  loadParallels,
  ranksOf,
  recall,
  resultsOf,
  scratch,
  SETS,
} from './intertexts/parallels.mjs';

const [data, ...asked] = process.argv.slice(2);
const wants = (part) => !asked.length || asked.includes(part);
const examined = (line, sources = line.cited, candidates = lectio.CANDIDATES) =>
  lectio.examine(line.query, sources, candidates);

function strengths(lines, examinations, weights) {
  const counts = Object.fromEntries(
    ['strong', 'notable', 'weak'].map((label) => [
      label,
      { results: 0, known: 0, 'real lines': 0, 'lines of random words': 0 },
    ]),
  );
  const judge = (line, examination) => {
    const results = resultsOf(examination, weights.get(line.book), lectio.RUN_LENGTH);
    const standings = lectio.againstChance(results.map(({ score }) => score));
    const target = new lectio.Excerpt(examination.query.document, examination.query.selected);
    return results.slice(0, 10).map((hit, i) => {
      const { evidence } = lectio.intertextOf(hit, target, standings[i], lectio.wordsIn(line.cited));
      return { ...hit, strength: evidence.strength ?? 'weak' };
    });
  };
  const random = lectio.seededRandom(1);
  const { space, document } = lines[0].query;
  const shuffled = Object.create(document);
  const forms = document.forms().map((_, token, all) => all[Math.floor(random() * all.length)]);
  shuffled.forms = () => forms;
  lines.forEach((line, i) => {
    const results = judge(line, examinations[i]);
    counts[results[0].strength]['real lines']++;
    for (const { strength, stretch } of results) {
      counts[strength].results++;
      if (line.parallels.some(({ isAt }) => isAt(stretch))) counts[strength].known++;
    }
    const passage = Math.floor(random() * document.stored.passageCount);
    const query = lectio.buildQuery(space, shuffled, document.tokensOfPassages(passage, passage + 1), 1);
    counts[judge(line, examined({ ...line, query }))[0]?.strength ?? 'weak']['lines of random words']++;
  });
  console.table(counts);
}

for (const kind of ['verse', 'prose']) {
  const set = SETS[kind];
  console.log(`\n${set.table}`);
  const lines = await loadParallels(data, set);
  const examinations = lines.map((line) => examined(line));
  const examples = lines.map((line, i) => example(line, examinations[i]));
  const weights = fitWithoutEachBook(lines, examples, signalsOfBlend('fused'));
  const scored = (some, examine, by = weights) =>
    recall(some.flatMap((line, i) => ranksOf(line, examine(line, i), by.get(line.book))));
  const refitted = (names) => scored(lines, (_, i) => examinations[i], fitWithoutEachBook(lines, examples, names));
  const rows = { Best: scored(lines, (_, i) => examinations[i]) };

  if (wants('recall')) {
    rows.Words = refitted(signalsOfBlend('words'));
    rows.Meaning = refitted(signalsOfBlend('meaning'));
    rows['searching the whole corpus'] = scored(lines, (line) => examined(line, line.everything()));
  }
  if (wants('recall') && kind === 'verse') {
    const poems = folderWith(join(data, set.folder), ['lucan.bellum_civile.tess', 'vergil.aeneid.tess']);
    rows['the two poems alone'] = scored(await loadParallels(data, { ...set, folder: poems }), (line) =>
      examined(line),
    );
    if (process.env.COLLATINUS) {
      rows['with Collatinus'] = scored(
        await loadParallels(data, set, { 'lectio.latinLexicon': process.env.COLLATINUS }),
        (line) => examined(line),
      );
    }
  }
  if (wants('channels')) {
    for (const { name } of lectio.CHANNELS.filter(({ name }) => name !== 'breadth'))
      rows[`without ${name}`] = refitted(lectio.SIGNALS.filter((signal) => !signal.startsWith(`${name}.`)));
  }
  for (const seed of wants('seeds') ? [2, 3, 4, 5] : []) {
    const reseeded = await loadParallels(data, set, { 'lectio.seed': seed });
    rows[`with seed ${seed}`] = scored(reseeded, (line) => examined(line));
  }
  if (wants('pruning') && kind === 'verse') {
    const some = lines.filter((_, i) => i % 4 === 0);
    rows['every 4th line'] = scored(some, (line) => examined(line));
    rows['the same, every passage examined'] = scored(some, (line) => examined(line, line.cited, Infinity));
    rows['every 4th line, whole corpus'] = scored(some, (line) => examined(line, line.everything()));
    rows['the same, 20,000 examined'] = scored(some, (line) => examined(line, line.everything(), 20_000));
  }
  console.table(rows);
  if (wants('strength') && kind === 'verse') strengths(lines, examinations, weights);
}
rmSync(scratch, { recursive: true });
