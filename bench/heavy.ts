import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import { controlsOf, createEvent, press } from '../test/support/events.js';
import { zipOf } from '../test/support/files.js';
import { textOf } from '../test/support/playing.js';
import { seeded } from '../test/support/random.js';
import { many } from './past.js';
import { quantile, report, startRig, timed } from './rig.js';

// Work that a moderator or a crowd can cause, and what it does to those who play meanwhile.

/** Overlapping discs, which compress about like a photo. */
function makePhoto(seed) {
  const random = seeded(String(seed));
  const pen = createCanvas(300, 300).getContext('2d');
  for (let disc = 0; disc < 250; disc++) {
    pen.fillStyle = `hsla(${Math.floor(random() * 360)}, 70%, 50%, 0.6)`;
    pen.beginPath();
    pen.arc(300 * random(), 300 * random(), 120 * random() ** 3 + 4, 0, 7);
    pen.fill();
  }
  return pen.canvas.encodeSync('jpeg', 85);
}

const makeZip = () =>
  zipOf(
    {
      'tiles.csv': `Tile,Task,Picture\n${many(1000, (index) => `${index + 1},Bring back deed ${index + 1},${index}.jpg`).join('\n')}`,
      ...Object.fromEntries(many(1000, (index) => [`${index}.jpg`, makePhoto(index)])),
    },
    0,
  );

async function expectShown(answer, isRight) {
  const { message } = await answer;
  if (!message || !isRight(message)) throw new Error(`An unexpected answer: ${message && textOf(message)}`);
}

/** Imports the zip, and returns its preview with the number of progress reports before it. */
async function importZip({ sim }, moderator, data) {
  const edits = on(sim, 'exchange');
  moderator.command('snl-mod board import', { file: { name: 'Quest.zip', data } });
  let reports = 0;
  for await (const [{ method }] of edits) {
    const preview = moderator.channel.messages.at(-1);
    if (method !== 'PATCH' || !preview) continue;
    if (controlsOf(preview)['draft-save']) return { preview, reports };
    if (/^Preparing/.test(preview.content)) reports++;
    else if (!preview.thinking) throw new Error(`The import failed: ${preview.content}`);
  }
}

const inNewServer = (rig) => rig.visitor(rig.sim.addChannel({ server: rig.sim.addServer() }));
const playDaily = (member) => expectShown(member.command('snl daily'), (message) => controlsOf(message)['daily-pick']);

export async function heavy() {
  const zip = makeZip();
  let rig = await startRig();
  let moderator = rig.visitor(undefined, { manages: true });
  const before = rig.cpu();
  const began = performance.now();
  const { preview, reports } = await importZip(rig, moderator, zip);
  report(
    `Importing 1,000 pictures of 300 pixels, ${Math.round(zip.length / 1e6)} MB`,
    (performance.now() - began) / 1000,
    's',
  );
  report('Its processor time', (rig.cpu() - before) / 1000, 's', { most: 8 });
  report('Its peak memory', rig.peakMemory(), 'MB', { most: 350 });
  report('Its reports of progress', reports, '', { least: 1 });

  await press(moderator, preview, 'draft-save');
  await createEvent(moderator, 'race', { board: 'Quest' });
  await moderator.command('snl-mod event start');
  const racers = many(12, () => rig.visitor(moderator.channel));
  for (const racer of racers) await racer.command('snl roll');
  const { message: board } = await racers[0].command('snl board');
  await rig.restart();
  const times = await Promise.all(
    racers.map((racer) =>
      timed(() => expectShown(press(racer, board, 'picture'), ({ attachments }) => attachments.length)),
    ),
  );
  report('Twelve racers press Picture on it: the first', quantile(times, 0), 'ms');
  report('Each further one', (quantile(times, 1) - quantile(times, 0)) / 11, 'ms');
  report('Peak memory', rig.peakMemory(), 'MB', { most: 400 });
  await rig.stop();

  rig = await startRig();
  moderator = rig.visitor(undefined, { manages: true });
  const player = rig.visitor();
  for (const command of ['snl new', 'snl start']) await player.command(command);
  const askForOdds = () => timed(() => expectShown(player.command('snl odds'), ({ content }) => content.includes('%')));
  let isBusy = true;
  const working = importZip(rig, moderator, zip)
    .then(() => moderator.command('snl-mod board generate', { size: 1000, turns: 33 }))
    .finally(() => {
      isBusy = false;
    });
  const [dailies, odds] = [[], []];
  for (; isBusy; await sleep(500)) {
    dailies.push(await timed(() => playDaily(inNewServer(rig))));
    odds.push(await askForOdds());
  }
  await working;
  report("While a server imports and generates: another's slowest first daily", quantile(dailies, 1), 'ms', {
    most: 1000,
  });
  report('Its own slowest `/snl odds`', quantile(odds, 1), 'ms', { most: 1000 });
  const midnight = Promise.all(many(60, () => inNewServer(rig)).map((member) => timed(() => playDaily(member))));
  await sleep(200);
  report('`/snl odds` while 60 servers ask for their first daily', await askForOdds(), 'ms', { most: 1000 });
  report('The slowest of those, of which none is refused', quantile(await midnight, 1), 'ms');
  await rig.stop();
}
