import { changeArt, fitGrid, readGrid } from '../../../src/app/boards/art.js';
import { importBoard } from '../../../src/app/boards/import.js';
import { getColumns, reviseDraft } from '../../../src/app/boards/revise.js';
import type { UploadChange } from '../../../src/app/model.js';
import { type Context, defineCommand, show } from '../../../src/discord/command.js';
import { renderGridForm } from '../../../src/views/boards/art.js';
import { renderColumnQuestion } from '../../../src/views/boards/columns.js';
import { renderDraft } from '../../../src/views/boards/design.js';
import { renderSheetPreview } from '../../../src/views/events/race/sheet.js';

const IN_PLACE = { private: true, replaces: true } as const;

/** The same controls stand on the preview of a race's corrected sheet. */
const revise = ({ app, actor }: Context, id: string, change: UploadChange) =>
  show(reviseDraft(app, actor, id, change), (draft) =>
    'game' in draft ? renderSheetPreview(draft) : renderDraft(draft),
  );

const askAboutColumn = ({ app, actor, fields }: Context, id: string) =>
  show(getColumns(app, actor, id), (columns) => renderColumnQuestion(id, columns, fields.choice));

export default defineCommand({
  name: 'snl-mod board import',
  description: 'command-board-import',
  private: true,
  takesFiles: 'heavy',
  options: {
    file: { type: 'attachment', description: 'option-board-import-file', required: true },
    name: { type: 'string', description: 'option-board-import-name', max: 40 },
  },
  run: ({ app, actor }, { file, name }) => show(importBoard(app, actor, file, name), renderDraft),
  controls: {
    'draft-sheet': { ...IN_PLACE, run: (context, id) => revise(context, id, { sheet: Number(context.fields.choice) }) },
    'draft-column': { ...IN_PLACE, run: askAboutColumn },
    'draft-columns': { ...IN_PLACE, run: askAboutColumn },
    'draft-use': {
      ...IN_PLACE,
      run: (context, id, column) => revise(context, id, { column, use: context.fields.choice ?? '' }),
    },
    'draft-suggestion': { ...IN_PLACE, run: (context, id, column, use) => revise(context, id, { column, use }) },
    'draft-art': {
      ...IN_PLACE,
      run: ({ app, actor, fields }, id) => show(changeArt(app, actor, id, fields.choice ?? ''), renderDraft),
    },
    'draft-grid': { private: true, run: ({ app, actor }, id) => show(readGrid(app, actor, id), renderGridForm) },
    'draft-grid-form': {
      ...IN_PLACE,
      run: ({ app, actor, fields }, id) => show(fitGrid(app, actor, id, fields), renderDraft),
    },
    'draft-back': { ...IN_PLACE, run: (context, id) => revise(context, id, 'none') },
    'draft-reset': { ...IN_PLACE, run: (context, id) => revise(context, id, 'reset') },
  },
});
