import type { MarathonSnapshot } from '../../../app/model.js';
import { nextStep, rollButton, standingsButton } from '../../community/board.js';
import { fieldBoard } from '../../community/field.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Button, Message } from '../../message.js';
import { noTokens } from '../../play/players.js';

export function marathonBoard(snapshot: MarathonSnapshot, lead?: string): Message {
  const { game } = snapshot;
  const rows = [buttons(snapshot)];
  const next = nextStep(snapshot, {
    tokens: noTokens,
    invitation: snapshot.you ? undefined : say('event-roll-to-join'),
    finishWins: game.state.finishers.length === 0,
  });
  return { ...fieldBoard(snapshot, lead, next), rows };
}

function buttons({ game, field, you, readyAt }: MarathonSnapshot): Button[] {
  if (game.state.phase === 'over') return [standingsButton(game)];
  const remind = (): Button => ({ id: makeControlId('remind', game.id, 1), label: say('button-marathon-remind') });
  if (!field) {
    const board = { id: makeControlId('board'), label: say('button-event-board') };
    return you?.status === 'playing' ? [readyAt ? remind() : rollButton(game), board] : [standingsButton(game), board];
  }
  return [
    rollButton(game),
    standingsButton(game),
    remind(),
    { id: makeControlId('picture', game.id), label: say('button-event-picture') },
  ];
}
