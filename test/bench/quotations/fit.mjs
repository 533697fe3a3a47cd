// Fits the weights of Trace Quotations on labels.tsv, which is model-labelled, and writes them into the source.
// Some features depend on the weights, so run it twice after a large change. Usage: npm run fit:quotations -- DATA
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { labelled, PAIRS, searcher } from './examples.mjs';
import { fitWeights } from './logistic.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'lectio-bench-'));
const search = await searcher(process.argv[2], scratch);
const examples = [];
for (const pair of Object.keys(PAIRS)) {
  const scored = await search(pair);
  for (const { index, label } of labelled(pair, scored)) {
    const features = Object.fromEntries(Object.entries(scored.features).map(([name, values]) => [name, values[index]]));
    examples.push({ pair, features, label });
  }
}
const { weights, ...figures } = fitWeights(examples);
writeFileSync('src/features/quotations/score/weights.json', `${JSON.stringify(weights, null, 2)}\n`);
console.log(`${examples.length} labelled matches`, figures);
rmSync(scratch, { recursive: true });
