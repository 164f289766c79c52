// Makes the `snl` program from the compiled source. Node loads a few large files much faster than hundreds of small ones,
// and what the bot never calls of the libraries named here is left out. Every other package is loaded as installed.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

const BUNDLED = ['drizzle-orm', 'lru-cache', 'luxon', 'zod'];
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** discord.js has loaded the CommonJS build of this package, so importing its other build would hold it twice. */
const sharedGateway = {
  name: 'shared gateway',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^@discordjs\/ws$/ }, ({ path }) => ({ path, namespace: 'required' }));
    onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `import { createRequire } from 'node:module';
        export const { WebSocketManager, WebSocketShardEvents } = createRequire(import.meta.url)('${path}');`,
    }));
  },
};

await build({
  entryPoints: { snl: 'dist/src/cli/main.js' },
  outdir: 'dist/bin',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // V8 keeps all source text in memory. Names stay, for the sake of stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // discord.js exports the builders too, and has loaded them already.
  alias: { '@discordjs/builders': 'discord.js' },
  plugins: [sharedGateway],
  banner: { js: `// Holds parts of ${BUNDLED.join(', ')}, each under the licence in its own package.` },
  logLevel: 'warning',
});
