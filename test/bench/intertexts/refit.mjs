// Fits the blends on the open parallels and writes their weights into the source. Usage: npm run fit:intertexts -- DATA
import { rmSync, writeFileSync } from 'node:fs';
import { example, fit, signalsOfBlend } from './fitting.mjs';
import { lectio, loadParallels, scratch, SETS } from './parallels.mjs';

const weights = {};
for (const [kind, set] of Object.entries(SETS)) {
  const lines = await loadParallels(process.argv[2], set);
  const examples = lines.map((line) => example(line, lectio.examine(line.query, line.cited, lectio.CANDIDATES)));
  weights[kind] = Object.fromEntries(
    ['fused', 'words', 'meaning'].map((blend) => [blend, fit(examples, signalsOfBlend(blend))]),
  );
}
writeFileSync('src/intertexts/ranking/weights.json', `${JSON.stringify(weights, null, 2)}\n`);
rmSync(scratch, { recursive: true });
