import { type GameEvent, isRoll, type Rolled } from '../engine/events.js';
import { applyEvent, createGame, type Game, getSeat, type Setup } from '../engine/game.js';
import { haveSameOutcome, move } from '../engine/move.js';
import { findBumped } from '../engine/turns.js';
import { bestPick, costOf, type TurnsLeft } from './best-play.js';
import { keyOf } from './outcomes.js';

/** As a share of the turns left, a smaller loss is rounding. */
const ROUNDING = 1e-9;

export interface CostlyPick {
  /** Its number in the game. */
  readonly roll: number;
  readonly seat: number;
  readonly from: number;
  readonly picked: number;
  readonly better: number;
  readonly turns: number;
}

/** All in expected turns of a player who is alone on the board. */
export interface LuckAndSkill {
  /** By seat: how many turns its dice saved, against an average run and whatever it picked. Null if it never rolled. */
  readonly luck: readonly (number | null)[];
  /** By seat: how many turns its own picks cost, against the better die. Null if it never had one to judge. */
  readonly givenAway: readonly (number | null)[];
  readonly costliestPick?: CostlyPick;
}

export function luckAndSkill(setup: Setup, events: readonly GameEvent[], turnsLeft: TurnsLeft): LuckAndSkill {
  const game = createGame(setup);
  const [luck, givenAway]: [number[], number[]] = [[], []];
  let costliestPick: CostlyPick | undefined;
  for (const event of events) {
    if (isRoll(event)) {
      const { seat, roll: picked, dice } = event;
      const from = getSeat(game, seat);
      const better = dice ? bestPick(setup, turnsLeft, from, dice) : picked;
      const least = costOf(setup, turnsLeft, from, better);
      luck[seat] = (luck[seat] ?? 0) + turnsLeft[keyOf(from)]! - least;
      if (isJudged(game, event)) {
        const lost = costOf(setup, turnsLeft, from, picked) - least;
        const turns = lost > ROUNDING * least ? lost : 0;
        givenAway[seat] = (givenAway[seat] ?? 0) + turns;
        if (turns > (costliestPick?.turns ?? 0))
          costliestPick = { roll: game.state.rolls + 1, seat, from: from.position, picked, better, turns };
      }
    }
    applyEvent(game, event);
  }
  const bySeat = (turns: number[]) => Array.from({ length: game.state.seats }, (_, seat) => turns[seat] ?? null);
  return { luck: bySeat(luck), givenAway: bySeat(givenAway), ...(costliestPick && { costliestPick }) };
}

/** A real choice, made by the player. One with a bump in it is not judged: a slower die may be worth a rival's fall. */
function isJudged(game: Game, { seat, dice, auto, standIn }: Rolled): boolean {
  if (!dice || auto || standIn) return false;
  const moves = dice.map((face) => move(game.setup, getSeat(game, seat), face));
  const bumps = game.setup.rules.bump === 'start' && moves.some(({ to }) => findBumped(game, seat, to).length > 0);
  return !bumps && !haveSameOutcome(moves[0]!, moves[1]!);
}
