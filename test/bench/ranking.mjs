// How many known parallels Find Intertexts finds, and what its labels mean. Nothing here is timed.
// Usage: node test/bench/ranking.mjs DATA [recall | channels | bm25 | default | selections | labels]…
import { ranksByBm25 } from './intertexts/bm25.mjs';
import { measureSearches, ranksWith } from './intertexts/examples.mjs';
import {
  fit,
  fitWithoutEachFold,
  logLikelihood,
  SHIPPED,
  signalsOfMethod,
  TRAINING,
  trainingExample,
} from './intertexts/fitting.mjs';
import { measureLabels } from './intertexts/labels.mjs';
import { callOn, isResultAt, lectio, loadParallels, ranksOf, recall, SETS } from './intertexts/parallels.mjs';
import { measureSelections } from './intertexts/selections.mjs';

const [data, ...asked] = process.argv.slice(2);
const wants = (part) => !asked.length || asked.includes(part);
const rows = {};

for (const kind of wants('recall') || wants('channels') ? ['verse', 'prose'] : []) {
  const searches = {};
  for (const name of Object.keys(SETS).filter((name) => SETS[name].kind === kind))
    searches[name] = await measureSearches(data, name);
  for (const method of wants('recall') ? ['fused', 'words', 'meaning'] : ['fused']) {
    const examples = TRAINING[kind].flatMap((name) =>
      searches[name].map((each) => trainingExample(each, SHIPPED[kind][method])),
    );
    const names = signalsOfMethod(method, kind);
    const weights = fitWithoutEachFold(examples, names, Array(5).fill(fit(examples, names)));
    for (const [name, list] of Object.entries(searches))
      rows[`${name}, ${method}, held out`] = recall(list.flatMap((search) => ranksWith(search, weights[search.fold])));
    if (method !== 'fused' || !wants('channels')) continue;
    const loss = ({ name }) => {
      const without = fitWithoutEachFold(
        examples,
        names.filter((signal) => !signal.startsWith(`${name}.`)),
        weights,
      );
      return [name, Math.round(logLikelihood(examples, weights) - logLikelihood(examples, without))];
    };
    console.log(
      `Held-out log likelihood lost without each channel, ${kind}:`,
      Object.fromEntries(lectio.CHANNELS.map(loss)),
    );
  }
}

for (const name of wants('bm25') ? ['lucan', 'hunter', 'gospels'] : [])
  rows[`${name}, BM25`] = recall(await ranksByBm25(data, name));

for (const name of wants('default') ? ['lucan', 'loci-similes'] : []) {
  const ranks = [];
  for (const { selection, parallels } of await loadParallels(data, SETS[name])) {
    const { results } = await lectio.findIntertexts(callOn(data, SETS[name]), { selection, wait: true });
    ranks.push(...ranksOf(parallels, results, isResultAt));
  }
  rows[`${name}, the default search, in the order shown`] = recall(ranks);
}
if (Object.keys(rows).length) console.table(rows);
for (const [length, count] of wants('selections')
  ? [
      [8, 20],
      [40, 4],
    ]
  : [])
  console.log(
    `Best sources of ${length} lines that are kept among 50, %:`,
    await measureSelections(data, length, count),
  );
if (wants('labels')) console.table(await measureLabels(data));
