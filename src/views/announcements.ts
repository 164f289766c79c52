import type { Announcement, Snapshot } from '../app/model.js';
import { renderDailyPost } from './daily/post.js';
import {
  renderCallUp,
  renderEventChange,
  renderFinisher,
  renderLiveStandings,
  withMentions,
} from './events/announcements.js';
import { renderReminder } from './events/marathon.js';
import { renderDecision, renderProofMoved, renderSubmission } from './events/race/proof.js';
import { say } from './language.js';
import type { Message } from './message.js';
import { getModeView } from './modes.js';
import { renderGame } from './play/game.js';
import { renderResult } from './play/result.js';
import { renderBlockedNotice } from './server/notices.js';
import { renderTurnPing } from './turns/board.js';
import { renderFormerBoard } from './turns/lobby.js';

/** Mentioning the host adds them to the thread. */
function renderThreadLobby(snapshot: Snapshot): Message {
  const message = renderGame(snapshot);
  const { hostId } = snapshot.game;
  if (!hostId) return message;
  return { ...message, text: `${message.text}\n-# ${say('opened-by', { host: `<@${hostId}>` })}`, pings: [hostId] };
}

export const renderAnnouncement = (announcement: Announcement): Message =>
  withMentions(
    renderByKind(announcement),
    announcement.calledRoles,
    announcement.kind === 'change' ? announcement.userIds : [],
  );

function renderByKind(announcement: Announcement): Message {
  switch (announcement.kind) {
    case 'result':
      return announcement.game.state.winner === null ? renderGame(announcement) : renderResult(announcement);
    case 'former-board':
      return renderFormerBoard(announcement);
    case 'board':
      // A timeout that ends a game still shows the board, since the result is announced separately.
      if (announcement.why === 'timeout')
        return { ...getModeView(announcement.game).renderBoard(announcement), live: announcement.live };
      if (announcement.why === 'thread') return renderThreadLobby(announcement);
      return renderGame(announcement, announcement.why === 'repair' ? `-# ${say('reply-lost')}` : undefined);
    case 'blocked':
      return renderBlockedNotice(announcement);
    case 'daily':
      return renderDailyPost(announcement);
    case 'turn':
      return renderTurnPing(announcement);
    case 'live':
      return renderLiveStandings(announcement);
    case 'call':
      return renderCallUp(announcement);
    case 'finisher':
      return renderFinisher(announcement);
    case 'change':
      return renderEventChange(announcement);
    case 'review-moved':
      return renderProofMoved();
    case 'reminder':
      return renderReminder(announcement);
    case 'submission':
      return renderSubmission(announcement);
    case 'decision':
      return renderDecision(announcement);
  }
}
