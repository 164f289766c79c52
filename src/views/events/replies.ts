import type { EndingAct, EndQuestion, EventExport, EventSummary, Player, Snapshot } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import { type Button, type Message, makeQuestion, type Question, type Suggestion } from '../message.js';
import { getModeView } from '../modes.js';
import { formatPlayer } from '../play/players.js';
import { clip, fitLines, formatTitle, joinLines } from '../text.js';
import { formatEventTitle, getEventName } from '../titles.js';

// Replies to moderators about ending, exporting and choosing an event.

export function renderEndQuestion({ game, act, winner, unreviewed, ends, finishing }: EndQuestion): Question {
  const where = { event: formatEventTitle(game), channel: `<#${game.channelId}>` };
  if (!act) return { text: say('event-would-end', where) };
  if (!ends) {
    const lines = finishing.map((player) => {
      const who = formatPlayer(player, getModeView(game).getToken);
      return `- ${say(player.seat === winner?.seat ? 'event-end-winner' : 'event-would-finish', { who })}`;
    });
    const text = joinLines(say('event-finish-by-task', where), fitLines(lines, 1000));
    return makeQuestion(text, {
      ...makeConfirmButton(game.id, act, winner),
      label: say('button-event-go-ahead'),
      tone: 'danger',
    });
  }
  const hint =
    act.kind === 'end' && act.how === 'stopped' && game.state.rolls > 0 ? ` ${say('event-end-instead')}` : '';
  const text = joinLines(
    say(`event-end-by-${act.kind}`, where),
    `- ${winner ? say('event-end-winner', { who: formatPlayer(winner, getModeView(game).getToken) }) : say('event-end-no-winner') + hint}`,
    unreviewed > 0 && `- ${say('event-end-unreviewed', { unreviewed })}`,
    `- ${say('event-end-is-final')}`,
  );
  return makeQuestion(text, { ...makeConfirmButton(game.id, act, winner), tone: 'danger' });
}

function makeConfirmButton(gameId: string, act: EndingAct, winner: Player | undefined): Button {
  const seat = winner?.seat ?? -1;
  switch (act.kind) {
    case 'end':
      return {
        id: makeControlId('event-end', gameId, act.how, seat, act.reasonId ?? ''),
        label: say('button-event-end'),
      };
    case 'approval':
      return {
        id:
          act.credit === 1
            ? makeControlId('approve-last', act.submissionId, seat)
            : makeControlId('credit-last', act.submissionId, seat, act.credit),
        label: say('button-event-approve-last'),
      };
    case 'reopening':
      return { id: makeControlId('reopen-last', act.submissionId, seat), label: say('button-event-go-ahead') };
    case 'sheet':
      return { id: makeControlId('sheet-last', act.draftId, seat), label: say('button-event-import-and-end') };
    case 'task':
      return {
        id: makeControlId('task-confirm', act.draftId, seat),
        label: say(act.removes ? 'button-event-remove-and-end' : 'button-event-save-and-end'),
      };
  }
}

export const renderEndedEvent = ({ game }: Snapshot): Message => ({
  text: say('event-has-ended', {
    event: formatTitle(getModeView(game).getTitle(game)),
    channel: `<#${game.channelId}>`,
  }),
  private: true,
});

export const renderLeftEvent = ({ game }: Snapshot): Message => ({
  text: say('event-you-left', { event: formatTitle(getModeView(game).getTitle(game)) }),
  private: true,
});

export const renderEventExport = ({ game, results, audit }: EventExport): Message => ({
  text: say(game.endedAt === null ? 'event-export-so-far' : 'event-export-final', {
    event: formatEventTitle(game),
    channel: `<#${game.channelId}>`,
  }),
  files: [
    { name: 'results.csv', data: results },
    { name: 'audit.csv', data: audit },
  ],
  private: true,
});

/**
 * Titles repeat, so each comes with its time of creation. The date's format is the same in every language, since typing
 * it finds the event.
 */
export const renderEventSuggestions = (events: readonly EventSummary[]): Suggestion[] =>
  events.map(({ id, title, createdAt, endedAt }) => ({
    value: id,
    name: clip(
      say(endedAt === null ? 'event-suggestion-open' : 'event-suggestion-ended', {
        event: clip(getEventName(title), 40),
        created: new Date(createdAt).toISOString().slice(0, 16).replace('T', ' '),
      }),
      100,
    ),
  }));
