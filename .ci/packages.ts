// Installs the package in the two ways that people do, each into an empty folder outside the checkout, and uses it there.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from '../test/support/program.js';
import { drawNames } from './draw.js';
import { playAgainst } from './play.js';

const scratch = process.argv[2];
// better-sqlite3 takes minutes to compile, so these installs are offered the checkout's build as a prebuilt binary.
const env = { ...process.env, npm_config_better_sqlite3_local_prebuilds: scratch };
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
const { version } = JSON.parse(readFileSync('node_modules/better-sqlite3/package.json', 'utf8'));
const prebuilt = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
mkdirSync(scratch, { recursive: true });
run('node_modules/better-sqlite3', 'tar', '-czf', join(scratch, prebuilt), 'build/Release/better_sqlite3.node');

const packed = join(
  scratch,
  run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch).trim().split('\n').at(-1),
);
for (const [name, source] of Object.entries({ packed, git: `git+${pathToFileURL(resolve('.'))}` })) {
  const cwd = join(scratch, name);
  const command = [join(cwd, 'node_modules/.bin/snl')];
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  run(cwd, 'npm', 'install', '--loglevel', 'error', source);
  await playAgainst(['run'], { cwd, command });
  await drawNames({ cwd, command });

  writeFileSync(
    join(cwd, 'use.ts'),
    "import { Game } from 'snl';\nexport const winner: string = new Game({ players: ['A'] }).playToEnd();",
  );
  run(cwd, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'use.ts');
  assert.equal((await import(pathToFileURL(join(cwd, 'use.js')))).winner, 'A');

  const playground = launch(['playground'], { cwd, command, env: { PORT: '0' } });
  try {
    const [address] = await playground.printed(/http:\S+/);
    for (const path of ['/', '/style.css', '/page/main.js', '/assets/emoji.woff2', '/catalogue/de'])
      assert.equal((await fetch(address + path)).status, 200, path);
  } finally {
    await playground.kill();
  }
  console.log(`${name}: the bot, its web pages, the library and the playground work`);
}
