import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';
import { postgresFolder } from './test/support/postgres.js';

/** These run on PostgreSQL as well as SQLite. The use cases take a minute there, so that is left to the slow tests. */
const CONTRACT = ['test/store/contract.test.ts'];
const USE_CASES = ['test/app/**/*.test.ts'];

/** Left to `npm run test:slow`, since each fills the machine: many processes, a browser, every language, or chaos. */
const HEAVY = [
  'test/chaos/*.test.ts',
  'test/cli/hosting.test.ts',
  'test/cli/upkeep.test.ts',
  'test/discord/clan-race.test.ts',
  'test/discord/every-language.test.ts',
  'test/pages/*.test.ts',
  'test/playground/page.test.ts',
  'test/playground/restart.test.ts',
];

/** Left to it too, since they take long: the built program, drawing, random input, whole events, and outages. */
const LONG = [
  'test/{cli,model,pictures,release,workers}/*.test.ts',
  'test/boards/properties.test.ts',
  'test/discord/{art,faults,gateway,kinds-of-event,limits,live,live-board,only-once,outages,pseudo-language,replies,solo-race}.test.ts',
  'test/views/event-limits.test.ts',
];

const project = (name, engine, options) => ({
  test: {
    name,
    provide: { engine },
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    ...options,
  },
});

// Loading the bot and compiling Discord's OpenAPI file take seconds, so test files share a process and its modules.
// A test must therefore undo what it does to a module or a global.
const shared = {
  isolate: false,
  restoreMocks: true,
  maxWorkers: availableParallelism(),
  execArgv: ['--max-semi-space-size=64'],
};

export default defineConfig({
  test: {
    globalSetup: ['test/support/build.ts', 'test/support/needs.ts'],
    // Imports do not show which tests reach a file through `dist`.
    forceRerunTriggers: [...configDefaults.forceRerunTriggers, `${import.meta.dirname}/{src,commands}/**`],
    projects: [
      project('sqlite', 'sqlite', { ...shared, include: ['test/**/*.test.ts'], exclude: [...HEAVY, ...LONG] }),
      project('slow-sqlite', 'sqlite', { ...shared, include: LONG, exclude: HEAVY }),
      ...(postgresFolder
        ? [
            project('postgres', 'postgres', { ...shared, include: CONTRACT }),
            project('slow-postgres', 'postgres', { ...shared, include: USE_CASES }),
          ]
        : []),
      // One at a time, since each has Discord's three seconds to keep to.
      project('slow', 'sqlite', { include: HEAVY, fileParallelism: false }),
    ],
  },
});
