import type { GameChoice } from '../../../app/model.js';
import { DIE_NAMES, SIDES } from '../../../engine/die.js';
import { PRESET_NAMES, RULE_OPTIONS } from '../../../engine/rules.js';

// What was chosen for a new game, short enough for a button's id. Old buttons keep theirs, so these lists only grow at their ends.

const LISTS = {
  rules: PRESET_NAMES,
  overshoot: RULE_OPTIONS.overshoot,
  six: RULE_OPTIONS.six,
  jumps: RULE_OPTIONS.jumps,
  dice: DIE_NAMES,
  style: ['emoji', 'picture', 'text'],
  theme: ['light', 'dark'],
  enter: RULE_OPTIONS.enter,
  throw: RULE_OPTIONS.throw,
  bump: RULE_OPTIONS.bump,
  sides: Array.from({ length: SIDES.most }, (_, index) => index + 1),
} satisfies { [Name in keyof GameChoice]: readonly unknown[] };

const ENTRIES = Object.entries(LISTS) as [keyof GameChoice, readonly unknown[]][];

/** An id has colons between its parts, and a board's name has no line break. */
const COLON = '\n';

export function choiceCode(choice: GameChoice): string {
  const digits = ENTRIES.map(([name, values]) => (values.indexOf(choice[name]) + 1).toString(36)).join('');
  return [digits, choice.clock ?? '', choice.board?.replaceAll(':', COLON) ?? ''].join(',');
}

export function choiceFrom(code: string): GameChoice {
  const [digits = '', clock, ...board] = code.split(',');
  const listed = ENTRIES.map(([name, values], index) => [name, values[Number.parseInt(digits[index] ?? '0', 36) - 1]]);
  const all = [...listed, ['clock', clock], ['board', board.join(',').replaceAll(COLON, ':')]];
  return Object.fromEntries(all.filter(([, value]) => value));
}
