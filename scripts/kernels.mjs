import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

const cache = join('node_modules', '.cache', 'kernels');
const plain = { optimizeLevel: 3, enable: ['simd'], runtime: 'stub', noAssert: true, importMemory: true };
/** For `name.shared.as.ts`, which works in a memory of up to 2 GB that threads share. */
const shared = { ...plain, enable: ['simd', 'threads'], sharedMemory: true, maximumMemory: 32768 };

/** `import code from './name.as.ts?wasm'` gives the compiled WebAssembly, in the bundle and in tests alike. */
export const KERNEL_IMPORT = /\.as\.ts\?wasm$/;

/** The JavaScript module that stands for one AssemblyScript file. */
export async function kernelModule(id) {
  const options = id.includes('.shared.as.ts') ? shared : plain;
  const path = id.replace('?wasm', '');
  const own = readFileSync(path, 'utf8');
  // It may import constants from the files beside it.
  const source = { 'main.ts': own };
  for (const [, name] of own.matchAll(/ from '\.\/(.*)'/g))
    source[`${name}.ts`] = readFileSync(join(dirname(path), `${name}.ts`), 'utf8');
  const compiled = join(
    cache,
    `${createHash('sha1')
      .update(JSON.stringify([options, source]))
      .digest('hex')}.wasm`,
  );
  if (!existsSync(compiled)) {
    const { default: asc } = await import('assemblyscript/asc');
    const { error, stderr, binary } = await asc.compileString(source, options);
    if (error) throw new Error(`${id}\n${stderr.toString()}`);
    mkdirSync(cache, { recursive: true });
    await writeFileAtomic(compiled, Buffer.from(binary));
  }
  return `export default Buffer.from('${readFileSync(compiled, 'base64')}', 'base64');`;
}

/** The plugin for esbuild. */
export const kernels = {
  name: 'kernels',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: KERNEL_IMPORT }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      namespace: 'kernel',
    }));
    onLoad({ filter: KERNEL_IMPORT, namespace: 'kernel' }, async ({ path }) => ({
      contents: await kernelModule(path),
    }));
  },
};
