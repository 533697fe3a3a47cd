import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { KERNEL_IMPORT, kernelModule } from '../../scripts/kernels.mjs';

export default defineConfig({
  plugins: [{ name: 'kernels', enforce: 'pre', load: (id) => (KERNEL_IMPORT.test(id) ? kernelModule(id) : undefined) }],
  resolve: {
    alias: [{ find: /^.*\/base\/(threads|worker-port)$/, replacement: resolve('test/support/same-thread.ts') }],
  },
  test: {
    include: ['test/unit/**/*.test.ts'],
    exclude: ['**/safety/{limits,outside,requests,saving,download}*'],
    setupFiles: ['test/support/seed.ts', 'test/support/memory-disk.ts'],
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 30_000,
    hookTimeout: 30_000,
  },
});
