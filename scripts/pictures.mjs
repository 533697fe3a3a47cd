// Takes the pictures of the manual and the walkthrough anew, in a real editor.
// Usage: pictures.mjs DATA [NAME…], after a build.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEditor } from '../test/support/editor.mjs';
import { Camera } from './pictures/camera.mjs';
import * as library from './pictures/library.mjs';
import * as sample from './pictures/sample.mjs';

const [data, ...names] = process.argv.slice(2);
const settings = { 'workbench.editor.showTabs': 'none', 'breadcrumbs.enabled': false };
const scratch = mkdtempSync(join(tmpdir(), 'lectio-pictures-'));

for (const { makeFolder, PICTURES } of [sample, library]) {
  const chosen = Object.entries(PICTURES).filter(([name]) => !names.length || names.includes(name));
  if (!chosen.length) continue;
  const editor = await openEditor({ folder: makeFolder(scratch, data), settings, cache: process.env.LECTIO_CACHE });
  const camera = new Camera(editor);
  for (const [name, take] of chosen) {
    await camera.reset();
    await take(editor, camera).catch((error) => {
      console.error(`${name}: ${error.message}`);
      process.exitCode = 1;
    });
  }
  await editor.close();
}
rmSync(scratch, { recursive: true });
