import type { CommunityRefusal } from '../../app/model.js';
import { controlId } from '../controls.js';
import { lines, literal, title } from '../text.js';
import type { Wording } from '../wording.js';
import { question } from '../wording.js';
import { toldChange } from './changes.js';
import { endQuestionMessage } from './ending.js';

export const COMMUNITY_REFUSALS: Wording<CommunityRefusal> = {
  'no-event': 'This server has had no event. `/snl-mod event marathon` or `race` sets one up.',
  'which-event': ({ events }) =>
    lines(
      'Which event? Pick it from the list of the `event` option, or run this in its channel.',
      ...events
        .slice(0, 5)
        .map(
          (event) => `- **${title(event.title)}** in <#${event.channelId}>${event.endedAt === null ? '' : ', ended'}`,
        ),
    ),
  'unknown-event': ({ name }) =>
    `No event here is called “${literal(name, 40)}”. Pick one from the list that appears as you type.`,
  'event-ended': (event) =>
    `This event has ended: **${title(event.title)}**. Nothing was changed. Another event takes commands in its own channel.`,
  'event-started': 'The event has already begun. `/snl-mod event pause` stops it for a while.',
  'start-passed': 'The start in this preview has passed. Press **Edit** to give a new one, or none.',
  'channel-reviews': 'A race is reviewed in this channel, so players would see its proof. Set the event up in another.',
  'just-rolled':
    'That button has just rolled, so a second press does not. To roll again, use the newest **Roll** button or `/snl roll`.',
  'target-finished': 'They have already finished. Take that back first, with `/snl-mod event undo` and their name.',
  'already-there': 'They are already on that square, so nothing was changed.',
  'cannot-undo': (change) =>
    lines(
      'Nothing was undone, because the last change is not a roll, an approval or a move:',
      `> ${toldChange(change)}`,
      "Reverse it with its own command. To take back someone's last step instead, give the `team` or `member` option.",
    ),
  'confirm-end': endQuestionMessage,
  'confirm-leave': ({ game }) =>
    question(
      `**Leave ${title(game.options.event.title)}?**\nYou cannot join again. Only a moderator could bring you back.`,
      {
        id: controlId('event-leave', game.id),
        label: 'Leave the event',
        tone: 'danger',
      },
    ),
  'event-not-started': 'The event has not started. A moderator starts it with `/snl-mod event start`.',
  removed: 'You are out of this event. A moderator can bring you back with `/snl-mod event member`.',
  'use-event-member': 'In an event, use `/snl-mod event member` with `remove`, which also records why.',
  'cannot-post':
    'An event needs the bot to post here by itself. Grant it View Channel and Send Messages, or mention it here if this is a private thread. Then try again.',
  'ends-too-soon': 'The end must lie ahead, and after the start. Give a later end, or an earlier start.',
  'bad-time': ({ text, example }) =>
    `“${literal(text, 40)}” will not do. Give a moment within the next year, such as \`${example}\`, or a length such as \`7d\`.`,
  'bad-amount': ({ text, most }) =>
    `“${literal(text, 30)}” is no number from 0 to ${most}. Type one, or leave the field empty.`,
  'bad-zone': ({ text }) =>
    `“${literal(text, 40)}” is no time zone. Pick one from the list, such as \`Europe/Berlin\`.`,
};
