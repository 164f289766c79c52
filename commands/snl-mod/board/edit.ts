import { beginEditing } from '../../../src/app/boards/drafts.js';
import { createEditorLink } from '../../../src/app/boards/editor-access.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderBoardForm } from '../../../src/views/boards/design.js';
import { renderEditorLink } from '../../../src/views/boards/editor.js';
import { BOARD } from '../../options.js';

export default defineCommand({
  name: 'snl-mod board edit',
  description: 'command-board-edit',
  private: true,
  options: { board: { ...BOARD, required: true } },
  run: ({ app, actor }, { board }) => show(beginEditing(app, actor, board), renderBoardForm),
  controls: {
    'draft-editor': {
      private: true,
      run: ({ app, actor }, draftId) => show(createEditorLink(app, actor, { draftId }), renderEditorLink),
    },
    'board-editor': {
      private: true,
      run: ({ app, actor }, board) =>
        show(createEditorLink(app, actor, { board: board || undefined }), renderEditorLink),
    },
  },
});
