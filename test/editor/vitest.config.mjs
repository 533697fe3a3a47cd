import { defineConfig } from 'vitest/config';
import { plugins } from '../../vitest.config.mjs';

export default defineConfig({
  plugins,
  test: {
    include: ['test/editor/**/*.test.ts', 'test/package/**/*.test.ts'],
    globalSetup: ['test/support/editor-setup.mjs'],
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 40_000, interval: 100 } },
  },
});
