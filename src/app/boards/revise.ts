import * as z from 'zod';
import { changeUpload } from '../../boards/files/sheets.js';
import type { Column } from '../../boards/reading.js';
import { isRefusal } from '../../engine/refusal.js';
import type { App } from '../app.js';
import { findDraft } from '../drafts.js';
import type { SheetPreview, SheetRejection } from '../events/model.js';
import { previewUpload, sheetDraftShape } from '../events/race/sheet.js';
import type { Refusal } from '../refusal.js';
import { type Moderator, restrictToModerators } from '../rights.js';
import { boardDraftShape, type Drafted, previewDraft } from './drafts.js';
import type { UploadChange } from './model.js';
import { listColumns } from './uploads.js';

// Choosing another sheet, or another use for a column, on the preview of a board or of a race's corrected sheet.

const draftShape = z.union([boardDraftShape, sheetDraftShape.required({ upload: true })]);

async function findUpload(app: App, moderator: Moderator, draftId: string) {
  const draft = await findDraft(app.store.read, moderator, draftId, draftShape);
  if (isRefusal(draft)) return draft;
  const upload = draft.kind === 'board' ? draft : draft.upload;
  return { draft, upload, columns: await listColumns(app, moderator, upload) };
}

export const getColumns = restrictToModerators(
  async (app, moderator, draftId: string): Promise<readonly Column[] | Refusal> => {
    const found = await findUpload(app, moderator, draftId);
    return isRefusal(found) ? found : found.columns;
  },
);

export const reviseDraft = restrictToModerators(
  async (
    app,
    moderator,
    draftId: string,
    change: UploadChange,
  ): Promise<Awaited<Drafted> | SheetPreview | SheetRejection> => {
    const found = await findUpload(app, moderator, draftId);
    if (isRefusal(found)) return found;
    const { draft } = found;
    const upload = changeUpload(found.upload, found.columns, change);
    if (!upload) return { refused: 'draft-gone' };
    return draft.kind === 'board'
      ? previewDraft(app, moderator, { ...draft, ...upload })
      : previewUpload(app, moderator, draft.gameId, upload);
  },
);
