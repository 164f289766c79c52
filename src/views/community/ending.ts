import type { EndingAct, EndQuestion, Player, Snapshot } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button, Message } from '../message.js';
import { modeViewOf } from '../modes/index.js';
import { playerName } from '../play/players.js';
import { lines, title } from '../text.js';
import { eventTitle } from '../titles.js';
import type { Question } from '../wording.js';
import { question } from '../wording.js';

// Asking before an event ends, and saying that it has.

export function endQuestionMessage({ game, act, winner, unreviewed }: EndQuestion): Question {
  const where = { event: eventTitle(game), channel: `<#${game.channelId}>` };
  if (!act) return { text: say('event-would-end', where) };
  const hint =
    act.kind === 'end' && act.how === 'stopped' && game.state.rolls > 0 ? ` ${say('event-end-instead')}` : '';
  const text = lines(
    say(`event-end-by-${act.kind}`, where),
    `- ${winner ? say('event-end-winner', { who: playerName(winner, modeViewOf(game).tokenOf) }) : say('event-end-no-winner') + hint}`,
    unreviewed > 0 && `- ${say('event-end-unreviewed', { unreviewed })}`,
    `- ${say('event-end-is-final')}`,
  );
  return question(text, { ...confirmation(game.id, act, winner), tone: 'danger' });
}

function confirmation(gameId: string, act: EndingAct, winner: Player | undefined): Button {
  const seat = winner?.seat ?? -1;
  switch (act.kind) {
    case 'end':
      return {
        id: makeControlId('event-end', gameId, act.how, seat, act.reasonId ?? ''),
        label: say('button-event-end'),
      };
    case 'approval':
      return { id: makeControlId('approve-last', act.submissionId, seat), label: say('button-event-approve-and-end') };
    case 'sheet':
      return { id: makeControlId('sheet-last', act.draftId, seat), label: say('button-event-import-and-end') };
    case 'task-removal':
      return { id: makeControlId('task-remove', gameId, act.square, seat), label: say('button-event-remove-and-end') };
  }
}

export const endedMessage = ({ game }: Snapshot): Message => ({
  text: say('event-has-ended', { event: title(modeViewOf(game).titleOf(game)), channel: `<#${game.channelId}>` }),
  private: true,
});

export const leftMessage = ({ game }: Snapshot): Message => ({
  text: say('event-you-left', { event: title(modeViewOf(game).titleOf(game)) }),
  private: true,
});
