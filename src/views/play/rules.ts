import { type DieName, isFair, totalWeight, type Weights } from '../../engine/die.js';
import type { Course } from '../../engine/move.js';
import type { RuleOption, RuleValue } from '../../engine/rules.js';
import { type Preset, presetOf, type Rules } from '../../engine/rules.js';
import type { Select } from '../message.js';

export const RULE_WORDS: { readonly [Option in RuleOption]: Record<RuleValue<Option>, string> } = {
  overshoot: {
    stay: 'You need the exact roll to finish.',
    bounce: 'Overshoot the finish and you bounce back.',
    win: 'Reaching or passing the finish wins.',
  },
  six: {
    none: 'A 6 is an ordinary roll.',
    again: 'A 6 rolls again.',
    'forfeit-third': 'A 6 rolls again, but the third in a row is lost.',
    'restart-third': 'A 6 rolls again, but the third in a row sends you to the start.',
  },
  jumps: {
    once: 'Only the square that you land on acts.',
    'ladder-then-snake': 'A snake at the top of a ladder bites too.',
    chain: 'Ladders and snakes chain: every square that you reach acts.',
  },
  enter: { any: 'Any roll leaves the start.', six: 'You need a 6 to leave the start.' },
  throw: { one: 'A roll is one die.', pick: 'A roll is two dice, and you pick the one that counts.' },
  bump: { off: 'Players share squares.', start: "End a move on someone's square, and they go back to the start." },
};

export const rulesName = (rules: Rules): string => `${presetOf(rules) ?? 'house'} rules`;

const faceChances = (die: Weights): string =>
  die.map((weight, index) => `${index + 1}: ${Math.round((100 * weight) / totalWeight(die))}%`).join(', ');

/** "A 6", "an 8". */
export const aFace = (face: number): string => `${[8, 11, 18].includes(face) ? 'an' : 'a'} ${face}`;

const forHighestFace = (line: string, { length }: Weights) =>
  line.replace(/\b(a) 6\b/i, (_, article: string) => article + aFace(length).slice(1));

/** The rules in plain words, a line each. */
export function rulesInWords({ rules, die }: Course): string[] {
  const said = [
    die.length !== 6 && `The die has ${die.length} sides.`,
    ...[
      rules.throw === 'pick' && RULE_WORDS.throw.pick,
      rules.enter === 'six' && RULE_WORDS.enter.six,
      RULE_WORDS.overshoot[rules.overshoot],
      RULE_WORDS.six[rules.six],
      RULE_WORDS.jumps[rules.jumps],
      rules.bump === 'start' && RULE_WORDS.bump.start,
    ].map((line) => line && forHighestFace(line, die)),
  ].flatMap((line) => (line ? `- ${line}` : []));
  return isFair(die) ? said : [...said, `⚠️ **THE DIE IS CROOKED.** Its chances are ${faceChances(die)}.`];
}

/** An event has no order of turns, and so no pick. */
export const EVENT_PRESET_CHOICES = {
  classic: 'exact finish, a 6 rolls again',
  plain: 'exact finish, a 6 is nothing special',
  cascade: 'as plain, but a snake can bite at the top of a ladder',
  quick: 'no exact finish, a 6 rolls again',
  party: 'bounce off the finish, three 6s restart, everything chains',
};

export const PRESET_CHOICES: Record<Preset, string> = {
  ...EVENT_PRESET_CHOICES,
  tactics: 'throw two dice, and pick one',
};

export const presetList = (choices: Readonly<Record<string, string>>): Select['choices'] =>
  Object.entries(choices).map(([value, description]) => ({ value, label: value, description }));

export const DIE_CHOICES: Record<DieName, string> = {
  standard: 'a fair die',
  lucky: 'crooked, many 6s',
  sluggish: 'crooked, mostly low rolls',
  extreme: 'crooked, mostly 1s and 6s',
  even: 'crooked, only 2, 4 and 6',
};
