import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Button } from '../../message.js';
import { tokenOf } from '../../play/players.js';
import { boardPicture } from '../../play/scene.js';
import { boardName } from '../../titles.js';
import type { ModeView } from '../mode.js';
import { turnsBoard } from './board.js';
import { lobbyMessage } from './lobby.js';

export const turnsView: ModeView = {
  tokenOf,
  titleOf: ({ setup }) => boardName(setup.board.name),
  board: (snapshot, lead) =>
    snapshot.game.state.phase === 'lobby' ? lobbyMessage(snapshot) : turnsBoard(snapshot, lead),
  picture: (snapshot) => boardPicture(snapshot),

  resultButtons({ game: { id, state }, story }) {
    const rematch: Button = { id: makeControlId('rematch', id), label: say('button-result-rematch'), tone: 'primary' };
    if (state.rolls === 0) return [rematch];
    return [
      rematch,
      { id: makeControlId('replay', id), label: say('button-result-replay') },
      ...(story ? [] : [{ id: makeControlId('story', id), label: say('button-result-story') }]),
    ];
  },
};
