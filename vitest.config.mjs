import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { KERNEL_IMPORT, kernelModule } from './scripts/kernels.mjs';

export const plugins = [
  { name: 'kernels', enforce: 'pre', load: (id) => (KERNEL_IMPORT.test(id) ? kernelModule(id) : undefined) },
];
const common = { setupFiles: ['test/support/seed.ts'], testTimeout: 120_000, hookTimeout: 120_000 };
const built = (name, folders) => ({ plugins, test: { ...common, name, include: [`test/${folders}/**/*.test.ts`] } });

/** From source, on a workspace in memory. Its files share their modules, which would take longer to load than to test. */
const unit = {
  plugins,
  resolve: {
    alias: [{ find: /^.*\/base\/(threads|worker-port)$/, replacement: resolve('test/support/same-thread.ts') }],
  },
  test: {
    ...common,
    name: 'unit',
    include: ['test/unit/**/*.test.ts'],
    setupFiles: [...common.setupFiles, 'test/support/memory-disk.ts'],
  },
};

export default defineConfig({
  test: { maxWorkers: '100%', projects: [unit, built('system', '{system,cli}'), built('windows', 'windows')] },
});
