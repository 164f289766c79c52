import { suggestBoards } from '../src/app/boards/saved.js';
import { suggestZones } from '../src/app/community/calendar.js';
import { suggestEvents } from '../src/app/community/find.js';
import { suggestTeams } from '../src/app/modes/race/manage-teams.js';
import type { Option } from '../src/discord/command.js';
import { show } from '../src/discord/command.js';
import { eventSuggestions } from '../src/views/community/suggestions.js';
import { DIE_CHOICES, EVENT_PRESET_CHOICES, PRESET_CHOICES, RULE_WORDS } from '../src/views/play/rules.js';

// Options that several commands share.

/** The values alone. Discord allows `/snl-mod` 8,000 characters, and its previews explain each. */
const bare = <Value extends string>(choices: Record<Value, string>) =>
  Object.fromEntries(Object.keys(choices).map((value) => [value, ''])) as Record<Value, string>;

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
  throw: { type: 'string', description: 'One die, or two to pick from', choices: { one: '', pick: '' } },
  enter: { type: 'string', description: 'Which roll leaves the start', choices: { any: '', six: '' } },
  bump: { type: 'string', description: 'Whether landing on a player sends them back', choices: { off: '', start: '' } },
  sides: { type: 'integer', description: "The fair die's sides; 6 unless given", min: 2, max: 20 },
} as const satisfies Record<string, Option>;

export const BARE_RULES = { ...RULES, choices: bare(PRESET_CHOICES) } as const satisfies Option;

export const BARE_RULE_OPTIONS = {
  ...RULE_OPTIONS,
  rules: BARE_RULES,
  overshoot: { ...RULE_OPTIONS.overshoot, choices: bare(RULE_WORDS.overshoot) },
  six: { ...RULE_OPTIONS.six, choices: bare(RULE_WORDS.six) },
  jumps: { ...RULE_OPTIONS.jumps, choices: bare(RULE_WORDS.jumps) },
  dice: { ...RULE_OPTIONS.dice, choices: bare(DIE_CHOICES) },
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
  style: { type: 'string', description: 'How the board is shown', choices: { emoji: '', picture: '', text: '' } },
  theme: { type: 'string', description: 'The colours of pictures', choices: { light: '', dark: '' } },
} as const satisfies Record<string, Option>;

export const WHEN = {
  type: 'string',
  description: 'YYYY-MM-DD HH:MM, or a length such as 7d; now unless given',
  max: 40,
} as const satisfies Option;

export const EVENT_OPTIONS = {
  title: { type: 'string', description: "The event's name", max: 40 },
  starts: { ...WHEN, description: 'YYYY-MM-DD HH:MM, or a length such as 2h from now; by hand unless given' },
  ends: {
    ...WHEN,
    description: 'YYYY-MM-DD HH:MM, or a length such as 7d from the start; the furthest ahead then wins',
  },
  zone: {
    type: 'string',
    description: 'The time zone for days and times; UTC unless given',
    suggest: async (_, typed) => suggestZones(typed),
  },
  finishers: { type: 'integer', description: 'It ends when this many have finished; 1 unless given', min: 1, max: 100 },
  rules: { ...RULES, choices: bare(EVENT_PRESET_CHOICES) },
  overshoot: BARE_RULE_OPTIONS.overshoot,
  sides: RULE_OPTIONS.sides,
  ...LOOKS,
} as const satisfies Record<string, Option>;

export const EVENT = {
  type: 'string',
  description: "This channel's unless given",
  suggest: ({ app, actor }, typed) => show(suggestEvents(app, actor, typed), eventSuggestions),
} as const satisfies Option;

export const TEAM = {
  type: 'string',
  description: 'With teams: which one',
  max: 32,
  suggest: ({ app, actor }, typed, { event }) => suggestTeams(app, actor, typed, { event }),
} as const satisfies Option;

export const OPTIONAL_REASON = {
  type: 'string',
  description: 'Why; this goes into the public log',
  max: 100,
} as const satisfies Option;

export const REASON = { ...OPTIONAL_REASON, required: true } as const satisfies Option;

export const RUNNER = { type: 'user', description: 'Without teams: which player' } as const satisfies Option;
