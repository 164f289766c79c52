import { type GameEvent, isRoll } from '../engine/events.js';
import { applyEvent, createGame, replayEvents, type Setup } from '../engine/game.js';
import { type Solved, solveCourse, turnsLeftIn } from './best-play.js';
import { playersInteract } from './bumps.js';
import { chancesIn, lengthsFor } from './odds.js';
import { endOf, START } from './outcomes.js';
import { type LuckAndSkill, luckAndSkill } from './skill.js';

/** A longer game is charted at every so many rolls, which bounds the work. */
const POINTS = 1500;
/** A point costs up to a step for each seat and listed turn, so a slow board gets fewer. */
const WORK = 1.5e7;

interface Swing {
  readonly roll: number;
  readonly event: GameEvent;
  readonly before: number;
  readonly after: number;
}

interface Chances {
  /** Each seat's chance of winning, at the start and after each roll. Empty where players bump each other. */
  readonly points: readonly { readonly roll: number; readonly chances: readonly number[] }[];
  /** The roll that did most for the winner's chances, the winning one aside. */
  readonly turningPoint?: Swing;
}

export interface Story extends Chances, LuckAndSkill {}

export function storyOf(setup: Setup, events: readonly GameEvent[]): Story {
  const solved = solveCourse(setup);
  const { seats, winner } = replayEvents(setup, events).state;
  return {
    ...(playersInteract(setup, seats) ? { points: [] } : chancesThrough(setup, events, solved, winner)),
    ...luckAndSkill(setup, events, turnsLeftIn(solved)),
  };
}

function chancesThrough(setup: Setup, events: readonly GameEvent[], solved: Solved, winner: number | null): Chances {
  const rolls = events.filter(isRoll);
  const lengthOf = lengthsFor(solved, [START, ...rolls.map(endOf)]);
  const steps = lengthOf(START).horizon * events.filter(({ type }) => type === 'joined').length;
  const stride = Math.ceil(rolls.length / Math.min(POINTS, WORK / steps));
  const game = createGame(setup);
  const { state } = game;
  const points: Chances['points'][number][] = [];
  let turningPoint: Swing | undefined;
  // Unknown after someone left, which changes the chances too and is no roll's doing.
  let latest: readonly number[] | undefined;
  for (const event of events) {
    const charted = isRoll(event) && event.to < setup.board.size && (state.rolls + 1) % stride === 0;
    const weighed = charted && stride === 1 && winner !== null;
    const before = weighed ? (latest ?? chancesIn(game, lengthOf))[winner]! : 0;
    applyEvent(game, event);
    if (event.type === 'left') latest = undefined;
    if (!charted && event.type !== 'started' && state.winner === null) continue;
    latest = chancesIn(game, lengthOf);
    points.push({ roll: state.rolls, chances: latest });
    const after = weighed ? latest[winner]! : 0;
    if (after - before > (turningPoint ? turningPoint.after - turningPoint.before : 0))
      turningPoint = { roll: state.rolls, event, before, after };
  }
  return { points, turningPoint };
}
