import type { ImportedSheet, SheetPreview, SheetRejection } from '../../../src/app/events/model.js';
import { importSheet, previewSheet } from '../../../src/app/events/race/sheet.js';
import { defineCommand, show } from '../../../src/discord/command.js';
import { renderImportedSheet, renderSheetPreview } from '../../../src/views/events/race/sheet.js';
import { EVENT } from '../../options.js';
import { definePanelControl, UNKNOWN } from '../../replies.js';

const renderImport = (outcome: ImportedSheet | SheetPreview | SheetRejection) =>
  'draftId' in outcome ? renderSheetPreview(outcome) : renderImportedSheet(outcome);

export default defineCommand({
  name: 'snl-mod event sheet',
  description: 'command-event-sheet',
  private: true,
  takesFiles: 'heavy',
  options: { file: { type: 'attachment', description: 'option-event-sheet-file', required: true }, event: EVENT },
  run: ({ app, actor }, options) => show(previewSheet(app, actor, options), renderSheetPreview),
  controls: {
    'sheet-form': {
      ...definePanelControl(
        async ({ app, actor, file }, event) =>
          file ? show(previewSheet(app, actor, { event, file }), renderSheetPreview) : UNKNOWN,
        { replaces: false },
      ),
      takesFiles: 'heavy',
    },
    'sheet-import': {
      private: true,
      replaces: true,
      run: ({ app, actor }, draftId, part) =>
        show(importSheet(app, actor, draftId, { withBoard: part === 'all' }), renderImport),
    },
    'sheet-last': {
      private: true,
      replaces: true,
      run: ({ app, actor }, draftId, winner) => show(importSheet(app, actor, draftId, { winner }), renderImport),
    },
  },
});
