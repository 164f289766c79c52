import type { EndingAct, EndQuestion, Player, Snapshot } from '../../app/model.js';
import { controlId } from '../controls.js';
import type { Button, Message } from '../message.js';
import { modeViewOf } from '../modes/index.js';
import { playerName } from '../play/players.js';
import { count, lines, title } from '../text.js';
import type { Question } from '../wording.js';
import { question } from '../wording.js';

// Asking before an event ends, and saying that it has.

export function endQuestionMessage({ game, act, winner, unreviewed }: EndQuestion): Question {
  const name = `**${title(game.options.event.title)}** in <#${game.channelId}>`;
  if (!act)
    return { text: `That would end ${name}, so nothing was changed. If it should end, use \`/snl-mod event end\`.` };
  const asked = {
    end: `End ${name} now?`,
    approval: `Approving this ends ${name}.`,
    sheet: `With this sheet someone finishes, which ends ${name}.`,
    'task-removal': `Without that task someone finishes, which ends ${name}.`,
  };
  const hint =
    act.kind === 'end' && act.how === 'stopped' && game.state.rolls > 0
      ? ' `/snl-mod event end` would give the win to the furthest ahead.'
      : '';
  const text = lines(
    asked[act.kind],
    winner ? `- ${playerName(winner, modeViewOf(game).tokenOf)} would win.` : `- Nobody would win.${hint}`,
    unreviewed > 0 && `- ${count(unreviewed, 'proof')} would never be reviewed.`,
    "- This cannot be undone, and nothing can be corrected afterwards, because the dice's secret is then public.",
  );
  return question(text, { ...confirmation(game.id, act, winner), tone: 'danger' });
}

function confirmation(gameId: string, act: EndingAct, winner: Player | undefined): Button {
  switch (act.kind) {
    case 'end':
      return {
        id: controlId('event-end', gameId, act.how, winner?.seat ?? -1, act.reasonId ?? ''),
        label: 'End the event',
      };
    case 'approval':
      return { id: controlId('approve-last', act.submissionId), label: 'Approve and end' };
    case 'sheet':
      return { id: controlId('sheet-last', act.draftId), label: 'Import and end' };
    case 'task-removal':
      return { id: controlId('task-remove', gameId, act.square), label: 'Remove and end' };
  }
}

export const endedMessage = ({ game }: Snapshot): Message => ({
  text: `**${title(modeViewOf(game).titleOf(game))}** has ended. Its result goes to <#${game.channelId}>, and \`/snl-mod event export\` gives its files.`,
  private: true,
});

export const leftMessage = ({ game }: Snapshot): Message => ({
  text: `You have left **${title(modeViewOf(game).titleOf(game))}**.`,
  private: true,
});
