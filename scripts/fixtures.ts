// Has a built copy of snl play the scenes of test/release/scenes, and keeps what it stored and left in the chat.
// At a release: npm run build && npx tsx scripts/fixtures.ts <release> [the built copy, if not this one]
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { playScenes } from '../test/release/scenes/index.js';
import { openStage } from '../test/release/scenes/stage.js';

function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

/** An item a line, since indenting would treble the file. */
const inLines = (value) =>
  Array.isArray(value) ? `[\n${value.map((one) => JSON.stringify(one)).join(',\n')}\n]` : JSON.stringify(value);

const [name = '', copy = '.'] = process.argv.slice(2);
if (!/^\d[\w.-]*$/.test(name)) refuse('Name the new folder after its release, such as: npx tsx scripts/fixtures.ts 3');
const folder = join('test/fixtures', name);
if (existsSync(folder)) refuse(`${folder} exists, and a release's fixtures are never made again.`);

const scratch = mkdtempSync(join(tmpdir(), 'snl-fixtures-'));
try {
  const DATABASE_URL = join(scratch, 'snl.db');
  const stage = await openStage(copy, DATABASE_URL);
  const { design, files, chat } = await playScenes(stage).finally(stage.close);
  const records = execFileSync(process.execPath, [resolve(copy, 'dist/bin/snl.js'), 'export'], {
    cwd: scratch,
    env: { DATABASE_URL },
  });

  mkdirSync(folder);
  writeFileSync(join(folder, 'board.txt'), files.txt);
  const exports = join('test/fixtures/exports', name);
  mkdirSync(exports);
  writeFileSync(join(exports, 'design.json'), `${JSON.stringify(design, null, 1)}\n`);
  for (const [ending, data] of Object.entries(files)) writeFileSync(join(exports, `board.${ending}`), data);
  writeFileSync(join(folder, 'records.jsonl'), records);
  const parts = Object.entries(chat).map(([key, value]) => `"${key}": ${inLines(value)}`);
  writeFileSync(join(folder, 'chat.json'), `{\n${parts.join(',\n')}\n}\n`);
  const file = new Database(DATABASE_URL);
  // Most tables and indexes fill little of their one page.
  file.pragma('page_size = 1024');
  file.prepare('VACUUM INTO ?').run(join(folder, 'snl.db'));
  file.close();
} finally {
  rmSync(scratch, { recursive: true });
}
