import { COLUMN_USES, type ColumnGuess } from '../../boards/reading.js';
import { isRefusal } from '../../engine/refusal.js';
import { findDraft } from '../drafts.js';
import type { Refusal } from '../refusal.js';
import { forModerators } from '../rights.js';
import { boardDraftShape } from './draft-shape.js';
import { type Drafted, preview } from './drafts.js';

// Correcting what a sheet's column was taken for.

export const columnOf = forModerators(
  async (app, moderator, draftId: string, index: number): Promise<ColumnGuess | Refusal> => {
    const draft = await findDraft(app.store.read, moderator, draftId, boardDraftShape);
    if (isRefusal(draft)) return draft;
    return draft.columns?.find((column) => column.index === index) ?? { refused: 'draft-gone' };
  },
);

/** The other columns stay as the preview showed them, but for one that had this use and cannot share it. */
export const correctColumn = forModerators(
  async (app, moderator, draftId: string, index: number, name: string): Drafted => {
    const draft = await findDraft(app.store.read, moderator, draftId, boardDraftShape);
    if (isRefusal(draft)) return draft;
    const use = COLUMN_USES.find((known) => known === name);
    if (!use || !draft.columns) return { refused: 'draft-gone' };
    const shared = use === 'text' || use === 'to';
    const others = draft.columns.map((column) => [
      column.index,
      column.use === use && !shared ? 'nothing' : column.use,
    ]);
    const uses = { ...Object.fromEntries(others), [index]: use };
    return preview(app, moderator, { ...draft, design: undefined, hints: { ...draft.hints, uses } });
  },
);
