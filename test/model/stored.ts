import { assignTask } from '../../src/engine/tasks.js';

/** What the database holds about every game, by id. It leaves out what merely delivering a message changes. */
export async function storedGames({ games, seats, races, submissions }) {
  const all = new Map();
  for await (const id of games.listIds()) {
    const game = await games.get(id);
    const { kind, channelId, setup, state, options, hostId, dueAt, endedAt } = game;
    const race = kind === 'race' && {
      teams: await races.listTeams(id),
      members: await races.listMembers(id),
      tasks: await races.listTasks(id),
      pools: await races.listPools(id),
      submissions: (await submissions.listForGame(id)).map(({ messageId: _, ...submission }) => submission),
    };
    const players = await seats.listAll(game);
    all.set(
      id,
      structuredClone({ id, kind, channelId, setup, state, options, hostId, dueAt, endedAt, players, ...race }),
    );
  }
  return all;
}

/** Oldest first for each team. Only a task with a count lists its own. */
export const waitingProofs = ({ players, submissions = [] }) =>
  players
    .filter(({ status, task }) => status === 'playing' && task === 'submitted')
    .flatMap(({ seat, position, waiting }) => {
      const own = submissions.filter((one) => one.seat === seat && one.square === position);
      return waiting ? own.filter(({ number }) => waiting.includes(number)) : own.slice(-1);
    });

/** With what the team drew in place of a draw. */
export function openTaskOf({ players, tasks, pools }, seat) {
  const { status, position, task = 'none' } = players[seat];
  const open = status === 'playing' && task !== 'none' ? tasks?.get(position) : undefined;
  return open && assignTask(open, pools, players[seat]);
}
