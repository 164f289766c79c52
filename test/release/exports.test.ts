import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isContainer } from '../../src/boards/files/model.js';
import { openText } from '../../src/boards/files/open.js';
import { readUpload } from '../../src/boards/files/sheets.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { unpackFile } from '../../src/workers/unpack.js';

// Each folder holds one board as a release wrote it in each of its formats. Its texts look like jumps, errors and
// formulas, and must stay texts.

const FOLDER = 'test/fixtures/exports';
const PLAY = { rules: PRESETS.classic, die: DICE.standard };

const FILES = readdirSync(FOLDER).flatMap((release) =>
  readdirSync(join(FOLDER, release))
    .filter((file) => file.startsWith('board.'))
    .map((file) => [release, file]),
);

/** The board as it was stored. The first two releases exported that as it was, as JSON. */
function loadStored(release) {
  const read = (file) => JSON.parse(readFileSync(join(FOLDER, release, file), 'utf8'));
  if (Number(release) >= 3) return read('design.json');
  const { tasks, ...board } = read('board.json');
  return { board, tasks };
}

test.each(FILES)("release %s's %s reads back the same", async (release, file) => {
  const bytes = readFileSync(join(FOLDER, release, file));
  const upload = isContainer(bytes) ? await unpackFile(bytes, PLAY) : { text: openText(bytes) };
  expect(readUpload(upload, PLAY).design).toEqual(loadStored(release));
});
