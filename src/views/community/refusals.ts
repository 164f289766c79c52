import type { CommunityRefusal } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import { lines, literal, title } from '../text.js';
import { eventName, eventTitle } from '../titles.js';
import type { Wording } from '../wording.js';
import { question } from '../wording.js';
import { toldChange } from './changes.js';
import { endQuestionMessage } from './ending.js';

export const COMMUNITY_REFUSALS: Wording<CommunityRefusal> = {
  'no-event': 'event-refused-no-event',
  'which-event': ({ events }) =>
    lines(
      say('event-which'),
      ...events
        .slice(0, 5)
        .map(
          (event) =>
            `- ${say(event.endedAt === null ? 'event-which-open' : 'event-which-ended', { event: title(eventName(event.title)), channel: `<#${event.channelId}>` })}`,
        ),
    ),
  'unknown-event': ({ name }) => say('event-refused-unknown', { name: literal(name, 40) }),
  overtaken: 'event-refused-overtaken',
  'event-ended': (event) => say('event-refused-ended', { event: title(eventName(event.title)) }),
  'event-started': 'event-refused-started',
  'start-passed': 'event-refused-start-passed',
  'channel-reviews': 'event-refused-channel-reviews',
  'just-rolled': 'event-refused-just-rolled',
  'target-finished': 'event-refused-target-finished',
  'already-there': 'event-refused-already-there',
  'cannot-undo': (change) =>
    lines(say('event-refused-undo'), `> ${toldChange(change)}`, say('event-refused-undo-advice')),
  'confirm-end': endQuestionMessage,
  'confirm-leave': ({ game }) =>
    question(lines(`**${say('event-leave-question', { event: eventTitle(game) })}**`, say('event-leave-warning')), {
      id: makeControlId('event-leave', game.id),
      label: say('button-event-leave'),
      tone: 'danger',
    }),
  'event-not-started': 'event-refused-not-started',
  removed: 'event-refused-removed',
  'use-event-member': 'event-refused-use-event-member',
  'cannot-post': 'event-refused-cannot-post',
  'ends-too-soon': 'event-refused-ends-too-soon',
  'bad-time': ({ text, example }) => say('event-refused-time', { text: literal(text, 40), example }),
  'unclear-time': ({ text, example }) => say('event-refused-unclear-time', { text: literal(text, 40), example }),
  'bad-amount': ({ text, most }) => say('event-refused-amount', { text: literal(text, 30), most: String(most) }),
  'bad-zone': ({ text }) => say('event-refused-zone', { text: literal(text, 40) }),
};
