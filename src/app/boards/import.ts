import { FILE_LIMITS, isPictureData } from '../../boards/files/model.js';
import { switchSheet } from '../../boards/files/sheets.js';
import { isRefusal } from '../../engine/refusal.js';
import { type Attachment, toAttachment } from '../actor.js';
import { restrictToModerators } from '../rights.js';
import { importArt } from './art.js';
import { chooseRulesAndDie } from './course.js';
import { type Drafted, previewDraft } from './drafts.js';
import { inherit, openUpload } from './uploads.js';

/** Previews a file as a board, or a picture as a board's art. */
export const importBoard = restrictToModerators(
  async (app, moderator, attachment: Attachment, givenName?: string): Drafted => {
    const bytes = await attachment.download(FILE_LIMITS.bytes);
    if (isRefusal(bytes)) return bytes;
    const file = toAttachment(attachment.name, bytes);
    const name = file.name.replace(/\.\w+$/, '').replaceAll('_', ' ');
    if (isPictureData(bytes) || /\.(png|jpe?g|gif|webp)$/i.test(file.name))
      return importArt(app, moderator, file, givenName ?? name);

    const { servers, boards } = app.store.read;
    const { guildId } = moderator;
    const opened = await openUpload(app, moderator, file, chooseRulesAndDie({}, await servers.getSettings(guildId)));
    if (isRefusal(opened)) return opened;
    // A new version of a saved board's file is read as that board was.
    const { source, board } =
      (await boards.get(guildId, givenName ?? (await app.compute(moderator, 'readName', opened.text)) ?? name)) ?? {};
    const sheet = opened.contents?.sheets.findIndex((one) => one.name === source?.sheet) ?? -1;
    const upload = await inherit(app, moderator, switchSheet(opened, sheet) ?? opened, { source, art: board?.art });
    return previewDraft(app, moderator, { kind: 'board', ...upload, name, givenName });
  },
);
