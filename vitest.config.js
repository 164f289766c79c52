import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    setupFiles: ['test/support/seed.js'],
    globalSetup: ['test/support/needs.js'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
