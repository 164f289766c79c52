import { completeProof, submit, suggestTasks } from '../../src/app/events/race/submit.js';
import { defineCommand, type Option, show } from '../../src/discord/command.js';
import { renderProofReceipt, renderTaskSuggestions } from '../../src/views/events/race/proof.js';

const TASK = {
  type: 'string',
  description: 'option-submit-task',
  max: 100,
  suggest: ({ app, actor }) => show(suggestTasks(app, actor), renderTaskSuggestions),
} as const satisfies Option;

export default defineCommand({
  name: 'snl submit',
  description: 'command-submit',
  private: true,
  takesFiles: true,
  options: {
    picture: { type: 'attachment', description: 'option-submit-picture' },
    link: { type: 'string', description: 'option-submit-link', max: 500 },
    note: { type: 'string', description: 'option-submit-note', max: 500 },
    task: TASK,
    squares: { type: 'integer', description: 'option-submit-squares', min: 1, max: 20 },
    'picture-2': { type: 'attachment', description: 'option-submit-picture-2' },
    'picture-3': { type: 'attachment', description: 'option-submit-picture-3' },
  },
  run({ app, actor, attachmentAt }, { link, note, task, squares, ...given }) {
    const pictures = Object.values(given).filter((picture) => picture !== undefined);
    const linked = link === undefined ? undefined : attachmentAt(link);
    return show(submit(app, actor, { pictures, link, linked, note, task, squares }), renderProofReceipt);
  },
  controls: {
    'proof-task': {
      private: true,
      replaces: true,
      takesFiles: true,
      run: ({ app, actor, fields }, id) =>
        show(completeProof(app, actor, id, { taskId: Number(fields.choice) }), renderProofReceipt),
    },
    'proof-squares': {
      private: true,
      replaces: true,
      takesFiles: true,
      run: ({ app, actor, fields }, id) =>
        show(completeProof(app, actor, id, { squares: Number(fields.choice) }), renderProofReceipt),
    },
  },
});
