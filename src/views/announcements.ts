import type { Announcement, Snapshot } from '../app/model.js';
import { dailyPostMessage } from './daily/post.js';
import {
  callMessage,
  changeMessage,
  finisherMessage,
  liveStandingsMessage,
  withMentions,
} from './events/announcements.js';
import { reminderMessage } from './events/marathon.js';
import { decisionMessage, proofMovedMessage, submissionMessage } from './events/race/proof.js';
import { say } from './language.js';
import type { Message } from './message.js';
import { getModeView } from './modes.js';
import { gameMessage } from './play/game.js';
import { resultMessage } from './play/result.js';
import { blockedMessage } from './server/notices.js';
import { turnPingMessage } from './turns/board.js';
import { formerBoardMessage } from './turns/lobby.js';

/** Mentioning the host adds them to the thread. */
function threadLobbyMessage(snapshot: Snapshot): Message {
  const message = gameMessage(snapshot);
  const { hostId } = snapshot.game;
  if (!hostId) return message;
  return { ...message, text: `${message.text}\n-# ${say('opened-by', { host: `<@${hostId}>` })}`, pings: [hostId] };
}

export const announcementMessage = (announcement: Announcement): Message =>
  withMentions(renderByKind(announcement), announcement.calledRoles);

function renderByKind(announcement: Announcement): Message {
  switch (announcement.kind) {
    case 'result':
      return announcement.game.state.winner === null ? gameMessage(announcement) : resultMessage(announcement);
    case 'former-board':
      return formerBoardMessage(announcement);
    case 'board':
      // A timeout that ends a game still shows the board, since the result is announced separately.
      if (announcement.why === 'timeout')
        return { ...getModeView(announcement.game).renderBoard(announcement), live: announcement.live };
      if (announcement.why === 'thread') return threadLobbyMessage(announcement);
      return gameMessage(announcement, announcement.why === 'repair' ? `-# ${say('reply-lost')}` : undefined);
    case 'blocked':
      return blockedMessage(announcement);
    case 'daily':
      return dailyPostMessage(announcement);
    case 'turn':
      return turnPingMessage(announcement);
    case 'live':
      return liveStandingsMessage(announcement);
    case 'call':
      return callMessage(announcement);
    case 'finisher':
      return finisherMessage(announcement);
    case 'change':
      return changeMessage(announcement);
    case 'review-moved':
      return proofMovedMessage();
    case 'reminder':
      return reminderMessage(announcement);
    case 'submission':
      return submissionMessage(announcement);
    case 'decision':
      return decisionMessage(announcement);
  }
}
