import * as z from 'zod';
import { prepareBundle } from '../../boards/files/bundle.js';
import type { Source, Upload } from '../../boards/files/model.js';
import {
  FILE_LIMITS,
  type ImportedPicture,
  isContainer,
  isPictureData,
  PICTURE_FAULTS,
  type PictureKind,
} from '../../boards/files/model.js';
import type { Column, Reading } from '../../boards/reading.js';
import type { Course } from '../../engine/move.js';
import { isRefusal } from '../../engine/refusal.js';
import { artShape } from '../../store/shapes/game.js';
import { sourceShape } from '../../store/shapes/rows.js';
import type { Attachment } from '../actor.js';
import type { App } from '../app.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';
import { chooseRulesAndDie } from './course.js';
import type { TableChoices } from './model.js';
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
  z.object({ path: z.string(), isArt: z.boolean().optional(), name: z.string() }),
  z.object({ path: z.string(), isArt: z.boolean().optional(), fault: z.enum(PICTURE_FAULTS) }),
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
  art: artShape.optional(),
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
  if (isPictureData(bytes)) return { refused: 'picture-for-sheet' };
  if (!isContainer(bytes)) {
    const text = await app.compute(moderator, 'openText', bytes);
    return typeof text === 'string' ? { text } : { refused: 'unopenable-file', problem: text };
  }
  const bundle = await app.compute(moderator, 'openBundle', bytes, play, source);
  if ('cause' in bundle) return { refused: 'unopenable-file', problem: bundle };
  const { stored: prepared, ...upload } = await prepareBundle(
    bundle,
    (batch) => app.compute(moderator, 'preparePictures', batch),
    moderator.showPicturesDone,
  );
  if (prepared.size === 0) return upload;
  const stored = await storePictures(app, moderator.guildId, prepared);
  const settle = (picture: ImportedPicture): ImportedPicture =>
    'name' in picture && !stored.has(picture.name)
      ? { path: picture.path, isArt: picture.isArt, fault: 'pictures-without-room' }
      : picture;
  return { ...upload, pictures: upload.pictures?.map(settle) };
}

/** Stores a picture that was sent by itself, and returns its stored name. */
export async function uploadPicture(
  app: App,
  moderator: Moderator,
  file: Attachment,
  kind: PictureKind,
): Promise<{ name: string } | Refusal> {
  const bytes = await file.download(FILE_LIMITS.pictureBytes);
  if (isRefusal(bytes)) return bytes;
  const original = { path: file.name, isArt: kind === 'art', original: bytes };
  const [picture = 'pictures-unreadable'] = await app.compute(moderator, 'preparePictures', [original]);
  if (typeof picture === 'string') return { refused: 'unusable-picture', fault: picture };
  const stored = await storePictures(app, moderator.guildId, new Map([[picture.name, picture.data]]));
  return stored.has(picture.name)
    ? { name: picture.name }
    : { refused: 'unusable-picture', fault: 'pictures-without-room' };
}

/** Takes over the art and the choices of columns from an earlier version. An export has columns of its own. */
export async function inherit(
  app: App,
  moderator: Moderator,
  upload: Upload,
  { source, art }: Pick<Upload, 'source' | 'art'>,
): Promise<Upload> {
  const isExport = source && (await app.compute(moderator, 'isExport', upload.text));
  const inherited = isExport ? { columns: [], original: source } : { columns: source?.columns ?? [] };
  return { ...upload, art, source: { ...upload.source, ...inherited } };
}

/** The choices to save with a board or a race. Importing an export does not forget those for the moderator's own sheet. */
export const toSavedSource = (source: Source | undefined): Source | undefined => source?.original ?? source;

/** `name` is for a text that names no board. */
export async function readUpload(
  app: App,
  moderator: Moderator,
  { text, contents, source, art, pictures: imported }: Upload,
  play: Play,
  name?: string,
): Promise<Reading> {
  const pictures = await listAvailablePictures(app.store.read, moderator.guildId, `${art?.file} ${text}`, imported);
  return app.compute(moderator, 'readUpload', { text, contents, source, art, pictures }, play, { name });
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
