import { suggestBoards } from '../src/app/boards.js';
import type { Option } from '../src/discord/command.js';
import { DIE_CHOICES, PRESET_CHOICES, RULE_WORDS } from '../src/views/rules.js';

// Options that several commands share.

export const RULES = {
  type: 'string',
  description: 'A set of rules',
  choices: PRESET_CHOICES,
} as const satisfies Option;

export const RULE_OPTIONS = {
  rules: RULES,
  overshoot: { type: 'string', description: 'What a roll past the finish does', choices: RULE_WORDS.overshoot },
  six: { type: 'string', description: 'What a 6 does', choices: RULE_WORDS.six },
  jumps: {
    type: 'string',
    description: 'Whether one ladder or snake can lead into the next',
    choices: RULE_WORDS.jumps,
  },
  dice: { type: 'string', description: 'A fair die, or a crooked one', choices: DIE_CHOICES },
} as const satisfies Record<string, Option>;

export const CLOCK = {
  type: 'string',
  description: 'Time per turn, such as 30s, 10m or 1d, or none',
  max: 30,
} as const satisfies Option;

export const BOARD = {
  type: 'string',
  description: 'Which board',
  suggest: ({ app, actor }, typed) => suggestBoards(app, actor, typed),
} as const satisfies Option;

export const LOOKS = {
  style: { type: 'string', description: 'How the board is shown', choices: { emoji: '', picture: '' } },
  theme: { type: 'string', description: 'The colours of pictures', choices: { light: '', dark: '' } },
} as const satisfies Record<string, Option>;
