import {
  beginEditing,
  previewUnderOtherRules,
  resumeEditing,
  saveDraft,
  submitText,
} from '../../../src/app/boards/drafts.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { boardForm, draftMessage } from '../../../src/views/boards/design.js';
import { savedMessage } from '../../../src/views/boards/saved.js';

export default defineCommand({
  name: 'snl-mod board create',
  description: 'command-board-create',
  private: true,
  run: ({ app, actor }) => show(beginEditing(app, actor), boardForm),
  controls: {
    'draft-text': {
      private: true,
      replaces: true,
      run: ({ app, actor, fields }, id) =>
        show(submitText(app, actor, id, fields.board ?? '', fields.name), draftMessage),
    },
    'draft-edit': { private: true, run: ({ app, actor }, id) => show(resumeEditing(app, actor, id), boardForm) },
    'draft-rules': {
      private: true,
      replaces: true,
      run: ({ app, actor }, id) => show(previewUnderOtherRules(app, actor, id), draftMessage),
    },
    'draft-save': {
      private: true,
      replaces: true,
      run: ({ app, actor }, id) => show(saveDraft(app, actor, id), savedMessage),
    },
  },
});
