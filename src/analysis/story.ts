import { type GameEvent, isRoll } from '../engine/events.js';
import { apply, newGame, type Setup, seatOf } from '../engine/game.js';
import { turnsOf } from './chain.js';
import { chancesIn, lengthsFor } from './odds.js';

/** A longer game is charted at every so many rolls, which bounds the work. */
const POINTS = 1500;
/** A point costs up to a step for each seat and listed turn, so a slow board gets fewer. */
const WORK = 1.5e7;

export interface Story {
  /** Each seat's chance of winning, at the start and after each roll. */
  readonly points: readonly { readonly roll: number; readonly chances: readonly number[] }[];
  /** The roll that did most for the winner's chances, the winning one aside. */
  readonly turningPoint?: {
    readonly roll: number;
    readonly event: GameEvent;
    readonly before: number;
    readonly after: number;
  };
  /** By seat: how many turns its rolls saved, against an average run of the die. Null if it never rolled. */
  readonly luck: readonly (number | null)[];
}

export function storyOf(setup: Setup, events: readonly GameEvent[]): Story {
  const rolls = events.filter(isRoll);
  const lengthOf = lengthsFor(setup, [
    { position: 0, sixes: 0 },
    ...rolls.map(({ to, sixes }) => ({ position: to, sixes })),
  ]);
  const steps = lengthOf({ position: 0, sixes: 0 }).horizon * events.filter(({ type }) => type === 'joined').length;
  const stride = Math.ceil(rolls.length / Math.min(POINTS, WORK / steps));
  const game = newGame(setup);
  const luck: number[] = [];
  const points: { roll: number; chances: number[]; event: GameEvent }[] = [];
  for (const event of events) {
    const before = isRoll(event) && lengthOf(seatOf(game, event.seat)).mean;
    apply(game, event);
    const { state } = game;
    const won = isRoll(event) && event.to === setup.board.size;
    if (isRoll(event) && before) {
      luck[event.seat] =
        (luck[event.seat] ?? 0) + before - turnsOf(event) - (won ? 0 : lengthOf(seatOf(game, event.seat)).mean);
    }
    const charted = isRoll(event)
      ? !won && state.rolls % stride === 0
      : event.type === 'started' || state.winner !== null;
    if (charted) points.push({ roll: state.rolls, chances: chancesIn(game, lengthOf), event });
  }
  const { winner, seats } = game.state;
  const swings = points.slice(1, -1).map(({ roll, event, chances }, index) => ({
    roll,
    event,
    before: points[index]!.chances[winner ?? 0]!,
    after: chances[winner ?? 0]!,
  }));
  const [turningPoint] = swings
    .filter(({ before, after }) => after > before)
    .sort((a, b) => b.after - b.before - (a.after - a.before));
  return {
    points: points.map(({ roll, chances }) => ({ roll, chances })),
    turningPoint: winner !== null && stride === 1 ? turningPoint : undefined,
    luck: Array.from({ length: seats }, (_, seat) => luck[seat] ?? null),
  };
}
