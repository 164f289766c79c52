import { listEventSeats } from '../../engine/events.js';
import { isSolo } from '../../engine/game.js';
import { hasTask } from '../../engine/task-state.js';
import { assignTask, type TaskSet } from '../../engine/tasks.js';
import { getSeal } from '../../records/record.js';
import { isCommunityEvent, isKind, type Player, type StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import { getReadyTime } from '../events/mode.js';
import type { LiveView, PublicBoard, PublicPlayer } from './model.js';
import { toPublicEvent, toPublicHolder, toPublicPlayer, toPublicTask, withoutIds } from './public.js';
import { LEADERS, RECENT_EVENTS } from './sizes.js';

// Works out what a game's page shows.

const hidesTasks = (game: StoredGame): boolean => isKind(game, 'race') && game.options.event.hidden === true;

/** The tasks that the channel can see. */
export async function loadVisibleTasks({ races }: Queries, game: StoredGame): Promise<TaskSet> {
  if (!isKind(game, 'race') || hidesTasks(game)) return { tasks: {} };
  return races.getTaskSet(game.id);
}

export function toPublicBoard(game: StoredGame, { tasks }: TaskSet): PublicBoard {
  const { notes: _, ...board } = game.setup.board;
  return {
    setup: { ...game.setup, board: { ...board, name: withoutIds(board.name) } },
    theme: game.options.theme,
    tasks: Object.fromEntries(Object.entries(tasks).map(([square, task]) => [square, toPublicTask(task)])),
    hidesTasks: hidesTasks(game),
  };
}

export function describePlayer(
  game: StoredGame,
  player: Player,
  place: number,
  { tasks, pools }: TaskSet,
  now: number,
): PublicPlayer {
  const task = player.status === 'playing' && hasTask(player) && tasks[player.position];
  const doing = task && {
    task: toPublicTask(assignTask(task, pools, player)),
    progress: { done: player.done, tallies: player.tallies },
  };
  const mayRoll =
    isCommunityEvent(game) && player.status === 'playing' && !hasTask(player) && !getReadyTime(game, player, now);
  return { ...toPublicPlayer(player), place, ...(doing && { doing }), ...(mayRoll && { mayRoll }) };
}

export async function loadLiveView(
  { seats, log }: Queries,
  game: StoredGame,
  tasks: TaskSet,
  boardVersion: string,
  now: number,
): Promise<LiveView> {
  const { phase, turn, rolls, events, winner } = game.state;
  const leaders = await seats.listRanked(game, 0, LEADERS);
  const recent = (await log.listRange(game.id, Math.max(0, events - RECENT_EVENTS), events)).map(({ event }) =>
    toPublicEvent(event),
  );
  const named = new Set(recent.flatMap(listEventSeats));
  const holders = [...(await seats.getHolders(game, named))].filter(([seat]) => named.has(seat));
  return {
    ...{ phase, turn, rolls, events, winner, boardVersion, recent },
    seats: game.state.seats,
    title: isCommunityEvent(game) ? withoutIds(game.options.event.title) : undefined,
    players: leaders
      .filter(({ holder, status }) => holder.kind !== 'team' || status !== 'left')
      .map((player, index) => describePlayer(game, player, index + 1, tasks, now)),
    crowds: isKind(game, 'marathon') || isSolo(game.setup) ? await seats.countBySquare(game) : undefined,
    namesVersion: await seats.countAnonymous(game),
    holders: Object.fromEntries(holders.map(([seat, holder]) => [seat, toPublicHolder(holder)])),
    deadline: findDeadline(game),
    seal: getSeal(game, game.secret),
  };
}

function findDeadline(game: StoredGame): LiveView['deadline'] {
  const { phase } = game.state;
  if (phase === 'over') return undefined;
  if (!isCommunityEvent(game))
    return phase === 'playing' && game.options.clock > 0 && game.dueAt ? { of: 'turn', at: game.dueAt } : undefined;
  const { startsAt, endsAt } = game.options.event;
  if (phase === 'lobby' && startsAt) return { of: 'start', at: startsAt };
  return endsAt ? { of: 'end', at: endsAt } : undefined;
}
