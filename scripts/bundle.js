// Makes the `snl` program from the compiled source. Node loads a few large files much faster than hundreds of small ones,
// and what the bot never calls of the libraries named here is left out. Every other package is loaded as installed.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

const BUNDLED = ['drizzle-orm', 'lru-cache', 'luxon', 'zod'];
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

await build({
  entryPoints: { snl: 'dist/src/cli/main.js' },
  outdir: 'dist/bin',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // discord.js exports the builders too, and has loaded them already.
  alias: { '@discordjs/builders': 'discord.js' },
  banner: { js: `// Holds parts of ${BUNDLED.join(', ')}, each under the licence in its own package.` },
  logLevel: 'warning',
});
