import {
  beginEditing,
  previewUnderOtherRules,
  resumeEditing,
  saveDraft,
  submitText,
} from '../../../src/app/boards/drafts.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderBoardForm, renderDraft } from '../../../src/views/boards/design.js';
import { renderSavedBoard } from '../../../src/views/boards/saved.js';

export default defineCommand({
  name: 'snl-mod board create',
  description: 'command-board-create',
  private: true,
  run: ({ app, actor }) => show(beginEditing(app, actor), renderBoardForm),
  controls: {
    'draft-text': {
      private: true,
      replaces: true,
      run: ({ app, actor, fields }, id) =>
        show(submitText(app, actor, id, fields.board ?? '', fields.name), renderDraft),
    },
    'draft-edit': { private: true, run: ({ app, actor }, id) => show(resumeEditing(app, actor, id), renderBoardForm) },
    'draft-rules': {
      private: true,
      replaces: true,
      run: ({ app, actor }, id) => show(previewUnderOtherRules(app, actor, id), renderDraft),
    },
    'draft-save': {
      private: true,
      replaces: true,
      run: ({ app, actor }, id) => show(saveDraft(app, actor, id), renderSavedBoard),
    },
  },
});
