import * as z from 'zod';
import type { Source, Upload } from '../../boards/files/model.js';
import { FILE_LIMITS, type ImportedPicture, isContainer, PICTURE_FAULTS } from '../../boards/files/model.js';
import { type Column, isColumnUse, type Reading, SHARED_USES } from '../../boards/reading.js';
import type { Course } from '../../engine/move.js';
import { isRefusal } from '../../engine/refusal.js';
import { sourceShape } from '../../store/shapes/rows.js';
import type { Attachment } from '../actor.js';
import type { App } from '../app.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';
import { chooseRulesAndDie } from './course.js';
import type { TableChoices, UploadChange } from './model.js';
import { listAvailablePictures, storePictures } from './pictures.js';

// A moderator's file while it is being previewed, for a new board or for an open race.

type Play = Omit<Course, 'board'>;

const numbers = z.array(z.number()).readonly();
const texts = z.array(z.string()).readonly();

const sheetShape = z.object({
  name: z.string(),
  text: z.string(),
  byRows: z.boolean().optional(),
  hiddenRows: numbers.optional(),
  hiddenColumns: texts.optional(),
  uncalculated: numbers.optional(),
  hasDrawings: z.boolean().optional(),
  columns: sourceShape.shape.columns.optional(),
});

const pictureShape = z.union([
  z.object({ path: z.string(), name: z.string() }),
  z.object({ path: z.string(), fault: z.enum(PICTURE_FAULTS) }),
]);

export const uploadShape = z.object({
  text: z.string(),
  contents: z
    .object({
      sheets: z.array(sheetShape).readonly(),
      leftOut: texts,
      hidden: texts.optional(),
      chosen: z.number(),
      missing: z.string().optional(),
    })
    .optional(),
  pictures: z.array(pictureShape).readonly().optional(),
  source: sourceShape.optional(),
});

/** Downloads and opens a file, and stores its pictures. `source` says which sheet was read before. */
export async function openUpload(
  app: App,
  moderator: Moderator,
  file: Attachment,
  play: Play,
  source?: Source,
): Promise<Upload | Refusal> {
  const bytes = await file.download(FILE_LIMITS.bytes);
  if (isRefusal(bytes)) return bytes;
  if (!isContainer(bytes)) {
    const text = await app.compute(moderator, 'openText', bytes);
    return typeof text === 'string' ? { text } : { refused: 'unopenable-file', problem: text };
  }

  const unpacked = await app.compute(moderator, 'unpackFile', bytes, play, source);
  if ('cause' in unpacked) return { refused: 'unopenable-file', problem: unpacked };
  const { thumbnails, ...upload } = unpacked;
  if (thumbnails.size === 0) return upload;

  const { guildId } = moderator;
  const stored = await app.store.write(guildId, (queries) => storePictures(queries, guildId, thumbnails, app.now()));
  await app.store.checkpoint();
  const settle = (picture: ImportedPicture): ImportedPicture =>
    'name' in picture && !stored.has(picture.name) ? { path: picture.path, fault: 'pictures-without-room' } : picture;
  return { ...upload, pictures: upload.pictures?.map(settle) };
}

/** Takes over the choices of columns from an earlier version of the file. An export has columns of its own. */
export async function inheritColumns(app: App, moderator: Moderator, upload: Upload, source?: Source): Promise<Upload> {
  const inherits = source?.columns.length && !(await app.compute(moderator, 'isExport', upload.text));
  return { ...upload, source: { ...upload.source, columns: inherits ? source.columns : [] } };
}

/** `name` is for a text that names no board. */
export async function readUpload(
  app: App,
  moderator: Moderator,
  { text, contents, source, pictures: imported }: Upload,
  play: Play,
  name?: string,
): Promise<Reading> {
  const pictures = await listAvailablePictures(app.store.read, moderator.guildId, text, imported);
  return app.compute(moderator, 'readUpload', { text, contents, source, pictures }, play, name);
}

/** The rules have no bearing on these. */
export async function listColumns(app: App, moderator: Moderator, upload: Upload): Promise<readonly Column[]> {
  return (await readUpload(app, moderator, upload, chooseRulesAndDie({}, {}))).columns ?? [];
}

export const listTableChoices = ({ contents, source }: Upload, { columns }: Reading): TableChoices => ({
  columns,
  hasChoices: (source?.columns.length ?? 0) > 0,
  sheets:
    contents && contents.sheets.length > 1
      ? { names: contents.sheets.map(({ name }) => name), chosen: contents.chosen }
      : undefined,
});

/** Each sheet keeps its own edited text and choices, so turning back to one loses nothing. */
export function switchSheet({ text, contents, source, pictures }: Upload, chosen: number): Upload | undefined {
  if (!contents?.sheets[chosen]) return undefined;
  const sheets = contents.sheets.map((sheet, index) =>
    index === contents.chosen
      ? { ...sheet, text, byRows: sheet.byRows && sheet.text === text, columns: source?.columns }
      : sheet,
  );
  const { name, text: next, columns = [] } = sheets[chosen] as (typeof sheets)[number];
  return {
    text: next,
    contents: { ...contents, sheets, chosen, missing: undefined },
    pictures,
    source: { sheet: name, columns },
  };
}

/** `columns` are the upload's as it reads now. Gives nothing for a sheet, a column or a use that there is not. */
export function changeUpload(upload: Upload, columns: readonly Column[], change: UploadChange): Upload | undefined {
  if (change === 'none') return upload;
  if (change === 'reset') return { ...upload, source: { ...upload.source, columns: [] } };
  if ('sheet' in change) return switchSheet(upload, change.sheet);
  const { use } = change;
  const column = columns.find(({ index }) => index === change.column)?.name;
  if (column === undefined || !isColumnUse(use)) return undefined;
  const others = (upload.source?.columns ?? []).filter(
    (choice) => choice.column !== column && (choice.use !== use || SHARED_USES.includes(use)),
  );
  return { ...upload, source: { ...upload.source, columns: [...others, { column, use }] } };
}
