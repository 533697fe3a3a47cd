// Fits the blends on the open parallels and writes their weights into the source. Usage: npm run fit:intertexts -- DATA [KIND…]
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { example, fit, signalsOfBlend } from './fitting.mjs';
import { lectio, loadParallels, scratch, SETS } from './parallels.mjs';

const WEIGHTS = 'src/features/intertexts/ranking/weights.json';
const [data, ...kinds] = process.argv.slice(2);
const weights = JSON.parse(readFileSync(WEIGHTS, 'utf8'));
for (const kind of kinds.length ? kinds : Object.keys(SETS)) {
  const lines = await loadParallels(data, SETS[kind]);
  const examples = lines.map((line) => example(line, lectio.examine(line.query, line.cited, lectio.CANDIDATES)));
  weights[kind] = Object.fromEntries(
    ['fused', 'words', 'meaning'].map((blend) => [blend, fit(examples, signalsOfBlend(blend))]),
  );
}
writeFileSync(WEIGHTS, `${JSON.stringify(weights, null, 2)}\n`);
rmSync(scratch, { recursive: true });
