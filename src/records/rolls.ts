import type { Rolled, Thrown, TwoDice } from '../engine/events.js';
import type { RecordFault } from './faults.js';
import type { GameRecord, RecordedMove } from './record.js';
import { deriveDice, deriveRoll } from './seal.js';

// Whether the faces in a record are those that the secret gives. `number` is that of the roll.

export const areTwoDice = (dice: unknown): dice is TwoDice =>
  Array.isArray(dice) && dice.length === 2 && dice.every(Number.isInteger);

export function checkDice(
  { proof, die, rules }: GameRecord,
  { dice, entropy = '' }: Thrown | Rolled,
  number: number,
): RecordFault | undefined {
  if (!proof?.secret || rules.throw !== 'pick' || !dice) return undefined;
  const due = deriveDice(proof.secret, number, entropy, die);
  const index = ([0, 1] as const).find((index) => dice[index] !== due[index]);
  if (index === undefined) return undefined;
  const which = index === 0 ? 'first' : 'second';
  return { cause: 'die-against-secret', number, which, claimed: dice[index], due: due[index] };
}

export function checkRoll(
  { proof, die, rules }: GameRecord,
  { roll, dice, entropy }: Rolled,
  move: RecordedMove | undefined,
  number: number,
): RecordFault | undefined {
  const picked = rules.throw === 'pick';
  if (picked && dice && !dice.includes(roll)) return { cause: 'pick-of-neither', number, claimed: roll, dice };
  const secret = !picked && proof?.secret;
  const due = secret ? deriveRoll(secret, number, entropy ?? '', die) : roll;
  const claimed = [roll, move?.roll ?? due].find((face) => face !== due);
  if (claimed === undefined) return undefined;
  return { cause: secret ? 'roll-against-secret' : 'roll-against-log', number, claimed, due };
}
