import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLAN_SHEET, CLAN_TEAMS, createEvent, press, saveBoard } from '../test/support/events.js';
import { textOf } from '../test/support/playing.js';
import { median, quantile, report, startRig } from './rig.js';

const VIEWERS = 1000;
/** Far busier than a real race. */
const MOVE_EVERY_MS = 500;

/** A clan's race with 1,000 viewers, whose teams are moved again and again while 50 other channels roll. */
export async function viewers() {
  const rig = await startRig({ env: { PUBLIC_URL: 'https://snl.example.com', WEB_PORT: '0', WEB_HOST: '127.0.0.1' } });
  const mo = rig.visitor(undefined, { manages: true });
  await saveBoard(mo, CLAN_SHEET);
  const review = rig.visitor().channel.id;
  const lobby = await createEvent(mo, 'race', { board: 'Quest', teams: CLAN_TEAMS.join(', '), review });
  for (const _ of CLAN_TEAMS) await press(rig.visitor(mo.channel), lobby, 'join');
  await press(mo, lobby, 'start');
  const { message } = await mo.click((await mo.command('snl board')).message, 'Watch');
  const stream = `${rig.output.stdout.match(/served at (http:[\d/.:]+)/)[1]}${textOf(message).match(/\/watch\/\w+\//)[0]}stream`;

  const delays = [];
  /** By the number of events that the race has after it: when each move was sent to the bot. */
  const sentAt = [];
  let events;
  async function connect() {
    const [response] = await once(get(stream, { agent: false }), 'response');
    let seen;
    response.on('error', () => {});
    response.on('data', (chunk) => {
      const count = Number(chunk.latin1Slice().match(/"events":(\d+)/)?.[1]);
      if (!count) return;
      events ??= count;
      for (seen ??= count; seen < count; seen++) delays.push(performance.now() - sentAt[seen + 1]);
    });
    await once(response, 'data');
    return response;
  }
  let moves = 0;
  async function playRound() {
    const end = performance.now() + 3000;
    const rolling = rig.load(50, () => performance.now() > end);
    while (performance.now() < end) {
      sentAt[++events] = performance.now();
      const team = CLAN_TEAMS[moves % CLAN_TEAMS.length];
      const square = 1 + (moves++ % 97);
      await Promise.all([mo.command('snl-mod event move', { team, square, reason: 'A move' }), sleep(MOVE_EVERY_MS)]);
    }
    return { ...(await rolling), memory: rig.memory() };
  }

  (await connect()).destroy();
  for (let round = 0; round < 3; round++) await playRound();
  const [alone, watched] = [[], []];
  let expected = 0;
  for (let round = 0; round < 7; round++) {
    alone.push(await playRound());
    const crowd = [];
    while (crowd.length < VIEWERS) crowd.push(...(await Promise.all(Array.from({ length: 100 }, connect))));
    const movesBefore = moves;
    watched.push(await playRound());
    await sleep(1000);
    expected += VIEWERS * (moves - movesBefore);
    if (delays.length !== expected) throw new Error('A viewer missed a move');
    for (const viewer of crowd) viewer.destroy();
    // The web server takes 1,200 requests in 10 seconds from one address.
    await sleep(4000);
  }
  await rig.stop();
  const middle = (rounds, key) => median(rounds.map((round) => round[key]));
  report('From a move to each of 1,000 viewers, p99', quantile(delays, 0.99), 'ms', { most: 1000 });
  report('The same, median', median(delays), 'ms');
  const added = Math.max(...watched.map(({ memory }) => memory)) - alone[0].memory;
  report('Memory that 1,000 viewers add', added, 'MB', { most: 100 });
  report('Rolls a second elsewhere with them, against without', middle(watched, 'rate') / middle(alone, 'rate'), '', {
    least: 0.8,
  });
}
