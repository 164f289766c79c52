import { type Choice, listChoices, listThrownFaces, type Picked } from '../engine/choice.js';
import { type GameEvent, isRoll, type Rolled } from '../engine/events.js';
import { applyEvent, createGame, type Game, getSeat, replayEvents, type Setup } from '../engine/game.js';
import { hasGifts } from '../engine/items.js';
import { findBumped } from '../engine/turns.js';
import {
  computeTurnsAfter,
  pickBest,
  type SolvedCourse,
  solveCourse,
  type TurnsLeft,
  tabulateTurnsLeft,
} from './best-play.js';
import { getEndState, START, toStateKey } from './chain.js';
import { computeSeatChances, indexDistributions } from './odds.js';
import { needsSampling } from './simulate.js';

// The story of a finished game: how the chances moved, and how much was luck and how much skill.

/** A game with more rolls is charted at every nth roll, which bounds the work. */
const MAX_POINTS = 1500;
/** A point costs up to one step for each seat and listed turn, so a slow board gets fewer points. */
const MAX_CHART_STEPS = 1.5e7;

interface Swing {
  readonly roll: number;
  readonly event: GameEvent;
  readonly before: number;
  readonly after: number;
}

interface Chances {
  /** Each seat's chance of winning, at the start and after each roll. Empty under bumps or items. */
  readonly points: readonly { readonly roll: number; readonly chances: readonly number[] }[];
  /** The roll that raised the winner's chances most, apart from the winning one. */
  readonly turningPoint?: Swing;
}

export interface Story extends Chances, LuckAndSkill {}

export function computeStory(setup: Setup, events: readonly GameEvent[]): Story {
  const solved = solveCourse(setup);
  const { seats, winner, ending } = replayEvents(setup, events).state;
  // No roll decides a win by default.
  const rolledToWin = ending === 'won' ? winner : null;
  return {
    ...(needsSampling(setup, seats) ? { points: [] } : chartChances(setup, events, solved, rolledToWin)),
    ...measureLuckAndSkill(setup, events, tabulateTurnsLeft(solved)),
  };
}

function chartChances(
  setup: Setup,
  events: readonly GameEvent[],
  solved: SolvedCourse,
  winner: number | null,
): Chances {
  const rolls = events.filter(isRoll);
  const getDistribution = indexDistributions(solved, [START, ...rolls.map(getEndState)]);
  const steps = getDistribution(START).horizon * events.filter(({ type }) => type === 'joined').length;
  const stride = Math.ceil(rolls.length / Math.min(MAX_POINTS, MAX_CHART_STEPS / steps));
  const game = createGame(setup);
  const { state } = game;
  const points: Chances['points'][number][] = [];
  let turningPoint: Swing | undefined;
  // The latest chances. Cleared when someone joins or leaves, so that the change is not credited to a roll.
  let latest: readonly number[] | undefined;
  for (const event of events) {
    const charted = isRoll(event) && event.to < setup.board.size && (state.rolls + 1) % stride === 0;
    const weighed = charted && stride === 1 && winner !== null;
    const before = weighed ? ((latest ?? computeSeatChances(game, getDistribution))[winner] ?? 0) : 0;
    applyEvent(game, event);
    if (event.type === 'left' || event.type === 'joined') latest = undefined;
    if (!charted && event.type !== 'started' && state.winner === null) continue;
    latest = computeSeatChances(game, getDistribution);
    points.push({ roll: state.rolls, chances: latest });
    const after = weighed ? (latest[winner] ?? 0) : 0;
    if (after - before > (turningPoint ? turningPoint.after - turningPoint.before : 0))
      turningPoint = { roll: state.rolls, event, before, after };
  }
  // A latecomer had no chance before joining.
  const pad = (chances: readonly number[]) => Array.from({ length: state.seats }, (_, seat) => chances[seat] ?? 0);
  return { points: points.map(({ roll, chances }) => ({ roll, chances: pad(chances) })), turningPoint };
}

/** A relative loss below this is rounding error. */
const MIN_RELATIVE_LOSS = 1e-9;

export interface CostlyPick {
  /** The roll's number in the game. */
  readonly roll: number;
  readonly seat: number;
  readonly from: number;
  readonly picked: Picked & { readonly to: number };
  readonly better: Picked & { readonly to: number };
  readonly turns: number;
}

/** How much of a result was luck and how much skill, in expected turns of a player alone on the board. */
export interface LuckAndSkill {
  /** By seat: the turns that its dice saved against an average run, whatever it picked. Null if it never rolled. */
  readonly luck: readonly (number | null)[];
  /** By seat: the turns that its picks lost against the best move. Null if it had no pick to judge. */
  readonly givenAway: readonly (number | null)[];
  readonly costliestPick?: CostlyPick;
}

function measureLuckAndSkill(setup: Setup, events: readonly GameEvent[], turnsLeft: TurnsLeft): LuckAndSkill {
  const game = createGame(setup);
  const [luck, givenAway]: [number[], number[]] = [[], []];
  let costliestPick: CostlyPick | undefined;
  for (const event of events) {
    if (isRoll(event) && !event.boost) {
      const { seat } = event;
      // A shield is no merit of the die.
      const from = { ...getSeat(game, seat), items: undefined };
      const choices = listChoices(setup, from, listThrownFaces(event));
      const best = pickBest(turnsLeft, choices);
      const least = computeTurnsAfter(turnsLeft, best);
      luck[seat] = (luck[seat] ?? 0) + turnsLeft[toStateKey(from)]! - least;
      if (isJudged(game, event, choices)) {
        const lost = computeTurnsAfter(turnsLeft, event) - least;
        const turns = lost > MIN_RELATIVE_LOSS * least ? lost : 0;
        givenAway[seat] = (givenAway[seat] ?? 0) + turns;
        const [picked, better] = [toPick(event), toPick(best)];
        if (turns > (costliestPick?.turns ?? 0))
          costliestPick = { roll: game.state.rolls + 1, seat, from: from.position, picked, better, turns };
      }
    }
    applyEvent(game, event);
  }
  const bySeat = (turns: number[]) => Array.from({ length: game.state.seats }, (_, seat) => turns[seat] ?? null);
  return { luck: bySeat(luck), givenAway: bySeat(givenAway), ...(costliestPick && { costliestPick }) };
}

const toPick = ({ roll, way, to }: Choice) => ({ roll, ...(way !== undefined && { way }), to });

/**
 * Whether a roll was a real choice that the player made. A pick that could bump is not judged, since a slower move may
 * be worth a rival's fall. Nor is any pick among gifts.
 */
function isJudged(game: Game, { seat, auto, standIn }: Rolled, choices: readonly Choice[]): boolean {
  if (choices.length < 2 || auto || standIn || hasGifts(game.setup)) return false;
  return game.setup.rules.bump !== 'start' || choices.every(({ to }) => findBumped(game, seat, to).length === 0);
}
