import type { CommunityRefusal } from '../../app/model.js';
import { literal } from '../text.js';
import type { Wording } from '../wording.js';

export const COMMUNITY_REFUSALS: Wording<CommunityRefusal> = {
  'no-event': "Run this in an event's channel. `/snl-mod event marathon` or `race` sets one up.",
  'event-not-started': 'The event has not started. A moderator starts it with `/snl-mod event start`.',
  removed: 'You are out of this event. A moderator can bring you back with `/snl-mod event member`.',
  'use-event-member': 'In an event, use `/snl-mod event member` with `remove`, which also records why.',
  'cannot-post':
    'An event needs the bot to post here by itself. Give it View Channel and Send Messages, and try again.',
  'ends-too-soon': 'The end must lie ahead, and after the start. Give a later one.',
  'bad-time': ({ text, example }) =>
    `“${literal(text, 40)}” will not do. Give a moment within the next year, such as \`${example}\`, or a length such as \`7d\`.`,
  'bad-zone': ({ text }) =>
    `“${literal(text, 40)}” is no time zone. Pick one from the list, such as \`Europe/Berlin\`.`,
};
