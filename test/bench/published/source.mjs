import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { KERNEL_IMPORT, kernelModule } from '../../../scripts/kernels.mjs';

/** The exports of some modules of src/, for a benchmark that measures one step of the engine. */
export async function loadSource(folder, modules) {
  const outfile = join(folder, 'source.cjs');
  const setup = ({ onResolve, onLoad }) => {
    onResolve({ filter: KERNEL_IMPORT }, ({ path, resolveDir }) => ({ path: join(resolveDir, path), namespace: 'as' }));
    onLoad({ filter: /./, namespace: 'as' }, async ({ path }) => ({ contents: await kernelModule(path) }));
  };
  await build({
    stdin: { contents: modules.map((name) => `export * from './${name}';`).join('\n'), resolveDir: resolve('src') },
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    plugins: [{ name: 'kernels', setup }],
    logLevel: 'error',
    outfile,
  });
  return createRequire(import.meta.url)(outfile);
}
