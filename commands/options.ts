import { suggestBoards } from '../src/app/boards/saved.js';
import { suggestEvents } from '../src/app/events/find.js';
import { suggestTeams } from '../src/app/events/race/manage-teams.js';
import { suggestZones } from '../src/app/events/zones.js';
import { type Option, show } from '../src/discord/command.js';
import { renderBoardSuggestions } from '../src/views/boards/saved.js';
import { renderEventSuggestions } from '../src/views/events/replies.js';
import {
  describeJumpsRule,
  describeOvershootRule,
  describePreset,
  describeSixRule,
  EVENT_PRESET_CHOICES,
  PRESET_CHOICES,
  renderDiceSuggestions,
} from '../src/views/play/rules.js';

// Options that several commands share.

/**
 * Drops the explanations from an option's choices. Discord allows `/snl-mod` 8,000 characters, and its previews explain
 * each.
 */
const stripExplanations = <Of extends Option>({ explain, ...option }: Of) => option;

export const RULES = {
  type: 'string',
  description: 'option-rules',
  choices: PRESET_CHOICES,
  explain: describePreset,
} as const satisfies Option;

export const RULE_OPTIONS = {
  rules: RULES,
  overshoot: {
    type: 'string',
    description: 'option-overshoot',
    choices: { stay: 'choice-stay', bounce: 'choice-bounce', win: 'choice-win' },
    explain: describeOvershootRule,
  },
  six: {
    type: 'string',
    description: 'option-six',
    choices: {
      none: 'choice-none',
      again: 'choice-again',
      'forfeit-third': 'choice-forfeit-third',
      'restart-third': 'choice-restart-third',
    },
    explain: describeSixRule,
  },
  jumps: {
    type: 'string',
    description: 'option-jumps',
    choices: { once: 'choice-once', 'ladder-then-snake': 'choice-ladder-then-snake', chain: 'choice-chain' },
    explain: describeJumpsRule,
  },
  dice: {
    type: 'string',
    description: 'option-dice',
    max: 100,
    suggest: async (_, typed) => () => renderDiceSuggestions(typed),
  },
  throw: { type: 'string', description: 'option-throw', choices: { one: 'choice-one', pick: 'choice-pick' } },
  enter: { type: 'string', description: 'option-enter', choices: { any: 'choice-any', six: 'choice-six' } },
  bump: { type: 'string', description: 'option-bump', choices: { off: 'choice-off', start: 'choice-start' } },
  sides: { type: 'integer', description: 'option-sides', min: 2, max: 20 },
} as const satisfies Record<string, Option>;

export const BARE_RULES = stripExplanations(RULES);

export const BARE_RULE_OPTIONS = {
  ...RULE_OPTIONS,
  rules: BARE_RULES,
  overshoot: stripExplanations(RULE_OPTIONS.overshoot),
  six: stripExplanations(RULE_OPTIONS.six),
  jumps: stripExplanations(RULE_OPTIONS.jumps),
} as const satisfies Record<string, Option>;

export const CLOCK = {
  type: 'string',
  description: 'option-clock',
  max: 30,
} as const satisfies Option;

export const BOARD = {
  type: 'string',
  description: 'option-board',
  suggest: ({ app, actor }, typed) => show(suggestBoards(app, actor, typed), renderBoardSuggestions),
} as const satisfies Option;

export const STYLE_OPTIONS = {
  style: {
    type: 'string',
    description: 'option-style',
    choices: { emoji: 'choice-emoji', picture: 'choice-picture', text: 'choice-text' },
  },
  theme: { type: 'string', description: 'option-theme', choices: { light: 'choice-light', dark: 'choice-dark' } },
} as const satisfies Record<string, Option>;

export const WHEN = {
  type: 'string',
  description: 'option-when',
  max: 60,
} as const satisfies Option;

export const EVENT_OPTIONS = {
  title: { type: 'string', description: 'option-title', max: 40 },
  starts: { ...WHEN, description: 'option-starts' },
  ends: {
    ...WHEN,
    description: 'option-ends',
  },
  zone: {
    type: 'string',
    description: 'option-zone',
    suggest: async (_, typed) => suggestZones(typed),
  },
  finishers: { type: 'integer', description: 'option-finishers', min: 1, max: 100 },
  rules: { ...BARE_RULES, choices: EVENT_PRESET_CHOICES },
  overshoot: BARE_RULE_OPTIONS.overshoot,
  dice: RULE_OPTIONS.dice,
  sides: RULE_OPTIONS.sides,
  ...STYLE_OPTIONS,
} as const satisfies Record<string, Option>;

export const EVENT = {
  type: 'string',
  description: 'option-event',
  suggest: ({ app, actor }, typed) => show(suggestEvents(app, actor, typed), renderEventSuggestions),
} as const satisfies Option;

export const TEAM = {
  type: 'string',
  description: 'option-team',
  max: 100,
  suggest: ({ app, actor }, typed, { event }) => suggestTeams(app, actor, typed, { event }),
} as const satisfies Option;

export const OPTIONAL_REASON = {
  type: 'string',
  description: 'option-reason',
  max: 100,
} as const satisfies Option;

export const REASON = { ...OPTIONAL_REASON, required: true } as const satisfies Option;

export const RUNNER = { type: 'user', description: 'option-runner' } as const satisfies Option;
