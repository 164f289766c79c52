import { pickTeam, readRosters } from '../../src/app/events/race/manage-teams.js';
import { join } from '../../src/app/play/actions.js';
import { setCallWanted } from '../../src/app/turns/actions.js';
import {
  addComputer,
  chooseBoard,
  choosePreset,
  chooseStyle,
  playComputer,
  removeComputer,
} from '../../src/app/turns/lobby.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderReceipt } from '../../src/views/events/announcements.js';
import { renderRosters } from '../../src/views/events/race/rosters.js';
import { renderGame, renderLobbyReply } from '../../src/views/play/game.js';
import { renderCallSetting } from '../../src/views/turns/lobby.js';

export default defineCommand({
  name: 'snl join',
  description: 'command-join',
  run: ({ app, actor }) => show(join(app, actor), renderGame),
  controls: {
    join: { replaces: true, run: ({ app, actor }, gameId) => show(join(app, actor, gameId), renderLobbyReply) },
    'team-pick': {
      private: true,
      replaces: true,
      run: ({ app, actor, fields }, gameId) => show(pickTeam(app, actor, gameId, Number(fields.choice)), renderReceipt),
    },
    teams: { private: true, run: ({ app, actor }, gameId) => show(readRosters(app, actor, gameId), renderRosters) },
    'teams-pick': {
      private: true,
      replaces: true,
      run: ({ app, actor, fields }, gameId) =>
        show(readRosters(app, actor, gameId, Number(fields.choice)), renderRosters),
    },
    'bot-remove': {
      replaces: true,
      run: ({ app, actor }, gameId) => show(removeComputer(app, actor, gameId), renderLobbyReply),
    },
    'bot-strong': {
      replaces: true,
      run: ({ app, actor }, gameId) => show(addComputer(app, actor, gameId, true), renderLobbyReply),
    },
    preset: {
      replaces: true,
      run: ({ app, actor, fields }, gameId) =>
        show(choosePreset(app, actor, gameId, fields.choice ?? ''), renderLobbyReply),
    },
    'lobby-board': {
      replaces: true,
      run: ({ app, actor, fields }, gameId) =>
        show(chooseBoard(app, actor, gameId, fields.choice ?? ''), renderLobbyReply),
    },
    'lobby-style': {
      replaces: true,
      run: ({ app, actor, fields }, gameId) =>
        show(chooseStyle(app, actor, gameId, fields.choice ?? ''), renderLobbyReply),
    },
    'call-me': {
      private: true,
      replaces: true,
      run: ({ app, actor }, gameId, on) =>
        show(setCallWanted(app, actor, gameId, on === 1), (wanted) => renderCallSetting(gameId, wanted)),
    },
    'bot-now': {
      replaces: true,
      run: ({ app, actor }, gameId) => show(playComputer(app, actor, gameId), renderLobbyReply),
    },
    bot: { replaces: true, run: ({ app, actor }, gameId) => show(addComputer(app, actor, gameId), renderLobbyReply) },
  },
});
