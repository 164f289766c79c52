import { decodeText } from '../../boards/decode.js';
import { LIMITS } from '../../boards/design.js';
import { FILE_LIMITS } from '../../boards/files/limits.js';
import type { FileRemark, ImportedPicture } from '../../boards/files/model.js';
import { remarksOnSheet } from '../../boards/files/remarks.js';
import { isContainer } from '../../boards/files/signature.js';
import { isRefusal } from '../../engine/refusal.js';
import type { Attachment } from '../actor.js';
import type { App } from '../app.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';
import { playOf } from './course.js';
import type { BoardDraft } from './draft-shape.js';
import type { SheetChoice } from './model.js';
import { storePictures } from './picture-room.js';

// From an attached file to the parts of a draft that it fills.

type Imported = Pick<BoardDraft, 'text' | 'hints' | 'contents' | 'pictures'>;

export async function importFile(app: App, moderator: Moderator, file: Attachment): Promise<Imported | Refusal> {
  const bytes = await file.download(FILE_LIMITS.bytes);
  if (isRefusal(bytes)) return bytes;
  if (!isContainer(bytes))
    return bytes.length > LIMITS.bytes ? { refused: 'file-too-big', limit: LIMITS.bytes } : { text: decodeText(bytes) };

  const { guildId } = moderator;
  const play = playOf({}, await app.store.read.servers.settings(guildId));
  const unpacked = await app.compute(moderator, 'unpackFile', bytes, play);
  if ('cause' in unpacked) return { refused: 'unopenable-file', problem: unpacked };
  const { pictures, thumbnails, ...contents } = unpacked;
  const sheet = sheetOf(contents, contents.chosen) as Imported;
  if (thumbnails.size === 0) return { ...sheet, pictures };

  const stored = await app.store.write(guildId, (queries) => storePictures(queries, guildId, thumbnails, app.now()));
  await app.store.checkpoint();
  const settled = (picture: ImportedPicture): ImportedPicture =>
    'name' in picture && !stored.has(picture.name) ? { path: picture.path, fault: 'pictures-without-room' } : picture;
  return { ...sheet, pictures: pictures.map(settled) };
}

/** Its hints are new, since corrections of one sheet's columns say nothing about another's. */
export function sheetOf(contents: BoardDraft['contents'], chosen: number): Imported | undefined {
  const sheet = contents?.sheets[chosen];
  return sheet && { text: sheet.text, hints: { byRows: sheet.byRows }, contents: { ...contents, chosen } };
}

export const sheetChoiceOf = ({ contents }: BoardDraft): SheetChoice | undefined =>
  contents && contents.sheets.length > 1
    ? { names: contents.sheets.map(({ name }) => name), chosen: contents.chosen }
    : undefined;

export const fileRemarksOf = ({ contents }: BoardDraft): FileRemark[] =>
  contents ? remarksOnSheet(contents, contents.chosen) : [];
