import { completeProof, submit, suggestTasks } from '../../src/app/events/race/submit.js';
import { type Context, defineCommand, type Option, show } from '../../src/discord/command.js';
import { renderProofReceipt, renderTaskSuggestions } from '../../src/views/events/race/proof.js';

const TASK = {
  type: 'string',
  description: 'option-submit-task',
  max: 100,
  suggest: ({ app, actor }) => show(suggestTasks(app, actor), renderTaskSuggestions),
} as const satisfies Option;

/** A list that supplies what a held proof did not say. */
const answerWith = (part: 'taskId' | 'squares') =>
  ({
    private: true,
    replaces: true,
    takesFiles: 'light',
    run: ({ app, actor, fields }: Context, id: string) =>
      show(completeProof(app, actor, id, { [part]: Number(fields.choice) }), renderProofReceipt),
  }) as const;

export default defineCommand({
  name: 'snl submit',
  description: 'command-submit',
  private: true,
  takesFiles: 'light',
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
    'proof-task': answerWith('taskId'),
    'proof-squares': answerWith('squares'),
  },
});
