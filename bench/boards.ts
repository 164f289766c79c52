import { createCanvas, SvgExportFlag } from '@napi-rs/canvas';
import sharp from 'sharp';
import { analyze } from '../dist/src/analysis/analyze.js';
import { solveBestPlay } from '../dist/src/analysis/best-play.js';
import { generate } from '../dist/src/analysis/generate.js';
import { BOARDS } from '../dist/src/boards/builtin.js';
import { writeDesign } from '../dist/src/boards/write.js';
import { DICE } from '../dist/src/engine/die.js';
import { PRESETS } from '../dist/src/engine/rules.js';
import { drawGround, drawMarks, makeLayout } from '../dist/src/pictures/board.js';
import { paint } from '../dist/src/pictures/paint.js';
import { THEMES } from '../dist/src/pictures/theme.js';
import { makeBoardLabels } from '../dist/src/views/picture-labels.js';
import { ENDLESS } from '../test/support/boards.js';
import { median, medianTime, report, startRig, timed } from './rig.js';

const PLAY = { rules: PRESETS.classic, die: DICE.standard };

export async function analysis() {
  const large = generate({ ...PLAY, size: 1000, turns: 300, seed: '1' });
  let seed = 0;
  report(
    'Analysing the classic board',
    await medianTime(101, () => analyze({ ...PLAY, board: BOARDS.classic })),
    'ms',
    { most: 5 },
  );
  report(
    'Analysing 1,000 squares under party rules',
    await medianTime(9, () => analyze({ ...PLAY, rules: PRESETS.party, board: large })),
    'ms',
    { most: 500 },
  );
  report(
    'Analysing 1,000 squares whose games last trillions of turns',
    await medianTime(5, () => analyze({ ...PLAY, board: ENDLESS })),
    'ms',
    { most: 500 },
  );
  report(
    'Generating 100 squares',
    await medianTime(15, () => generate({ ...PLAY, size: 100, turns: 30, seed: String(seed++) })),
    'ms',
    { most: 1000 },
  );
  await bestPlay(large);

  const rig = await startRig();
  const mod = rig.visitor(undefined, { manages: true });
  await rig.load(1, (done) => done >= 300);
  let busy = true;
  const rolling = rig.load(1, () => !busy);
  await mod.command('snl-mod board import', {
    file: { name: 'endless.txt', data: Buffer.from(writeDesign({ board: ENDLESS, tasks: {} })) },
  });
  await mod.command('snl-mod board generate', { size: 1000, turns: 300 });
  busy = false;
  report(
    'The slowest roll elsewhere while such boards are analysed, generated and drawn',
    (await rolling).worst,
    'ms',
    { most: 50 },
  );
  await rig.stop();
}

async function bestPlay(large) {
  const tactics = { ...PLAY, rules: PRESETS.tactics };
  const dearest = { rules: { ...PRESETS.party, throw: 'pick' }, die: new Array(20).fill(1) };
  const bumping = { ...PLAY, rules: { ...PRESETS.tactics, bump: 'start' } };
  const forks = Array.from({ length: 40 }, (_, index) => 10 + 24 * index);
  const paths = forks.flatMap((at) => [
    [at, [at + 1, at + 5]],
    [at + 4, [at + 14]],
  ]);
  const forked = { ...large, paths: Object.fromEntries(paths) };
  let seed = 0;
  for (const [label, most, work] of [
    ['Solving best play on the classic board', 50, () => solveBestPlay({ ...tactics, board: BOARDS.classic })],
    ['Solving best play on 1,000 squares', 500, () => solveBestPlay({ ...tactics, board: large })],
    ['The same under party rules with 20 sides', 500, () => solveBestPlay({ ...dearest, board: large })],
    ['Analysing 1,000 endless squares under tactics', 500, () => analyze({ ...tactics, board: ENDLESS })],
    ['Analysing 1,000 squares with 40 forks', 500, () => analyze({ ...PLAY, board: forked })],
    ['The same under tactics', 500, () => analyze({ ...tactics, board: forked })],
    [
      'Generating 100 squares with a fork',
      1000,
      () => generate({ ...PLAY, size: 100, turns: 30, seed: String(seed++), fork: true }),
    ],
    ['Analysing 1,000 squares for 12 players who bump', 500, () => analyze({ ...bumping, board: large }, 12)],
    [
      'Generating 100 squares for tactics',
      1000,
      () => generate({ ...tactics, size: 100, turns: 15, seed: String(seed++) }),
    ],
  ])
    report(label, await medianTime(9, work), 'ms', { most });
}

/** The yardstick is the same board as an SVG that is already written, so only sharp's own work is timed. */
export async function pictures() {
  const vector = createCanvas(1000, 1100, SvgExportFlag.NoPrettyXML);
  for (const draw of [drawGround, drawMarks])
    draw(vector.getContext('2d'), makeLayout(BOARDS.classic, undefined), makeBoardLabels(), THEMES.light);
  const svg = vector.getContent();
  const tokens = [26, 67, 67, 9].map((position, seat) => ({ seat, position, name: 'Player', avatar: null }));
  const trace = {
    seat: 0,
    roll: 5,
    from: 42,
    steps: [
      { kind: 'walk', to: 47 },
      { kind: 'snake', to: 26 },
    ],
  };
  const draw = () =>
    paint(
      { kind: 'board', theme: 'light', board: BOARDS.classic, labels: makeBoardLabels(), tokens, trace },
      new Map(),
      1e7,
    );
  const [own, usual] = [[], []];
  for (let round = 0; round < 25; round++) {
    own.push(await timed(draw));
    usual.push(await timed(() => sharp(svg).jpeg({ quality: 78 }).toBuffer()));
  }
  report('A picture of a move', median(own), 'ms');
  report('The same board from SVG with sharp', median(usual), 'ms');
  report('Times faster', median(usual) / median(own), '', { least: 4 });
  report("The picture's size", (await draw()).data.length / 1000, 'KB', { most: 250 });
}
