// Fits the rankings across languages and of scenes, and writes their weights into the source. Usage: DATA [across | scenes]
import { writeFileSync } from 'node:fs';
import { measureAcross } from './across.mjs';
import { measureScenes } from './scenes.mjs';

const [data, only] = process.argv.slice(2);
for (const [folder, measure] of Object.entries({ across: measureAcross, scenes: measureScenes })) {
  if (only && only !== folder) continue;
  writeFileSync(`src/features/intertexts/${folder}/weights.json`, `${JSON.stringify(await measure(data), null, 2)}\n`);
}
