import type { CommunityRefusal, PanelRefusal } from '../../app/model.js';
import { ITEM_SQUARES } from '../../engine/items.js';
import { formatFaults } from '../boards/faults.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import { makeQuestion, type Wording } from '../message.js';
import { escapeText, formatTitle, joinLines } from '../text.js';
import { formatEventTitle, getEventName } from '../titles.js';
import { describeChange } from './announcements.js';
import { describeChoice, withChoiceOrItems } from './choice.js';
import { renderEndQuestion } from './replies.js';

const formatAsCode = (choices: readonly string[]) => choices.map((choice) => `\`${choice}\``).join(', ');

export const COMMUNITY_REFUSALS: Wording<CommunityRefusal> = {
  'no-event': 'event-refused-no-event',
  'which-event': ({ events }) =>
    joinLines(
      say('event-which'),
      ...events
        .slice(0, 5)
        .map(
          (event) =>
            `- ${say(event.endedAt === null ? 'event-which-open' : 'event-which-ended', { event: formatTitle(getEventName(event.title)), channel: `<#${event.channelId}>` })}`,
        ),
    ),
  'unknown-event': ({ name }) => say('event-refused-unknown', { name: escapeText(name, 40) }),
  overtaken: 'event-refused-overtaken',
  outdated: 'event-refused-outdated',
  'reason-needed': 'event-refused-reason-needed',
  'option-unfit': ({ option, title }) =>
    say(`event-refused-unfit-${option}`, { event: formatTitle(getEventName(title)) }),
  'event-ended': (event) => say('event-refused-ended', { event: formatTitle(getEventName(event.title)) }),
  'event-started': 'event-refused-started',
  'start-passed': 'event-refused-start-passed',
  'channel-reviews': 'event-refused-channel-reviews',
  'way-first': ({ choice }) => withChoiceOrItems({ text: describeChoice(choice) }, { game: choice.game, choice }),
  'just-rolled': 'event-refused-just-rolled',
  'target-finished': 'event-refused-target-finished',
  'nothing-to-grant': 'event-refused-nothing-to-grant',
  'bad-item': ({ text }) => say('event-refused-bad-item', { text: escapeText(text, 40), most: ITEM_SQUARES.most }),
  'already-there': 'event-refused-already-there',
  'cannot-undo': (change) =>
    joinLines(say('event-refused-undo'), `> ${describeChange(change)}`, say('event-refused-undo-advice')),
  'confirm-end': renderEndQuestion,
  'confirm-leave': ({ game }) =>
    makeQuestion(
      joinLines(`**${say('event-leave-question', { event: formatEventTitle(game) })}**`, say('event-leave-warning')),
      {
        id: makeControlId('event-leave', game.id),
        label: say('button-event-leave'),
        tone: 'danger',
      },
    ),
  'event-not-started': 'event-refused-not-started',
  removed: 'event-refused-removed',
  'use-event-member': 'event-refused-use-event-member',
  'cannot-post': 'event-refused-cannot-post',
  'ends-too-soon': 'event-refused-ends-too-soon',
  'bad-time': ({ text, example }) => say('event-refused-time', { text: escapeText(text, 40), example }),
  'unclear-time': ({ text, readings, zone }) =>
    say('event-refused-unclear-time', {
      text: escapeText(text, 40),
      readings: formatAsCode(readings),
      zone: `\`${zone}\``,
    }),
  'unclear-zone': ({ text, zones }) =>
    say('event-refused-unclear-zone', { text: escapeText(text, 40), zones: formatAsCode(zones.slice(0, 12)) }),
  'bad-amount': ({ text, most }) => say('event-refused-amount', { text: escapeText(text, 30), most: String(most) }),
  'bad-zone': ({ text }) => say('event-refused-zone', { text: escapeText(text, 40) }),
};

export const PANEL_REFUSALS: Wording<PanelRefusal> = {
  'everyone-not-called': 'panel-refused-everyone-not-called',
  'review-unchanged': 'panel-refused-review-unchanged',
  'not-a-person': 'panel-refused-not-a-person',
  'board-fixed': 'panel-refused-board-fixed',
  'sheet-outdated': 'panel-refused-sheet-outdated',
  'unknown-player': ({ text }) => say('panel-refused-unknown-player', { text: escapeText(text, 40) }),
  'players-alike': ({ text }) => say('panel-refused-players-alike', { text: escapeText(text, 40) }),
  'not-a-square': ({ text }) => say('panel-refused-not-a-square', { text: escapeText(text, 40) }),
  'stop-unplayable': ({ faults }) => joinLines(say('panel-refused-stop-unplayable'), formatFaults(faults, 1500)),
};
