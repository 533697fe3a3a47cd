import { defineConfig } from 'vitest/config';
import { KERNEL_IMPORT, kernelModule } from './scripts/kernels.mjs';

export default defineConfig({
  plugins: [{ name: 'kernels', enforce: 'pre', load: (id) => (KERNEL_IMPORT.test(id) ? kernelModule(id) : undefined) }],
  test: {
    include: ['test/{unit,system,cli,windows}/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
