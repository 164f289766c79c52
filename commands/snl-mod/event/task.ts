import { confirmTask, readTaskToEdit, saveTask } from '../../../src/app/events/race/edit-task.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderSavedTask, renderTaskForm, renderWorthForm } from '../../../src/views/events/race/edit-task.js';
import { EVENT } from '../../options.js';
import { definePanelControl } from '../../replies.js';

export default defineCommand({
  name: 'snl-mod event task',
  description: 'command-event-task',
  private: true,
  options: {
    square: { type: 'integer', description: 'option-event-task-square', required: true, min: 1, max: 1000 },
    event: EVENT,
  },
  run: ({ app, actor }, options) => show(readTaskToEdit(app, actor, options), renderTaskForm),
  controls: {
    'task-confirm': {
      private: true,
      replaces: true,
      run: ({ app, actor }, draftId, winner) => show(confirmTask(app, actor, draftId, winner), renderSavedTask),
    },
    'task-edit': {
      private: true,
      takesFiles: 'light',
      run: ({ app, actor, fields, file }, gameId, square, marks) =>
        show(saveTask(app, actor, gameId, square, fields, { marks, upload: file }), renderSavedTask),
    },
    'task-worth': definePanelControl(
      ({ app, actor }, event, square: number) => show(readTaskToEdit(app, actor, { event, square }), renderWorthForm),
      { replaces: false },
    ),
    'task-unpicture': {
      private: true,
      run: ({ app, actor }, gameId, square) =>
        show(saveTask(app, actor, gameId, square, { file: '' }, { marks: '' }), renderSavedTask),
    },
  },
});
