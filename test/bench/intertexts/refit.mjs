// Fits the rankers on the open parallels and writes their weights into the source. Usage: npm run fit:intertexts -- DATA [KIND…]
import { writeFileSync } from 'node:fs';
import { measureSearches } from './examples.mjs';
import { fit, SHIPPED, signalsOfMethod, TRAINING, trainingExample, WEIGHTS_FILE } from './fitting.mjs';

const [data, ...kinds] = process.argv.slice(2);
const weights = { ...SHIPPED };
for (const kind of kinds.length ? kinds : Object.keys(TRAINING)) {
  const searches = [];
  for (const name of TRAINING[kind]) searches.push(...(await measureSearches(data, name)));
  const fitted = (method) =>
    fit(
      searches.map((search) => trainingExample(search, SHIPPED[kind][method])),
      signalsOfMethod(method, kind),
    );
  weights[kind] = { fused: fitted('fused'), words: fitted('words'), meaning: fitted('meaning') };
}
writeFileSync(WEIGHTS_FILE, `${JSON.stringify(weights, null, 2)}\n`);
