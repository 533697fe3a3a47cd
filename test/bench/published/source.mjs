import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { kernels } from '../../../scripts/kernels.mjs';

/** The exports of some modules of src/, for a benchmark that measures one step of the engine. */
export async function loadSource(folder, modules) {
  const outfile = join(folder, 'source.cjs');
  await build({
    stdin: { contents: modules.map((name) => `export * from './${name}';`).join('\n'), resolveDir: resolve('src') },
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    plugins: [kernels],
    define: { __dirname: JSON.stringify(resolve('dist')) },
    logLevel: 'error',
    outfile,
  });
  return createRequire(import.meta.url)(outfile);
}
