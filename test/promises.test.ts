import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../commands/index.js';
import { DAY } from '../src/app/time.js';
import { BOARDS } from '../src/boards/builtin.js';
import { readDesign } from '../src/boards/read.js';
import { writeDesign } from '../src/boards/write.js';
import { DICE } from '../src/engine/die.js';
import * as library from '../src/library/index.js';
import { startRig } from './support/discord.js';
import { playOut } from './support/playing.js';
import { snl } from './support/program.js';

// What a release stored keeps opening. The fixtures are never made again.

const fixture = (name) => readFileSync(`test/fixtures/1/${name}`, 'utf8');

test('a released board file opens whole, and is written back the same', () => {
  const { design, remarks } = readDesign(fixture('board.txt'), { rules: library.PRESETS.classic, die: DICE.standard });
  expect([design.board.squares, design.board.notes, design.tasks[2].text, remarks]).toEqual([
    BOARDS.carnival.squares,
    { 50: 'Halfway!' },
    'Any fish.\nAny size.',
    [],
  ]);
  expect(writeDesign(design)).toBe(fixture('board.txt'));
});

test('released records of every kind of game verify and replay', () => {
  const records = fixture('records.jsonl').trim().split('\n').map(JSON.parse);
  expect(new Set(records.map(({ mode, winner }) => `${mode.kind} ${winner !== null}`)).size).toBe(6);
  for (const record of records)
    expect([library.verify(record).ok, library.replay(record).winner]).toEqual([true, record.winner]);
});

test('a released database opens whole, and each open game in it plays on', async () => {
  const cast = JSON.parse(fixture('cast.json'));
  const rig = await startRig({ start: cast.now });
  const { sim, folder, env } = rig;
  const server = sim.addServer({ id: cast.server });
  const at = (name, channel) =>
    sim.visit(
      sim.addUser(name, { id: cast[name], manages: name === 'mo' }),
      sim.world.channels.get(cast[channel]) ?? sim.addChannel({ id: cast[channel], server }),
    );
  env.DATABASE_URL = join(folder, 'released.db');
  copyFileSync('test/fixtures/1/snl.db', env.DATABASE_URL);
  const exported = (await snl(['export'], { env, cwd: folder })).stdout.trim().split('\n').map(JSON.parse);
  expect(exported).toMatchObject(fixture('records.jsonl').trim().split('\n').map(JSON.parse));
  for (const channel of ['turns', 'marathon', 'race', 'review']) at('mo', channel);
  await rig.restart(DAY);

  expect((await at('ana', 'turns').command('snl stats')).message.content).toContain('1 game on the table');
  const board = (await at('ana', 'turns').command('snl board')).message;
  expect((await playOut(board, [at('ana', 'turns'), at('ben', 'turns')])).content).toContain('wins!');
  expect((await at('ana', 'turns').command('snl new')).message.content).toContain('Quest');
  expect((await at('ana', 'marathon').command('snl roll')).message.content).toMatch(/rolled .*: [1-9]\d* →/);
  const waiting = (await at('mo', 'review').command('snl-mod event queue')).message;
  const proof = (
    await at('mo', 'review').click(waiting, 'Open one', waiting.components[0].components[0].options[0].value)
  ).message;
  expect(proof.attachments).toHaveLength(1);
  await at('mo', 'review').click(proof, 'Approve');
  expect((await at('ana', 'race').command('snl roll')).message.content).toMatch(/Red\*\* rolled/);
});

test('the reference is what the definitions give', () => {
  expect(readFileSync('docs/reference.md', 'utf8')).toBe(
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/reference.ts'], { encoding: 'utf8' }),
  );
});

test('every command that the manual or the bot mentions exists, and so does every page that the manual links', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const views = readdirSync('src/views', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `src/views/${name}`);
  for (const path of [...pages, ...views]) {
    const text = readFileSync(path, 'utf8');
    for (const [, name] of text.matchAll(/`\/(snl[a-z -]*?)(?: [a-z-]+:[^`]*)?\\?`/g))
      expect(
        COMMANDS.some((command) => `${command.name} `.startsWith(`${name} `)),
        `/${name} in ${path}`,
      ).toBe(true);
    for (const [, link] of pages.includes(path) ? text.matchAll(/\]\((?!http|#)([^)#]+)/g) : [])
      expect(readFileSync(join(dirname(path), link)).length).toBeGreaterThan(0);
  }
});
