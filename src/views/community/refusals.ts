import type { EventRefusal } from '../../app/model.js';
import type { Wording } from '../refusals.js';
import { literal, personName, timestamp } from '../text.js';

export const EVENT_WORDING: Wording<EventRefusal> = {
  'no-event': "Run this in an event's channel. `/snl-mod event marathon` or `race` sets one up.",
  'no-race': 'That is only for a team race, and this channel has none.',
  'no-marathon': 'That is only for a marathon, and this channel has none.',
  'event-not-started': 'The event has not started. A moderator starts it with `/snl-mod event start`.',
  'not-yet': ({ until }) => `Not yet: you can roll ${timestamp(until)}, at ${timestamp(until, 'f')}.`,
  'event-full': 'This marathon has 10,000 players, which is the limit. `/snl board` lets you watch.',
  'no-team': 'You are on no team. Try `/snl join`, or ask a moderator.',
  'two-teams': 'You have the roles of two teams. Ask a moderator to place you with `/snl-mod event member`.',
  removed: 'You are out of this event. A moderator can bring you back with `/snl-mod event member`.',
  'no-sign-up': 'Teams in this race come from roles or from a moderator. Ask one to place you.',
  'no-teams': 'No team is still racing, so there is none to join. `/snl board` shows the race.',
  'too-many-teams': 'A race has 1 to 12 teams. Give their names between commas, such as `Red, Blue`.',
  'unknown-team': ({ teams }) => `Give the \`team\` option one of: ${teams.map(personName).join(', ')}.`,
  whom: 'Say whose token with the `member` option.',
  'use-event-member': 'In an event, use `/snl-mod event member` with `remove`, which also records why.',
  'role-taken': 'Another team has that role. Pick a different one.',
  'channel-taken': 'That channel already holds a game, a team or the review. Pick a free one.',
  'cannot-post':
    'An event needs the bot to post here by itself. Give it View Channel and Send Messages, and try again.',
  'own-team': 'This proof is from your own team. Leave it to another moderator.',
  decided: 'That proof has already been decided. `/snl-mod event queue` shows what is waiting.',
  'empty-proof': 'Add a `picture`, a `link` or a `note` for the moderators to look at.',
  'bad-link': 'The link must start with https:// and hold no spaces. Copy it again.',
  'not-a-picture': 'Pictures must be PNG, JPEG, GIF or WebP. For anything else, give a `link`.',
  'task-hidden': 'Tasks are hidden until your team reaches them. `/snl task` alone shows yours.',
  'ends-too-soon': 'The end must lie ahead, and after the start. Give a later one.',
  'bad-time': ({ text, example }) =>
    `“${literal(text, 40)}” will not do. Give a moment within the next year, such as \`${example}\`, or a length such as \`7d\`.`,
  'bad-zone': ({ text }) =>
    `“${literal(text, 40)}” is no time zone. Pick one from the list, such as \`Europe/Berlin\`.`,
};
