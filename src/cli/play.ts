import { makeSeededRandom } from '../analysis/simulate.js';
import { formatDie } from '../engine/die.js';
import { createDice } from '../library/dice.js';
import { DeterministicDice, Game, IllegalArgumentError, IllegalStateError } from '../library/index.js';
import { type BoardFlags, loadCourse } from './course.js';
import { UserError } from './terminal.js';

interface Flags extends BoardFlags {
  readonly board: string;
  readonly players: string;
  readonly rolls?: string;
  readonly json?: boolean;
}

export async function play(flags: Flags): Promise<void> {
  const { board, rules, die } = await loadCourse(flags.board, flags);
  const players = flags.players.split(',').map((name) => name.trim());
  if (players.includes(''))
    throw new UserError('--players has an empty name. Give names between commas, such as --players A,B.');
  try {
    const given = flags.rolls === undefined ? undefined : new DeterministicDice(parseRolls(flags.rolls), die.length);
    if (given && rules.throw === 'pick' && given.remaining % 2 === 1)
      throw new UserError(
        'A throw is two dice under these rules, so --rolls needs two numbers for each. Add or remove one.',
      );
    const dice = given ? { weights: die, roll: () => given.roll() } : createDice(formatDie(die));
    // The same rolls give the same gifts.
    const game = new Game({ board, rules, players, dice, random: given && makeSeededRandom('gifts') });
    if (given) while (given.remaining > 0 && !game.isOver) game.roll();
    else game.playToEnd();
    const rest = game.isOver ? [] : [`The rolls ran out, and it is ${game.currentPlayer}'s turn.`];
    console.log(flags.json ? JSON.stringify(game.toRecord()) : [...game.log, ...rest].join('\n'));
  } catch (error) {
    if (error instanceof IllegalStateError)
      throw new UserError('Nobody won in a million rolls. "snl analyze" shows how long this board takes.');
    throw error instanceof IllegalArgumentError ? new UserError(error.message) : error;
  }
}

function parseRolls(list: string): number[] {
  const rolls = list.split(/[\s,]+/).filter(Boolean);
  const wrong = rolls.find((roll) => !/^\d+$/.test(roll));
  if (wrong !== undefined)
    throw new UserError(`--rolls holds "${wrong}". Give whole numbers between commas, such as --rolls 5,3,6.`);
  return rolls.map(Number);
}
