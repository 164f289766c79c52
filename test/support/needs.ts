import { browserPath } from './browser.js';
import { hasOpenApi } from './openapi.js';
import { postgresFolder, startPostgres } from './postgres.js';

/**
 * Starts one PostgreSQL for all tests, and says at the end which tests could not run here. Under SNL_TEST_ALL, as in CI,
 * a missing program is a failure.
 */
export async function setup({ provide }) {
  const missing = [
    !browserPath && 'No Chromium or Chrome is installed, so the browser tests were skipped.',
    !postgresFolder && 'No PostgreSQL server is installed, so the tests on PostgreSQL were skipped.',
  ].filter(Boolean);
  if (missing.length > 0 && process.env.SNL_TEST_ALL) throw new Error(missing.join('\n'));
  if (!hasOpenApi)
    missing.push("DISCORD_OPENAPI is not set, so requests were not checked against Discord's OpenAPI file.");
  const postgres = postgresFolder && (await startPostgres({ fsync: false }));
  provide('postgres', postgres?.url);
  return () => {
    postgres?.stop();
    for (const line of missing) console.log(line);
  };
}
