import { findSum, isNoDie, type Weights } from './die.js';

/** The house rules, and the values that each can take. The first value is the plainest. */
export const RULE_OPTIONS = {
  overshoot: ['stay', 'bounce', 'win'],
  six: ['none', 'again', 'forfeit-third', 'restart-third'],
  jumps: ['once', 'ladder-then-snake', 'chain'],
  enter: ['any', 'six'],
  throw: ['one', 'pick'],
  bump: ['off', 'start'],
  gifts: ['own', 'sevens'],
} as const;

export type RuleOption = keyof typeof RULE_OPTIONS;
export type RuleValue<Option extends RuleOption> = (typeof RULE_OPTIONS)[Option][number];

/** These are omitted when they have their first value, which keeps the stored form of older games the same. */
const OPTIONAL = ['enter', 'throw', 'bump', 'gifts'] as const;
type Optional = (typeof OPTIONAL)[number];

export type Rules = { readonly [Option in Exclude<RuleOption, Optional>]: RuleValue<Option> } & {
  readonly [Option in Optional]?: RuleValue<Option>;
};

const definePreset = (overshoot: Rules['overshoot'], six: Rules['six'], jumps: Rules['jumps']): Rules =>
  Object.freeze({ overshoot, six, jumps });

export const PRESETS = Object.freeze({
  classic: definePreset('stay', 'again', 'once'),
  plain: definePreset('stay', 'none', 'once'),
  cascade: definePreset('stay', 'none', 'ladder-then-snake'),
  quick: definePreset('win', 'again', 'once'),
  party: definePreset('bounce', 'restart-third', 'chain'),
  tactics: Object.freeze<Rules>({ ...definePreset('stay', 'none', 'once'), throw: 'pick' }),
  'power-ups': Object.freeze<Rules>({ ...definePreset('win', 'again', 'once'), gifts: 'sevens' }),
});

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

/** A preset, and single options that override it. */
export interface RuleChoice extends Partial<Rules> {
  readonly rules?: Preset;
}

export function chooseRules(choice: RuleChoice, fallback: Rules = PRESETS.classic): Rules {
  const base = choice.rules ? PRESETS[choice.rules] : fallback;
  const optional = OPTIONAL.flatMap((option) => {
    const value = choice[option] ?? base[option];
    return value === undefined || value === RULE_OPTIONS[option][0] ? [] : [[option, value]];
  });
  return {
    overshoot: choice.overshoot ?? base.overshoot,
    six: choice.six ?? base.six,
    jumps: choice.jumps ?? base.jumps,
    ...Object.fromEntries(optional),
  };
}

/**
 * Fits rules to a die. Without a die there is no 6 and nothing to pick. A sum of dice is never 1, so unless an
 * `overshoot` was asked for, it need not land on the finish exactly.
 */
export function fitRules(rules: Rules, die: Weights, asked: Partial<Rules>): Rules {
  if (isNoDie(die)) return chooseRules({ six: 'none', enter: 'any', throw: 'one' }, rules);
  return findSum(die) && !asked.overshoot ? { ...rules, overshoot: 'win' } : rules;
}

const getRule = <Option extends RuleOption>(rules: Rules, option: Option) =>
  (rules[option] ?? RULE_OPTIONS[option][0]) as RuleValue<Option>;

const OPTION_NAMES = Object.keys(RULE_OPTIONS) as RuleOption[];

export const findPreset = (rules: Rules): Preset | undefined =>
  PRESET_NAMES.find((name) =>
    OPTION_NAMES.every((option) => getRule(PRESETS[name], option) === getRule(rules, option)),
  );
