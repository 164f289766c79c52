// Bundles the web pages into `dist/pages`, with the same engine, reader and drawing code as the bot.
import { resolve } from 'node:path';
import { build } from 'esbuild';

/** These modules read files, and a page takes another with the same exports in their place. */
const STAND_INS = {
  'src/views/catalogues.js': 'src/pages/stand-ins/catalogues.ts',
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
  entryPoints: { editor: 'src/pages/editor/main.tsx', 'editor-worker': 'src/pages/editor/worker.ts' },
  outdir: 'dist/pages',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  charset: 'utf8',
  external: ['/assets/*'],
  alias: { 'csv-parse/sync': 'csv-parse/browser/esm/sync', 'csv-stringify/sync': 'csv-stringify/browser/esm/sync' },
  plugins: [standIns],
  banner: { js: '// Holds parts of preact, @fluent/bundle, csv and yaml, each under the licence in its own package.' },
  logLevel: 'warning',
});
