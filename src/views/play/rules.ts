import { type DieName, isFair, totalWeight, type Weights } from '../../engine/die.js';
import type { Course } from '../../engine/move.js';
import { type Preset, presetOf, type Rules } from '../../engine/rules.js';

export const RULE_WORDS: { readonly [Option in keyof Rules]: Record<Rules[Option], string> } = {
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
};

export const rulesName = (rules: Rules): string => `${presetOf(rules) ?? 'house'} rules`;

const faceChances = (die: Weights): string =>
  die.map((weight, index) => `${index + 1}: ${Math.round((100 * weight) / totalWeight(die))}%`).join(', ');

/** The rules in plain words, a line each. */
export function rulesInWords({ rules, die }: Course): string[] {
  const said = [RULE_WORDS.overshoot[rules.overshoot], RULE_WORDS.six[rules.six], RULE_WORDS.jumps[rules.jumps]].map(
    (line) => `- ${line}`,
  );
  return isFair(die) ? said : [...said, `⚠️ **THE DIE IS CROOKED.** Its chances are ${faceChances(die)}.`];
}

export const PRESET_CHOICES: Record<Preset, string> = {
  classic: 'exact finish, a 6 rolls again',
  plain: 'exact finish, a 6 is nothing special',
  cascade: 'as plain, but a snake can bite at the top of a ladder',
  quick: 'no exact finish, a 6 rolls again',
  party: 'bounce off the finish, three 6s restart, everything chains',
};

export const DIE_CHOICES: Record<DieName, string> = {
  standard: 'a fair die',
  lucky: 'crooked, many 6s',
  sluggish: 'crooked, mostly low rolls',
  extreme: 'crooked, mostly 1s and 6s',
  even: 'crooked, only 2, 4 and 6',
};
