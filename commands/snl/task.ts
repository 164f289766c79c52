import { listTasks, readTask } from '../../src/app/events/race/tasks.js';
import type { TaskView } from '../../src/app/model.js';
import { defineCommand, show } from '../../src/discord/command.js';
import { renderTask, renderTaskList, withAllTasks } from '../../src/views/events/race/tasks.js';

const renderTaskReply = (view: TaskView) => withAllTasks(renderTask(view), view.game);

export default defineCommand({
  name: 'snl task',
  description: 'command-task',
  private: true,
  options: {
    square: { type: 'integer', description: 'option-task-square', min: 1, max: 1000 },
  },
  run: ({ app, actor }, { square }) => show(readTask(app, actor, square), renderTaskReply),
  controls: {
    task: {
      private: true,
      run: ({ app, actor }, gameId) => show(readTask(app, actor, undefined, gameId), renderTaskReply),
    },
    'task-option': {
      private: true,
      run: ({ app, actor, fields }, gameId, square) =>
        show(readTask(app, actor, square, gameId, Number(fields.choice)), renderTask),
    },
    tasks: {
      private: true,
      replaces: true,
      run: ({ app, actor }, gameId, page) => show(listTasks(app, actor, gameId, page), renderTaskList),
    },
  },
});
