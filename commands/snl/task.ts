import { readTask } from '../../src/app/modes/race/tasks.js';
import { command, show } from '../../src/discord/command.js';
import { taskMessage } from '../../src/views/modes/race/task.js';

export default command({
  name: 'snl task',
  description: 'In a race: read your task',
  private: true,
  options: {
    square: { type: 'integer', description: "Another square's task, unless they are hidden", min: 1, max: 1000 },
  },
  run: ({ app, actor }, { square }) => show(readTask(app, actor, square), taskMessage),
  controls: {
    task: {
      private: true,
      run: ({ app, actor }, gameId) => show(readTask(app, actor, undefined, gameId), taskMessage),
    },
  },
});
