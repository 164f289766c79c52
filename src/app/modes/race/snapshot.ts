import { isRoll } from '../../../engine/events.js';
import { seatOf } from '../../../engine/game.js';
import type { EventOptions, LoadedGame, LogEntry, Task } from '../../../store/model.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../app.js';
import { timeOf } from '../../community/calendar.js';
import type { EventScene } from '../../community/model.js';
import { teamOf } from './teams.js';

const LEADERS = { marathon: 5, race: 12, turns: 0 };

/** Takes in the seats that some events name. */
export const loadNamed = (queries: Queries, game: LoadedGame, entries: readonly LogEntry[]): Promise<void> =>
  queries.seats.load(
    game,
    entries.flatMap(({ event }) => ('seat' in event ? event.seat : 'winner' in event ? event.winner : null) ?? []),
  );

export async function sceneOf(
  queries: Queries,
  game: LoadedGame,
  options: EventOptions,
  fresh: readonly LogEntry[],
  viewer?: Actor,
): Promise<EventScene> {
  const { seats } = queries;
  const { mode } = game.setup;
  const rolled = fresh.map(({ event }) => event).find(isRoll);
  const own =
    rolled?.seat ??
    (viewer && (await (mode.kind === 'race' ? teamOf(queries, game, viewer) : seats.loadHeldBy(game, viewer.userId))));
  const yours = typeof own === 'number' ? own : undefined;
  const seat = yours === undefined ? undefined : seatOf(game, yours);
  const waits = seat?.readyAt && seat.readyAt !== rolled?.at;
  const scene = {
    options,
    yours,
    readyAt: waits ? timeOf(mode, seat.readyAt) : undefined,
    teams: [],
    tasks: new Map<number, Task>(),
  };
  if (mode.kind === 'marathon' && rolled) return scene;
  const field = {
    leaders: await seats.loadRanked(game, 0, LEADERS[mode.kind]),
    crowds: await seats.crowds(game),
    place: seat && (await seats.placeOf(game, seat)),
  };
  if (mode.kind === 'marathon') return { ...scene, field };
  const members = await queries.races.members(game.id);
  const teams = (await queries.races.teams(game.id)).map((team) => ({
    ...team,
    members: members.filter(({ seat }) => seat === team.seat).length,
  }));
  for (const { seat: number, channelId } of teams) {
    const { task: state = 'none', position } = seatOf(game, number);
    const visible = !options.hidden || (number === yours && channelId === viewer?.channelId);
    const task = state !== 'none' && visible && (await queries.races.task(game.id, position));
    if (task) scene.tasks.set(number, task);
  }
  return { ...scene, field, teams };
}
