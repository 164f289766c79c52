// Bundles the web pages into `dist/pages`, with the same engine, reader and drawing code as the bot.
import { resolve } from 'node:path';
import { build } from 'esbuild';

/** These modules need Node, and a page takes another with the same exports in their place. */
const STAND_INS = {
  'src/views/catalogues.js': 'src/pages/stand-ins/catalogues.ts',
  'src/records/hashes.js': 'src/pages/stand-ins/hashes.ts',
  'src/pictures/fonts.js': 'src/pages/stand-ins/fonts.ts',
};

const standIns = {
  name: 'stand-ins',
  setup({ onResolve }) {
    onResolve({ filter: /^\..*\.js$/ }, ({ resolveDir, path }) => {
      const [, standIn] = Object.entries(STAND_INS).find(([file]) => resolve(file) === resolve(resolveDir, path)) ?? [];
      return standIn && { path: resolve(standIn) };
    });
  },
};

await build({
  entryPoints: Object.fromEntries(
    ['editor', 'watch'].flatMap((page) => [
      [page, `src/pages/${page}/main.tsx`],
      [`${page}-worker`, `src/pages/${page}/worker.ts`],
    ]),
  ),
  outdir: 'dist/pages',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  charset: 'utf8',
  external: ['/assets/*'],
  alias: {
    'node:util': './src/pages/stand-ins/util.ts',
    'csv-parse/sync': 'csv-parse/browser/esm/sync',
    'csv-stringify/sync': 'csv-stringify/browser/esm/sync',
  },
  plugins: [standIns],
  banner: {
    js: '// Holds parts of preact, @fluent/bundle, @noble/hashes, @panzoom/panzoom, dequal, csv and yaml, each under the licence in its own package.',
  },
  logLevel: 'warning',
});
