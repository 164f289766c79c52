import { createPending } from '../dist/src/app/announcements/enqueue.js';
import { askToEnd, endEvent } from '../dist/src/app/events/moderate.js';
import { join, roll, start } from '../dist/src/app/play/actions.js';
import { HOUR } from '../dist/src/app/time.js';
import { addComputer } from '../dist/src/app/turns/lobby.js';
import { openNewGame } from '../dist/src/app/turns/opening.js';
import { launch, many, openPast } from './past.js';

// A server's past, which gives its members something heavy to ask for.

const BOARDS = [
  { board: { name: 'Long', size: 1000, squares: [] }, tasks: {} },
  {
    board: {
      name: 'Cruel',
      size: 1000,
      squares: many(12, (index) => ({ kind: 'snake', at: 880 + 10 * index, to: 1 })),
    },
    tasks: {},
  },
  {
    board: { name: 'Quest', size: 20, squares: [] },
    tasks: Object.fromEntries(many(20, (index) => [index + 1, { title: 'Deed' }])),
  },
];

/** 1,500 runners roll 100 times each. */
async function playMarathon(past) {
  const moderator = past.member();
  const { game } = await launch(past, moderator, 'marathon', { board: 'Long', cooldown: '1h' });
  const runners = many(1500, () => past.member(moderator.channel));
  for (let round = 0; round < 100; round++) {
    await Promise.all(runners.map((runner) => past.does(runner, roll)));
    past.clock.now += HOUR;
  }
  const { act, winner } = await past.tries(moderator, askToEnd, {});
  await past.does(moderator, endEvent, { id: game.id }, { ...act, winner: winner.seat });
  return { channel: moderator.channel, id: game.id };
}

/** Plays with computers until a game has lasted at least so many rolls. */
async function playGame(past, board, seats, leastRolls) {
  const host = past.member();
  let game;
  do {
    ({ game } = await past.does(host, openNewGame, { board, rules: 'plain' }));
    for (let seat = 1; seat < seats; seat++) await past.does(host, addComputer, game.id);
    await past.does(host, start);
    while (game.state.phase !== 'over') ({ game } = await past.does(host, roll));
  } while (game.state.rolls < leastRolls);
  return { channel: host.channel, id: game.id, rolls: game.state.rolls };
}

/** Returns a member of each of its twelve teams, all of which have a task. */
async function beginRace(past) {
  const moderator = past.member();
  const teams = many(12, (index) => `Team ${index}`).join();
  await launch(past, moderator, 'race', {
    board: 'Quest',
    teams,
    signUp: true,
    reviewChannelId: past.member().channel.id,
  });
  const members = many(12, () => past.member(moderator.channel));
  for (const useCase of [join, roll]) for (const member of members) await past.does(member, useCase);
  return members;
}

/** 2,000 turns are overdue, and one of their channels is owed 200 boards. */
async function fallBehind({ app, clock, does, member, dropAnnouncements }) {
  await dropAnnouncements();
  clock.now = Date.now() - HOUR;
  const [{ game }] = await Promise.all(
    many(2000, async () => {
      const host = member();
      await does(host, openNewGame, { clock: '30s' });
      return does(host, start);
    }),
  );
  const topic = { kind: 'board', why: 'repair', since: 0 };
  const fields = { gameId: game.id, channelId: game.channelId, topic, token: null, canPost: true, canAttach: true };
  await app.store.write('', async ({ announcements }) => {
    for (const id of many(200, String)) await announcements.add(createPending(clock.now, { id, ...fields }));
  });
}

export async function fillLoudServer(path, server, sim) {
  const past = await openPast(path, server, sim, BOARDS);
  const made = {
    marathon: await playMarathon(past),
    ordinary: await playGame(past, 'Classic', 4, 0),
    endless: await playGame(past, 'Cruel', 12, 17_000),
    racers: [...(await beginRace(past)), ...(await beginRace(past))],
  };
  await fallBehind(past);
  await past.close();
  return made;
}
