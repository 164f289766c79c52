import type { Bulletin, Snapshot } from '../../app/model.js';
import { eventMessage } from '../community/board.js';
import { controlId } from '../controls.js';
import type { Message } from '../message.js';
import { reminderMessage } from '../modes/marathon/reminders.js';
import { decisionMessage, dossierMessage } from '../modes/race/review.js';
import { tableMessage } from '../modes/turns/board.js';
import { lobbyMessage } from '../modes/turns/lobby.js';
import { timestamp } from '../text.js';
import { resultMessage } from './result.js';
import { liveMessage } from './standings.js';

/** A game as it stands. A win shows as the final board, since its result is announced separately. */
export function gameMessage(snapshot: Snapshot, lead?: string): Message {
  const { phase, winner } = snapshot.game.state;
  if (phase === 'over' && winner === null) return resultMessage(snapshot);
  if (snapshot.event) return eventMessage(snapshot, snapshot.event, lead);
  return phase === 'lobby' ? lobbyMessage(snapshot) : tableMessage(snapshot, lead);
}

export function bulletinMessage(bulletin: Bulletin): Message {
  switch (bulletin.kind) {
    case 'result':
      return resultMessage(bulletin);
    case 'board': {
      const lead =
        bulletin.why === 'repair' ? '-# A reply got lost on its way. What it answered counted, once.' : undefined;
      return bulletin.why === 'timeout' ? tableMessage(bulletin) : gameMessage(bulletin, lead);
    }
    case 'live':
      return liveMessage(bulletin);
    case 'proof':
      return dossierMessage(bulletin);
    case 'decision':
      return decisionMessage(bulletin);
    case 'reminder':
      return reminderMessage(bulletin);
    case 'turn': {
      const { game, userId } = bulletin;
      return {
        text: `<@${userId}>, it is your turn.${game.dueAt === null ? '' : ` Time runs out ${timestamp(game.dueAt)}.`}`,
        pings: [userId],
        rows: [
          [
            { id: controlId('roll', game.id, game.state.rolls), label: 'Roll', emoji: '🎲', tone: 'primary' },
            { id: controlId('pings-off'), label: 'Stop pinging me' },
          ],
        ],
      };
    }
  }
}

export const SET_ASIDE: Message = {
  text: "This channel's game could not be read, so it was set aside for the bot's host to look at. `/snl new` starts another.",
};

export const pingsMessage = (wanted: boolean): Message => ({
  text: wanted
    ? 'You will be pinged when a slow game waits for you.'
    : 'You will not be pinged for your turn. `/snl pings` turns that back on.',
  private: true,
});
