import { useMemo, useRef } from 'preact/hooks';
import type { LiveView, PublicHolder, PublicPlayer } from '../../app/model.js';
import { EVENTS_PER_PART, LEADERS, RECENT_EVENTS } from '../../app/watch/sizes.js';
import { type GameEvent, listEventSeats } from '../../engine/events.js';
import { applyEvent, createGame, type Game, rankSeats, type Setup } from '../../engine/game.js';
import { useLatest } from '../use-latest.js';
import { load } from './server.js';

// A game's whole log, and the game as it stood at any roll.

export interface Log {
  readonly events: readonly GameEvent[];
  /** True if these are the events of the finished game's record, with their entropy. */
  readonly isRecord: boolean;
}

/** Fetches the log once it is wanted, and then keeps up with the game. */
export function useLog(view: LiveView, isWanted: boolean): Log | undefined {
  const known = useRef<Log>({ events: [], isRecord: false });

  async function catchUp(): Promise<Log | undefined> {
    const isRecord = view.phase === 'over';
    let events = known.current.isRecord === isRecord ? known.current.events : [];
    const missing = view.events - events.length;
    if (!isRecord && missing > 0 && missing <= view.recent.length) events = [...events, ...view.recent.slice(-missing)];
    while (events.length < view.events) {
      const part = Math.floor(events.length / EVENTS_PER_PART);
      const fetched = await load<GameEvent[]>(`log/${part}`);
      if (!fetched) return undefined;
      events = events.slice(0, part * EVENTS_PER_PART).concat(fetched);
    }
    known.current = { events, isRecord };
    return known.current;
  }
  return useLatest(() => (isWanted ? catchUp() : undefined), [view.events, isWanted]).result;
}

/** By roll, from 0: how many events the log had just before the next one. */
export const listRollEnds = (events: readonly GameEvent[]): number[] => [
  ...events.flatMap(({ type }, index) => (type === 'rolled' ? index : [])),
  events.length,
];

const CHECKPOINT_EVERY = 10_000;
const copyGame = ({ setup, state, seats }: Game): Game => ({ setup, state: { ...state }, seats: new Map(seats) });

/** Returns a function that replays a log's first events. A marathon's is long, so it goes on from the nearest copy. */
export function useReplay(setup: Setup): (events: readonly GameEvent[], count: number) => Game {
  const checkpoints = useMemo(() => [createGame(setup)], [setup]);
  return (events, count) => {
    const game = copyGame(checkpoints.findLast(({ state }) => state.events <= count) as Game);
    while (game.state.events < count) {
      applyEvent(game, events[game.state.events] as GameEvent);
      if (game.state.events === checkpoints.length * CHECKPOINT_EVERY) checkpoints.push(copyGame(game));
    }
    return game;
  };
}

/** An earlier moment in the form of the live view. The log that a page has says nothing of tasks, so neither does this. */
export function toPastView(
  view: LiveView,
  game: Game,
  events: readonly GameEvent[],
  names: readonly string[],
): LiveView {
  const getHolder = (seat: number): PublicHolder =>
    view.players.find((player) => player.seat === seat)?.holder ?? {
      kind: 'member',
      name: names[seat] ?? '',
      avatar: null,
    };
  const players = rankSeats(game)
    .slice(0, LEADERS)
    .map((seat, index): PublicPlayer => {
      const { status = 'left', departure, position = 0, points } = game.seats.get(seat) ?? {};
      return { seat, holder: getHolder(seat), place: index + 1, status, departure, position, points };
    });
  const crowds = new Map<number, number>();
  for (const { status, position } of game.seats.values())
    if (status === 'playing') crowds.set(position, (crowds.get(position) ?? 0) + 1);
  const recent = events.slice(Math.max(0, game.state.events - RECENT_EVENTS), game.state.events);
  return {
    ...view,
    ...game.state,
    players,
    crowds: view.crowds && [...crowds],
    recent,
    holders: Object.fromEntries(recent.flatMap(listEventSeats).map((seat) => [seat, getHolder(seat)])),
  };
}

/** Where these events leave a seat, if they move it. */
export function findLatestSquare(events: readonly GameEvent[], seat: number): number | undefined {
  const squares = events.flatMap((event) => {
    if (!('seat' in event) || event.seat !== seat) return [];
    return event.type === 'corrected' ? event.outcome.position : 'to' in event ? event.to : [];
  });
  return squares.at(-1);
}
