import { isGridSide, parseMargins } from '../../boards/art.js';
import { DEFAULT_SIZE, type Design, LIMITS } from '../../boards/design.js';
import { type Art, CORNERS, LAYERS, toggleLayer } from '../../engine/art.js';
import { makeDefaultArtGrid } from '../../engine/grid.js';
import { isRefusal } from '../../engine/refusal.js';
import type { Attachment } from '../actor.js';
import type { App } from '../app.js';
import { findDraft } from '../drafts.js';
import type { Refusal } from '../refusal.js';
import { type Moderator, restrictToModerators } from '../rights.js';
import { parseNumberOrNaN } from '../typed.js';
import { findDesign } from './course.js';
import { type BoardDraft, boardDraftShape, type Drafted, draftFromBoard, previewDraft } from './drafts.js';
import type { GridFitting } from './model.js';
import { uploadPicture } from './uploads.js';

// Giving a board its own art in Discord, and fitting a grid to it.

/** The picture goes to the saved or built-in board of this name, or else to a new and empty one. */
export async function importArt(app: App, moderator: Moderator, file: Attachment, name: string): Drafted {
  const picture = await uploadPicture(app, moderator, file, 'art');
  if (isRefusal(picture)) return picture;
  const known = await findDesign(app.store.read, moderator, name);
  const design = isRefusal(known) ? makeEmptyDesign(name) : known;
  const draft = await draftFromBoard(app, moderator, isRefusal(known) ? undefined : name);
  if (isRefusal(draft)) return draft;
  const { art = { grid: makeDefaultArtGrid(design.board.size) }, size } = design.board;
  return previewWithArt(app, moderator, { ...draft, design }, { ...art, file: picture.name }, size);
}

const makeEmptyDesign = (name: string): Design => ({
  board: { name: [...name].slice(0, LIMITS.name).join(''), size: DEFAULT_SIZE, squares: [] },
  tasks: {},
});

type DraftWithDesign = BoardDraft & { readonly design: Design };

/** The draft's text is written anew, so that **Edit** shows the art's lines. */
async function previewWithArt(
  app: App,
  moderator: Moderator,
  draft: DraftWithDesign,
  art: Art | undefined,
  size: number,
): Drafted {
  const { design, editing, firstSeen, choice, source, laidOver, addedSquares } = draft;
  const text = await app.compute(moderator, 'writeDesign', { ...design, board: { ...design.board, art, size } });
  return previewDraft(app, moderator, {
    kind: 'board',
    text,
    editing,
    firstSeen,
    choice,
    source,
    laidOver,
    addedSquares,
  });
}

async function findArt(app: App, moderator: Moderator, draftId: string) {
  const draft = await findDraft(app.store.read, moderator, draftId, boardDraftShape);
  if (isRefusal(draft)) return draft;
  const { design } = draft;
  if (!design?.board.art) return { refused: 'draft-gone' } as const;
  const { art, size } = design.board;
  return { draft: { ...draft, design }, art, size, grid: art.grid ?? makeDefaultArtGrid(size) };
}

/** A board that holds nothing yet takes its size from the grid. */
const isEmpty = ({ board, tasks }: Design) =>
  board.squares.length === 0 && !board.paths && !board.notes && Object.keys(tasks).length === 0;

export const readGrid = restrictToModerators(
  async (app, moderator, draftId: string): Promise<GridFitting | Refusal> => {
    const found = await findArt(app, moderator, draftId);
    if (isRefusal(found)) return found;
    const { draft, grid, size } = found;
    return { draftId, grid, size: isEmpty(draft.design) && size === grid.rows * grid.columns ? undefined : size };
  },
);

/** The grid replaces any spots. Without a number of squares, the board gets one for each cell. */
export const fitGrid = restrictToModerators(
  async (app, moderator, draftId: string, typed: Readonly<Record<string, string>>): Drafted => {
    const found = await findArt(app, moderator, draftId);
    if (isRefusal(found)) return found;
    const [rows, columns] = [parseNumberOrNaN(typed.rows ?? ''), parseNumberOrNaN(typed.columns ?? '')];
    if (!isGridSide(rows) || !isGridSide(columns)) return { refused: 'bad-grid', most: LIMITS.gridSide };
    const size = typed.squares?.trim() ? parseNumberOrNaN(typed.squares) : rows * columns;
    if (!(size >= 2 && size <= Math.min(LIMITS.size, rows * columns)))
      return { refused: 'grid-misfit', cells: rows * columns, most: LIMITS.size };
    const margins = parseMargins(typed.margins ?? '', true);
    if (!margins) return { refused: 'bad-margins', text: typed.margins ?? '' };
    const art = { ...found.art, grid: { ...found.grid, rows, columns, margins }, spots: undefined };
    return previewWithArt(app, moderator, found.draft, art, size);
  },
);

/** `picked` is a corner, `straight`, a layer to hide or show, or `remove`. */
export const changeArt = restrictToModerators(async (app, moderator, draftId: string, picked: string): Drafted => {
  const found = await findArt(app, moderator, draftId);
  if (isRefusal(found)) return found;
  const { draft, art, grid, size } = found;
  const preview = (changed: Art | undefined) => previewWithArt(app, moderator, draft, changed, size);
  const [corner, layer] = [CORNERS.find((one) => one === picked), LAYERS.find((one) => one === picked)];
  if (corner) return preview({ ...art, grid: { ...grid, corner } });
  if (layer) return preview(toggleLayer(art, layer));
  if (picked === 'straight') return preview({ ...art, grid: { ...grid, straight: !grid.straight || undefined } });
  return picked === 'remove' ? preview(undefined) : { refused: 'draft-gone' };
});
