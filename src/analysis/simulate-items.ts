import { type Choice, hasChoices, listSeatChoices } from '../engine/choice.js';
import { act } from '../engine/decide.js';
import { pickFace, sumWeights, type Weights } from '../engine/die.js';
import type { GameEvent, Throw } from '../engine/events.js';
import { createGame, type Game, getSeat, RULES_VERSION } from '../engine/game.js';
import { getGiftDie, toGift } from '../engine/items.js';
import type { Course } from '../engine/move.js';
import { pickBest, solveBestPlay } from './best-play.js';
import { chooseItem } from './item-play.js';
import { MIN_GAMES, makeSeededRandom, type Sample } from './simulate.js';

// Seeded simulation of games with items. It plays them in the engine itself, so it cannot get a rule wrong.

const SAMPLED_GAMES = 2000;
/** The actions over all games, which bound the time on any board. It goes on to the most only for lack of games. */
const ACTIONS = { usual: 50_000, most: 300_000 };

/** A game in turns that has just begun. */
export function startGame(course: Course, players: number): Game {
  const game = createGame({ ...course, mode: { kind: 'turns' }, rulesVersion: RULES_VERSION });
  for (let seat = 0; seat < players; seat++) act(game, { type: 'join' });
  act(game, { type: 'start' });
  return game;
}

/** Returns a function that makes the next player's action: an item if `usesItems` and one is worth playing, or a roll. */
export function createPlayer(course: Course, random: () => number): (game: Game, usesItems?: boolean) => GameEvent[] {
  const turnsLeft = hasChoices(course) ? solveBestPlay(course) : [];
  const roll = (die: Weights) => pickFace(die, random() * sumWeights(die));
  const throwDice = (): Throw =>
    course.rules.throw === 'pick' ? { dice: [roll(course.die), roll(course.die)] } : { roll: roll(course.die) };
  return (game, usesItems = true) => {
    const seat = game.state.turn as number;
    const { item, target } = (usesItems && chooseItem(game, seat)) || {};
    if (item && target !== undefined) return act(game, { type: 'played', seat, item, target }) as GameEvent[];
    const thrown: Throw = item ? { roll: item.squares, boost: true } : throwDice();
    const { roll: face, way }: Choice = pickBest(turnsLeft, listSeatChoices(course, getSeat(game, seat), thrown));
    const gift = toGift(roll(getGiftDie(game.setup)));
    return act(game, { type: 'roll', seat, ...thrown, roll: face, way, gift }) as GameEvent[];
  };
}

/**
 * Plays a game out many times from where it stands, with the same seeded dice on every call. A throw that awaits its
 * pick is thrown again. The chances are by seat. Returns undefined if too few games end.
 */
export function sampleWithItems({ setup, state, seats }: Game): Sample | undefined {
  const playOn = createPlayer(setup, makeSeededRandom('items'));
  const start = [...seats].map(([number, { thrown: _, ...seat }]) => [number, seat] as const);
  const wins = new Array<number>(state.seats).fill(0);
  let [games, rounds, actions] = [0, 0, 0];
  for (; games < MIN_GAMES || (games < SAMPLED_GAMES && actions < ACTIONS.usual); games++) {
    const game: Game = { setup, state: { ...state, phase: 'playing', turn: state.turn ?? 0 }, seats: new Map(start) };
    let round = 1;
    for (; game.state.turn !== null && actions < ACTIONS.most; actions++) {
      const [event] = playOn(game);
      if (event?.type === 'rolled' && event.next && event.next.seat <= event.seat) round++;
    }
    if (game.state.winner === null) break;
    wins[game.state.winner]!++;
    rounds += round;
  }
  return games < MIN_GAMES ? undefined : { games, chances: wins.map((won) => won / games), rounds: rounds / games };
}
