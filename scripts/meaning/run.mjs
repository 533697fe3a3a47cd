// Builds media/meaning. See docs/methods/meaning.md.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { kernels } from '../kernels.mjs';

const outfile = resolve('node_modules/.cache/meaning/build.cjs');
await build({
  entryPoints: ['scripts/meaning/build.ts'],
  outfile,
  bundle: true,
  platform: 'node',
  packages: 'external',
  plugins: [kernels],
});
createRequire(import.meta.url)(outfile);
