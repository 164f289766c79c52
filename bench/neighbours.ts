import { setTimeout as sleep } from 'node:timers/promises';
import { onTurn, textOf } from '../test/support/playing.js';
import { fillLoudServer } from './loud-server.js';
import { quantile, report, startRig, timed } from './rig.js';

const LASTS_MS = 60_000;
/** What the default `RATE_LIMIT` allows one member. */
const PAUSE_MS = 500;

const WIDE_SHEET = { name: 'wide.csv', data: Buffer.from(`${'a,'.repeat(20_000)}\n1,2`) };
const LARGE_PROOF = { name: 'proof.png', data: Buffer.alloc(8e6, 1) };

/** A button as it would be on the result of a game. */
function press({ world }, visitor, custom_id) {
  const components = [{ type: 1, components: [{ type: 2, style: 1, custom_id }] }];
  return visitor.click(world.post(visitor.channel, { content: 'Result', components }), custom_id);
}

/** Each of these is one member, who asks again as soon as they have an answer and the rate limit lets them. */
function demandsOn(rig, { marathon, ordinary, endless }) {
  const asks = (times, channel, ask) =>
    Array.from({ length: times }, () => ask.bind(null, rig.visitor(channel, { manages: true })));
  return [
    ...asks(8, ordinary.channel, (member) => press(rig.sim, member, `replay:${ordinary.id}`)),
    ...asks(2, undefined, (member) => member.command('snl-mod board generate', { size: 1000, turns: 33 })),
    ...asks(10, marathon.channel, (member) => press(rig.sim, member, `verify:${marathon.id}`)),
    ...asks(1, endless.channel, (member) => press(rig.sim, member, `story:${endless.id}`)),
    ...asks(1, marathon.channel, (member) => member.command('snl-mod event export')),
    ...asks(1, undefined, (member) => member.command('snl-mod board import', { file: WIDE_SHEET })),
  ];
}

/** Plays short games, one roll at a time, and notes how long each roll and each win took to show. */
async function playQuietly(rig, server, style, over) {
  const [rolls, wins] = [[], []];
  while (!over()) {
    const player = rig.visitor(rig.sim.addChannel({ server }));
    // These two count towards the rate limit as well.
    await player.command('snl new', { board: 'sprint', rules: 'quick', style });
    await sleep(2 * PAUSE_MS);
    let board = (await player.command('snl start')).message;
    while (onTurn(board)) {
      await sleep(PAUSE_MS);
      rolls.push(await timed(async () => ({ message: board } = await player.click(board, 'Roll'))));
      // A roll that missed its three seconds has counted as one of that length.
      board ??= (await player.command('snl board')).message;
      if (board.onlyFor) throw new Error(`A roll was refused: ${textOf(board)}`);
    }
    const announced = () => player.channel.messages.some((message) => textOf(message).includes('### 🏆'));
    wins.push(
      await timed(async () => {
        while (!announced()) await sleep(10);
      }),
    );
  }
  return { rolls, wins };
}

/** One server does all that is heavy for a minute, under Discord's rate limits, while another plays. */
export async function neighbours() {
  let loud;
  const rig = await startRig({
    limits: true,
    fill: async (...place) => {
      loud = await fillLoudServer(...place);
    },
  });
  const end = performance.now() + LASTS_MS;
  const over = () => performance.now() > end;
  const quiet = rig.sim.addServer();
  const answers = [];
  let late = 0;
  rig.sim.on('exchange', ({ path, status }) => {
    if (path.endsWith('/callback') && status === 404) late++;
  });
  const keepAsking = async (ask) => {
    while (!over()) answers.push((await Promise.all([ask(), sleep(PAUSE_MS)]))[0]);
  };
  const [emoji, picture] = await Promise.all([
    ...['emoji', 'picture'].map((style) => playQuietly(rig, quiet, style, over)),
    ...demandsOn(rig, loud).map(keepAsking),
    ...loud.racers.map(async (racer) => answers.push(await racer.command('snl submit', { picture: LARGE_PROOF }))),
  ]);
  report("The quiet server's slowest roll", quantile(emoji.rolls, 1), 'ms', { most: 250 });
  report('Its slowest roll with a picture', quantile(picture.rolls, 1), 'ms', { most: 1000 });
  report('Its slowest announcement of a win', quantile([...emoji.wins, ...picture.wins], 1), 'ms', { most: 2000 });
  report('Peak memory', rig.peakMemory(), 'MB', { most: 400 });
  report("The loud server's requests", answers.length, '');
  report('Those that the simulator gave up waiting for', answers.filter(({ message }) => !message).length, '');
  report('Interactions of either server that missed three seconds', late, '', { most: 0 });
  report('Stopping with the backlog', await timed(() => rig.stopBot()), 'ms', { most: 5000 });
  await rig.stop();
}
