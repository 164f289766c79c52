import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { snl } from '../support/program.js';
import { scratch } from '../support/scratch.js';

test('play prints the log until the rolls run out', async () => {
  const { stdout } = await snl([
    'play',
    '--board',
    'classic',
    '--rules',
    'classic',
    '--six',
    'none',
    '--players',
    'A,B',
    '--rolls',
    '4,6,2',
  ]);
  expect(stdout).toBe(
    "The game began.\nA rolled 4: 0 → 4, up a ladder to 14.\nB rolled 6: 0 → 6.\nA rolled 2: 14 → 16, down a snake to 6.\nThe rolls ran out, and it is B's turn.\n",
  );
});

test('play --json prints a record, and verify names what is then altered in it', async () => {
  const cwd = scratch();
  const record = JSON.parse(
    (await snl(['play', '--players', 'A', '--board', 'sprint', '--rolls', '3,1,3,5', '--json'])).stdout,
  );
  expect(record).toMatchObject({
    winner: 'A',
    moves: [{ player: 'A', roll: 3, from: 0, to: 15 }, { to: 27 }, { to: 30 }],
  });
  const altered = { ...record, id: 'altered', moves: record.moves.with(1, { ...record.moves[1], to: 28 }) };
  writeFileSync(join(cwd, 'games'), `${JSON.stringify(record)}\r\n\r\n${JSON.stringify(altered)}\n{"cut`);
  const { code, stdout, stderr } = await snl(['verify', 'games'], { cwd });
  expect([code, stdout, stderr]).toEqual([
    1,
    expect.stringContaining('3 rolls'),
    expect.stringMatching(/"altered": Move 2 was altered.*\nLine 4 is not JSON/),
  ]);
});

test('verify reads a compressed record, and says so of one that is cut short', async () => {
  const cwd = scratch();
  const packed = gzipSync((await snl(['play', '--json'])).stdout);
  writeFileSync(join(cwd, 'whole.gz'), packed);
  writeFileSync(join(cwd, 'piece.gz.001'), packed.subarray(0, 100));
  expect((await snl(['verify', 'whole.gz'], { cwd })).stdout).toContain('the moves follow the rules');
  expect((await snl(['verify', 'piece.gz.001'], { cwd })).stderr).toContain('join them in order');
});

test.each([
  [['play', '--rolls', '5,x'], /holds "x"/],
  [['play', '--rolls', '7'], /from 1 to 6, not 7/],
  [['play', '--throw', 'pick', '--rolls', '1,2,3'], /two numbers for each/],
  [['play', '--sides', '4', '--rolls', '5'], /from 1 to 4, not 5/],
  [['play', '--sides', '21'], /from 2 to 20/],
  [['generate', '--turns', '30', '--dice', 'lucky', '--sides', '8'], /--sides is only for the standard die/],
  [['analyze', 'classic', '--dice', '7d6'], /--dice cannot be "7d6". Give .* 2d6/],
  [['play', '--players', 'A,A'], /listed twice/],
  [['play', '--rules', 'wild'], /classic, plain/],
  [['play', '--board', 'nope'], /classic, sprint/],
  [['verify', 'nothing'], /no such file/],
  [['export'], /no database at data\/snl.db/],
  [['dance'], /unknown command/],
])('%j is refused on stderr', async (args, message) => {
  const { code, stdout, stderr } = await snl(args, { cwd: scratch() });
  expect([code, stdout, stderr]).toEqual([1, '', expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/\n +at /);
});

test('a generated board file is analysed at its wanted length', async () => {
  const cwd = scratch();
  writeFileSync(
    join(cwd, 'board'),
    (await snl(['generate', '--size', '64', '--turns', '25', '--seed', '7', '--rules', 'plain'])).stdout,
  );
  const { size, jumps, expectedTurns, winChanceBySeat } = JSON.parse(
    (await snl(['analyze', 'board', '--rules', 'plain', '--players', '3', '--json'], { cwd })).stdout,
  );
  expect([size, Object.keys(jumps).length > 5, Math.abs(expectedTurns - 25) <= 0.5, winChanceBySeat.length]).toEqual([
    64,
    true,
    true,
    3,
  ]);
});

test('play takes two of the rolls for a throw, and picks the better', async () => {
  const { stdout } = await snl(
    'play --throw pick --enter six --bump start --sides 8 --six none --rolls 1,8,8,2'.split(' '),
  );
  expect(stdout.split('\n').slice(1, 3)).toEqual([
    'A rolled 8 (not 1): 0 → 8.',
    'B rolled 8 (not 2): 0 → 8. That sends A back to the start.',
  ]);
});

test('analyze --json lists the stops, and says what it assumed and sampled', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'board'), 'size: 50\nstop 41\nstop 7');
  const { stdout } = await snl('analyze board --rules tactics --bump start --json'.split(' '), { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ stops: [7, 41], bestPlay: true, sampledGames: 10_000, exact: false });
});

test.each([
  [['--dice', '2d6'], 16.82747],
  [['--dice', '19:19:19:3'], 62.900521],
])('analyze takes %j', async (dice, turns) => {
  const { stdout } = await snl(['analyze', 'classic', '--rules', 'plain', '--json', ...dice]);
  expect(JSON.parse(stdout).expectedTurns).toBeCloseTo(turns, 6);
});
