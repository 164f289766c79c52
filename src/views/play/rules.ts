import type { Snapshot } from '../../app/model.js';
import { type DieName, isFair, sumWeights, type Weights } from '../../engine/die.js';
import type { Course } from '../../engine/move.js';
import { findPreset, type Preset, type Rules } from '../../engine/rules.js';
import { type PlainId, say } from '../language.js';
import type { Select } from '../message.js';
import { toPercentString } from '../numbers.js';

/** `face` is the die's highest face. */
export const describeSixRule = (rule: Rules['six'], face = 6): string => say(`rule-six-${rule}`, { face });
export const describeOvershootRule = (rule: Rules['overshoot']): string => say(`rule-overshoot-${rule}`);
export const describeJumpsRule = (rule: Rules['jumps']): string => say(`rule-jumps-${rule}`);
export const describePreset = (preset: Preset): string => say(`preset-${preset}`);
export const describeDie = (die: DieName): string => say(`die-${die}`);

export const getRulesName = (rules: Rules): string => say(`rules-name-${findPreset(rules) ?? 'house'}`);

const formatFaceChances = (die: Weights): string =>
  die.map((weight, index) => `${index + 1}: ${toPercentString(weight / sumWeights(die))}`).join(', ');

/** The rules in plain words, one to a line. */
export function describeRules({ rules, die }: Course): string[] {
  const lines = [
    die.length !== 6 && say('rule-sides', { sides: die.length }),
    rules.throw === 'pick' && say('rule-throw-pick'),
    rules.enter === 'six' && say('rule-enter-six', { face: die.length }),
    describeOvershootRule(rules.overshoot),
    describeSixRule(rules.six, die.length),
    describeJumpsRule(rules.jumps),
    rules.bump === 'start' && say('rule-bump-start'),
  ].flatMap((line) => (line ? `- ${line}` : []));
  return isFair(die) ? lines : [...lines, `⚠️ ${say('rule-crooked', { chances: formatFaceChances(die) })}`];
}

/** An event has no turn order, so it cannot use tactics. */
export const EVENT_PRESET_CHOICES = {
  classic: 'choice-classic',
  plain: 'choice-plain',
  cascade: 'choice-cascade',
  quick: 'choice-quick',
  party: 'choice-party',
} as const;

export const PRESET_CHOICES: Record<Preset, PlainId> = { ...EVENT_PRESET_CHOICES, tactics: 'choice-tactics' };

export const listPresetChoices = (choices: Partial<typeof PRESET_CHOICES>): Select['choices'] =>
  (Object.entries(choices) as [Preset, PlainId][]).map(([value, name]) => ({
    value,
    label: say(name),
    description: describePreset(value),
  }));

export const formatSealLine = ({ seal }: Pick<Snapshot, 'seal'>): string =>
  `-# ${say('play-seal', { hash: seal.hash })}`;
