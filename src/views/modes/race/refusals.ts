import type { RaceRefusal } from '../../../app/model.js';
import { personName } from '../../text.js';
import type { Wording } from '../../wording.js';

export const RACE_REFUSALS: Wording<RaceRefusal> = {
  'no-race': 'That is only for a team race, and this channel has none.',
  'no-team': 'You are on no team. Try `/snl join`, or ask a moderator.',
  'two-teams': 'You have the roles of two teams. Ask a moderator to place you with `/snl-mod event member`.',
  'no-sign-up': 'Teams in this race come from roles or from a moderator. Ask one to place you.',
  'no-teams': 'No team is still racing, so there is none to join. `/snl board` shows the race.',
  'too-many-teams': 'A race has 1 to 12 teams. Give their names between commas, such as `Red, Blue`.',
  'unknown-team': ({ teams }) => `Give the \`team\` option one of: ${teams.map(personName).join(', ')}.`,
  'role-taken': 'Another team has that role. Pick a different one.',
  'channel-taken': 'That channel already holds a game, a team or the review. Pick a free one.',
  'own-team': 'This proof is from your own team. Leave it to another moderator.',
  decided: 'That proof has already been decided. `/snl-mod event queue` shows what is waiting.',
  'bad-link': 'The link must start with https:// and hold no spaces. Copy it again.',
  'not-a-picture': 'Pictures must be PNG, JPEG, GIF or WebP. For anything else, give a `link`.',
  'task-hidden': 'Tasks are hidden until your team reaches them. `/snl task` alone shows yours.',
  'empty-submission': 'Add a `picture`, a `link` or a `note` for the moderators to look at.',
};
