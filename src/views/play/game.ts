import type { Snapshot } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { getModeView } from '../modes.js';
import { formatBoardTitle } from '../titles.js';
import { makeKeyButton } from './key.js';
import { renderResult } from './result.js';

/** A game's current message. A win is shown as the final board, since the result is announced separately. */
export function renderGame(snapshot: Snapshot, lead?: string): Message {
  const { phase, winner, began } = snapshot.game.state;
  const message =
    phase === 'over' && winner === null
      ? renderResult(snapshot)
      : getModeView(snapshot.game).renderBoard(snapshot, lead);
  const isClosedLobby = phase === 'over' && began === null;
  return { ...message, live: snapshot.live, watchable: isClosedLobby ? undefined : snapshot.game.id };
}

/**
 * The reply to a lobby's button. Once the game has begun the lobby is left as it is, since it is the public copy of the
 * seal.
 */
export const renderLobbyReply = (snapshot: Snapshot): Message => ({
  ...renderGame(snapshot),
  standsApart: snapshot.game.state.began !== null,
});

/** The reply to a pick. Without a live board, the message that offered the pick stays as it is. */
export const renderPick = (snapshot: Snapshot): Message => ({ ...renderGame(snapshot), standsApart: !snapshot.live });

export const renderBoardPicture = (snapshot: Snapshot): Message => ({
  text: say('play-picture', {
    board: formatBoardTitle(snapshot.game.setup.board.name),
    rolls: snapshot.game.state.rolls,
  }),
  pictures: [getModeView(snapshot.game).makePicture(snapshot)],
  private: true,
});

export const renderSetAside = (): Message => ({ text: say('set-aside') });

/** A private copy of the game in the text style. It is not kept up to date, so it has no buttons that play. */
export function renderTextOnly(snapshot: Snapshot): Message {
  const { game } = snapshot;
  const { text } = renderGame({ ...snapshot, game: { ...game, options: { ...game.options, style: 'text' } } });
  return {
    text,
    rows: [[{ id: makeControlId('as-text', game.id), label: say('button-play-refresh') }, makeKeyButton(game)]],
    private: true,
  };
}
