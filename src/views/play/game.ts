import type { Snapshot } from '../../app/model.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { modeViewOf } from '../modes/index.js';
import { boardTitle } from '../titles.js';
import { resultMessage } from './result.js';

/** A game as it stands. A win shows as the final board, since its result is announced separately. */
export function gameMessage(snapshot: Snapshot, lead?: string): Message {
  const { phase, winner } = snapshot.game.state;
  const message =
    phase === 'over' && winner === null ? resultMessage(snapshot) : modeViewOf(snapshot.game).board(snapshot, lead);
  return { ...message, live: snapshot.live };
}

/** The answer to a lobby's button. Once the game has begun, the lobby stays, since it is the public copy of the seal. */
export const lobbyAnswer = (snapshot: Snapshot): Message => ({
  ...gameMessage(snapshot),
  standsApart: snapshot.game.state.began !== null,
});

export const pictureMessage = (snapshot: Snapshot): Message => ({
  text: say('play-picture', { board: boardTitle(snapshot.game.setup.board.name), rolls: snapshot.game.state.rolls }),
  pictures: [modeViewOf(snapshot.game).picture(snapshot)],
  private: true,
});

export const setAsideMessage = (): Message => ({ text: say('set-aside') });
