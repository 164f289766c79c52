import { join } from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { analyze } from '../../src/analysis/analyze.js';
import { BOARDS } from '../../src/boards/builtin.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { drawSceneCanvas } from '../../src/pictures/board-canvas.js';
import { GridLayout } from '../../src/pictures/grid-layout.js';
import { chooseSnakeLooks } from '../../src/pictures/jumps.js';
import { paint } from '../../src/pictures/paint.js';
import { listScenes } from '../../src/pictures/replay.js';
import { fillTemplate } from '../../src/pictures/text.js';
import { THEMES } from '../../src/pictures/theme.js';
import { makeBoardLabels, makeHeatLabels, makeLengthsLabels } from '../../src/views/picture-labels.js';
import { anyBoard, anyCourse, begun, throwDie } from '../support/arbitraries.js';
import { ENDLESS } from '../support/boards.js';
import { snl } from '../support/program.js';
import { seeded } from '../support/random.js';
import { scratch } from '../support/scratch.js';

const ROOM = 10 * 2 ** 20;
const tokensAt = (...positions) =>
  positions.map((position, seat) => ({ seat, position, name: `P${seat}`, avatar: null }));
const pixelsOf = async (scene) =>
  Buffer.from((await drawSceneCanvas({ labels: makeBoardLabels(), ...scene }, THEMES.light)).data());

test('any board can be drawn with a move, a heat map and a chart', async () => {
  const endless = { board: ENDLESS, rules: PRESETS.plain, die: DICE.standard };
  for (const course of [
    ...fc.sample(anyCourse(anyBoard(130, 60)), 8),
    { ...endless, board: { name: '', size: 2, squares: [] } },
    endless,
  ]) {
    const { board, die } = course;
    const trace = begun(course, 1).roll(throwDie(die, seeded(1)));
    const analysis = analyze(course);
    for (const subject of [
      { kind: 'board', board, labels: makeBoardLabels(), trace, tokens: tokensAt(trace.to, 0) },
      { kind: 'heat', board, ...analysis, labels: makeHeatLabels(analysis.landings) },
      { kind: 'lengths', analysis, labels: makeLengthsLabels(analysis) },
    ]) {
      const { data } = await paint({ ...subject, theme: 'dark' }, new Map(), ROOM);
      expect((await sharp(data).stats()).channels[0].stdev).toBeGreaterThan(10);
    }
  }
});

test('no snake or ladder hides any ink of a number', async () => {
  const board = BOARDS.classic;
  const [bare, full] = [
    await pixelsOf({ board: { ...board, squares: [] }, tokens: [] }),
    await pixelsOf({ board, tokens: [] }),
  ];
  const ink = Buffer.from(THEMES.light.ink.slice(1), 'hex');
  const layout = new GridLayout({ size: 100 });
  let [inked, hidden] = [0, 0];
  for (let at = 0; at < bare.length; at += 4) {
    if (bare.compare(ink, 0, 3, at, at + 3) !== 0 || layout.findSquareAt({ x: (at / 4) % 1000, y: at / 4000 }) === 100)
      continue;
    inked++;
    if (full.compare(ink, 0, 3, at, at + 3) !== 0) hidden++;
  }
  expect([inked > 10_000, hidden, bare.equals(full)]).toEqual([true, 0, false]);
});

test('snakes that cross differ in colour and in markings', () => {
  const across = (y) => [
    { x: 0, y },
    { x: 100, y },
  ];
  const looks = chooseSnakeLooks([
    across(1),
    ...[200, 201, 202, 203, 204, 205].map(across),
    [
      { x: 50, y: 0 },
      { x: 50, y: 9 },
    ],
  ]);
  expect([looks[7] % 7 === looks[0] % 7, looks[7] % 4 === looks[0] % 4]).toEqual([false, false]);
});

test.each([
  ['fallbackHeading', 'Ana'],
  ['start', 'Ana'],
  ['teleport', 'Ana'],
  ['roll', 'Ana'],
  ['rollWithoutName', 'Գոռ'],
  ['pick', 'Ana', [2, 5]],
  ['pickWithoutName', 'Գոռ', [2, 5]],
])(
  'the label %s is drawn as it is handed in, also on a board that was drawn before',
  async (label, name, dice = undefined) => {
    const scene = {
      board: { ...BOARDS.carnival, name: '' },
      tokens: [{ seat: 0, position: 2, name, avatar: null }],
      trace: { seat: 0, roll: 2, dice, from: 0, steps: [{ kind: 'walk', to: 2 }] },
    };
    expect(
      (await pixelsOf(scene)).equals(await pixelsOf({ ...scene, labels: { ...makeBoardLabels(), [label]: 'Other' } })),
    ).toBe(false);
  },
);

test("a player's name is never taken for a template", () => {
  expect(fillTemplate('{name}: {roll}', { name: '{roll} $&', roll: 4 })).toBe('{roll} $&: 4');
});

test('each of twelve tokens on one square can be seen', async () => {
  const tokens = tokensAt(...new Array(12).fill(1));
  const all = await pixelsOf({ board: BOARDS.classic, tokens });
  for (const token of tokens)
    expect(
      (await pixelsOf({ board: BOARDS.classic, tokens: tokens.with(token.seat, { ...token, name: 'W' }) })).equals(all),
    ).toBe(false);
});

test.each(['light', 'dark'])('a %s board of 100 crowded squares stays within 250 KB', async (theme) => {
  const squares = Array.from({ length: 24 }, (_, index) => [
    { kind: 'ladder', at: 2 + 2 * index, to: 51 + ((14 * index) % 48) },
    { kind: 'snake', at: 52 + 2 * index, to: 3 + ((22 * index) % 48) },
  ]).flat();
  const picture = {
    kind: 'board',
    theme,
    board: { name: '', size: 100, squares },
    labels: makeBoardLabels(),
    tokens: tokensAt(...new Array(12).keys()),
  };
  expect((await paint(picture, new Map(), ROOM)).data.length).toBeLessThanOrEqual(250_000);
});

test('a replay of a very long game skips rolls until it fits', async () => {
  const moves = Array.from({ length: 20_000 }, (_, index) => ({
    seat: 0,
    roll: 1,
    from: index % 29,
    steps: [{ kind: 'walk', to: (index % 29) + 1 }],
  }));
  const { data } = await paint(
    { kind: 'replay', theme: 'light', board: BOARDS.sprint, labels: makeBoardLabels(), tokens: tokensAt(0), moves },
    new Map(),
    300_000,
  );
  expect(data.length).toBeLessThanOrEqual(300_000);
  expect((await sharp(data).metadata()).pages).toBeGreaterThan(10);
});

test('a replay ends with a bumped token on the start, and the bump is drawn', async () => {
  const walk = (seat) => ({ seat, roll: 4, from: 0, steps: [{ kind: 'walk', to: 4 }] });
  const bump = { ...walk(1), bumped: [0] };
  const scene = { board: BOARDS.sprint, labels: makeBoardLabels(), tokens: tokensAt(0, 4) };
  expect(listScenes(scene, [walk(0), bump], 10).map(({ tokens }) => tokens.map(({ position }) => position))).toEqual([
    [0, 0],
    [4, 0],
    [0, 4],
  ]);
  expect((await pixelsOf({ ...scene, trace: bump })).equals(await pixelsOf({ ...scene, trace: walk(1) }))).toBe(false);
});

test('a replay gives a swap a frame of its own, and drops whoever has left', () => {
  const walk = (seat, from, to) => ({ seat, roll: to - from, from, steps: [{ kind: 'walk', to }] });
  const scene = { board: BOARDS.sprint, labels: makeBoardLabels(), tokens: tokensAt(0, 0) };
  const moves = [
    walk(0, 0, 4),
    {
      ...walk(1, 4, 6),
      displaced: [
        [0, 0],
        [1, 4],
      ],
    },
    { ...walk(1, 6, 7), gone: [0] },
  ];
  expect(listScenes(scene, moves, 10).map(({ tokens }) => tokens.map(({ position }) => position).join())).toEqual([
    '0,0',
    '4,0',
    '0,4',
    '0,6',
    '7',
  ]);
});

test('snl draw writes a PNG', async () => {
  const cwd = scratch();
  expect((await snl(['draw', 'classic', '--out', 'board.png'], { cwd })).code).toBe(0);
  expect(await sharp(join(cwd, 'board.png')).metadata()).toMatchObject({ format: 'png', width: 1000 });
  expect((await snl(['draw', 'classic', '--out', 'no/board.png'], { cwd })).stderr).toMatch(
    /Cannot write no\/board.png/,
  );
});
