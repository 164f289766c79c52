import { browserPath } from './browser.js';
import { hasOpenApi } from './openapi.js';

/** Says which tests cannot run here. Under SNL_TEST_ALL, as in CI, a missing program is a failure. */
export function setup() {
  const missing = [!browserPath && 'No Chromium or Chrome is installed, so the browser tests were skipped.'].filter(
    Boolean,
  );
  if (missing.length > 0 && process.env.SNL_TEST_ALL) throw new Error(missing.join('\n'));
  if (!hasOpenApi)
    missing.push("DISCORD_OPENAPI is not set, so requests were not checked against Discord's OpenAPI file.");
  return () => missing.length > 0 && console.log(missing.join('\n'));
}
