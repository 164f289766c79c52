import { leave } from '../../src/app/play/actions.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderLeftEvent } from '../../src/views/events/replies.js';
import { renderCancelled } from '../../src/views/message.js';
import { renderGame, renderLobbyReply } from '../../src/views/play/game.js';

export default defineCommand({
  name: 'snl leave',
  description: 'command-leave',
  run: ({ app, actor }) => show(leave(app, actor), renderGame),
  controls: {
    leave: { replaces: true, run: ({ app, actor }, gameId) => show(leave(app, actor, gameId), renderLobbyReply) },
    'event-leave': {
      private: true,
      replaces: true,
      run: ({ app, actor }, gameId) => show(leave(app, actor, gameId, true), renderLeftEvent),
    },
    cancel: { private: true, replaces: true, run: async () => renderCancelled },
  },
});
