import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button } from '../message.js';
import type { ModeView } from '../play/mode.js';
import { makeBoardPicture } from '../play/pictures.js';
import { getTokenEmoji } from '../play/players.js';
import { getBoardName } from '../titles.js';
import { renderTurnsBoard } from './board.js';
import { renderLobby } from './lobby.js';

export const turnsView: ModeView = {
  getToken: getTokenEmoji,
  getTitle: ({ setup }) => getBoardName(setup.board.name),
  renderBoard: (snapshot, lead) =>
    snapshot.game.state.phase === 'lobby' ? renderLobby(snapshot) : renderTurnsBoard(snapshot, lead),
  makePicture: (snapshot) => makeBoardPicture(snapshot),

  makeResultButtons({ game: { id, state }, story }) {
    const rematch: Button = { id: makeControlId('rematch', id), label: say('button-result-rematch'), tone: 'primary' };
    if (state.rolls === 0) return [rematch];
    return [
      rematch,
      { id: makeControlId('replay', id), label: say('button-result-replay') },
      ...(story ? [] : [{ id: makeControlId('story', id), label: say('button-result-story') }]),
    ];
  },
};
