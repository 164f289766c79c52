/** The three things that households disagree on, and the values that each can take. */
export const RULE_OPTIONS = {
  overshoot: ['stay', 'bounce', 'win'],
  six: ['none', 'again', 'forfeit-third', 'restart-third'],
  jumps: ['once', 'ladder-then-snake', 'chain'],
} as const;

export type Rules = { readonly [Option in keyof typeof RULE_OPTIONS]: (typeof RULE_OPTIONS)[Option][number] };

const preset = (overshoot: Rules['overshoot'], six: Rules['six'], jumps: Rules['jumps']): Rules =>
  Object.freeze({ overshoot, six, jumps });

export const PRESETS = Object.freeze({
  classic: preset('stay', 'again', 'once'),
  plain: preset('stay', 'none', 'once'),
  cascade: preset('stay', 'none', 'ladder-then-snake'),
  quick: preset('win', 'again', 'once'),
  party: preset('bounce', 'restart-third', 'chain'),
});

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

/** A preset, and single options that win over it. */
export interface RuleChoice extends Partial<Rules> {
  readonly rules?: Preset;
}

export function chooseRules(choice: RuleChoice, fallback: Rules = PRESETS.classic): Rules {
  const base = choice.rules ? PRESETS[choice.rules] : fallback;
  return {
    overshoot: choice.overshoot ?? base.overshoot,
    six: choice.six ?? base.six,
    jumps: choice.jumps ?? base.jumps,
  };
}

export function presetOf({ overshoot, six, jumps }: Rules): Preset | undefined {
  return PRESET_NAMES.find((name) => {
    const rules = PRESETS[name];
    return rules.overshoot === overshoot && rules.six === six && rules.jumps === jumps;
  });
}
