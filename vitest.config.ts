import { defineConfig } from 'vitest/config';
import { postgresFolder } from './test/support/postgres.js';

const common = { setupFiles: ['test/support/seed.ts'], testTimeout: 120_000, hookTimeout: 60_000 };

/** These run on both engines: the store's contract, and the use cases that have the most queries. */
const ON_BOTH = ['test/store/contract.test.ts', 'test/discord/{boards,marathon,people,race,stats,teams}.test.ts'];

export default defineConfig({
  test: {
    globalSetup: ['test/support/build.ts', 'test/support/needs.ts'],
    projects: [
      { test: { ...common, name: 'sqlite', provide: { engine: 'sqlite' }, include: ['test/**/*.test.ts'] } },
      ...(postgresFolder
        ? [{ test: { ...common, name: 'postgres', provide: { engine: 'postgres' }, include: ON_BOTH } }]
        : []),
    ],
  },
});
