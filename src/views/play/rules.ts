import type { Snapshot } from '../../app/model.js';
import {
  DIE_NAMES,
  findSum,
  formatDie,
  isCrooked,
  isFair,
  isNoDie,
  parseDie,
  sumWeights,
  type Weights,
} from '../../engine/die.js';
import type { Setup } from '../../engine/game.js';
import { getGiftDie, hasGifts, ITEM_KINDS, ITEM_SQUARES, MAX_ITEMS } from '../../engine/items.js';
import type { Course } from '../../engine/move.js';
import { hasForks } from '../../engine/paths.js';
import { findPreset, type Preset, type Rules } from '../../engine/rules.js';
import { type PlainId, say } from '../language.js';
import type { Select, Suggestion } from '../message.js';
import { toPercentString } from '../numbers.js';
import { clip } from '../text.js';

/** `face` is the die's highest face. */
export const describeSixRule = (rule: Rules['six'], face = 6): string => say(`rule-six-${rule}`, { face });
export const describeOvershootRule = (rule: Rules['overshoot']): string => say(`rule-overshoot-${rule}`);
export const describeJumpsRule = (rule: Rules['jumps']): string => say(`rule-jumps-${rule}`);
export const describePreset = (preset: Preset): string => say(`preset-${preset}`);
const SUGGESTED_DICE = [...DIE_NAMES, 'none', '2d6', '19:19:19:3'];

function describeDie(text: string, die: Weights): string {
  const name = DIE_NAMES.find((one) => one === text);
  const sum = findSum(die);
  if (name || isNoDie(die)) return say(`die-${name ?? 'none'}`);
  if (sum) return say('die-sum', { ...sum });
  return isFair(die) ? say('die-fair', { sides: die.length }) : formatFaceChances(die);
}

/** What was typed, if that is a die, and the usual dice that match it. */
export function renderDiceSuggestions(typed: string): Suggestion[] {
  const [own, wanted] = [parseDie(typed), typed.trim().toLowerCase()];
  const all = [...new Set([...(own ? [formatDie(own)] : []), ...SUGGESTED_DICE])].map((value) => ({
    name: clip(`${value}: ${describeDie(value, parseDie(value) as Weights)}`, 100),
    value,
  }));
  return all.filter(({ name }, index) => (own && index === 0) || name.toLowerCase().includes(wanted));
}

export const getRulesName = (rules: Rules): string => say(`rules-name-${findPreset(rules) ?? 'house'}`);

const formatFaceChances = (die: Weights): string =>
  die.map((weight, index) => `${index + 1}: ${toPercentString(weight / sumWeights(die))}`).join(', ');

function describeGifts(setup: Setup): string[] {
  const kinds = ITEM_KINDS.filter((_, face) => getGiftDie(setup)[face]);
  return [
    say('rule-gifts', { most: MAX_ITEMS }),
    ...kinds.map((kind) => say(`rule-item-${kind}`, { squares: ITEM_SQUARES.usual })),
  ];
}

/** The rules in plain words, one to a line. */
export function describeRules(course: Course & Partial<Setup>, finishWins = true): string[] {
  const { board, rules, die } = course;
  const sum = findSum(die);
  const lines = [
    sum
      ? say('rule-sum', { ...sum })
      : isNoDie(die)
        ? say('rule-no-die')
        : die.length !== 6 && say('rule-sides', { sides: die.length }),
    rules.throw === 'pick' && say('rule-throw-pick'),
    hasForks(board) && say('rule-forks'),
    rules.enter === 'six' && say('rule-enter-six', { face: die.length }),
    !isNoDie(die) &&
      (rules.overshoot === 'win' && !finishWins ? say('rule-overshoot-reach') : describeOvershootRule(rules.overshoot)),
    // Nobody expects the highest face of another die to roll again.
    !isNoDie(die) && (rules.six !== 'none' || die.length === 6) && describeSixRule(rules.six, die.length),
    describeJumpsRule(rules.jumps),
    rules.bump === 'start' && say('rule-bump-start'),
    ...(hasGifts(course) ? describeGifts({ mode: { kind: 'turns' }, ...course }) : []),
  ].flatMap((line) => (line ? `- ${line}` : []));
  return !isCrooked(die) ? lines : [...lines, `⚠️ ${say('rule-crooked', { chances: formatFaceChances(die) })}`];
}

/** An event has no turn order, so it cannot use tactics. */
export const EVENT_PRESET_CHOICES = {
  classic: 'choice-classic',
  plain: 'choice-plain',
  cascade: 'choice-cascade',
  quick: 'choice-quick',
  party: 'choice-party',
  'power-ups': 'choice-power-ups',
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
