import type { PictureKind, Upload } from '../../boards/files/model.js';
import { countLostPictures } from '../../boards/pictures.js';
import { isRefusal } from '../../engine/refusal.js';
import { hashSecret } from '../../records/seal.js';
import type { EditorSession } from '../../store/queries/editor-sessions.js';
import type { Attachment } from '../actor.js';
import type { App } from '../app.js';
import { findDraft } from '../drafts.js';
import type { Refusal } from '../refusal.js';
import { type Moderator, restrictToModerators } from '../rights.js';
import { chooseRulesAndDie } from './course.js';
import { type BoardDraft, boardDraftShape, previewDraft, saveDraft } from './drafts.js';
import type { EditorStart, SaveQuestion, SaveRequest, SaveResult } from './model.js';
import { listAvailablePictures } from './pictures.js';
import { openUpload, uploadPicture } from './uploads.js';
import { getOrigin, toVersion, type Version } from './versions.js';

// What the editor's page asks of the bot. It goes through the same drafts as a board that is typed in Discord.

const loadDraft = async (app: App, { id }: EditorSession): Promise<BoardDraft | Refusal> =>
  (await app.store.read.editorSessions.getDraft(id, boardDraftShape)) ?? { refused: 'editor-closed' };

/** Adds the server's own pictures that the text names, as after an export. */
const withOwnPictures = async (app: App, { guildId }: Moderator, upload: Upload): Promise<Upload> => ({
  ...upload,
  pictures: await listAvailablePictures(app.store.read, guildId, upload.text, upload.pictures),
});

export const startEditor = restrictToModerators(
  async (app, moderator, session: EditorSession): Promise<EditorStart | Refusal> => {
    const draft = await loadDraft(app, session);
    if (isRefusal(draft)) return draft;
    const { design, text, contents, pictures, source, art } = draft;
    const upload = design
      ? { text: await app.compute(moderator, 'writeDesign', design) }
      : { text, contents, pictures, source, art };
    const settings = await app.store.read.servers.getSettings(moderator.guildId);
    return {
      workId: hashSecret(`${moderator.guildId} ${moderator.userId}`).slice(0, 16),
      version: session.id,
      editsSaved: draft.editing !== undefined,
      locale: session.locale ?? undefined,
      rules: draft.choice?.rules ?? settings.rules ?? 'classic',
      upload: await withOwnPictures(app, moderator, upload),
      name: draft.givenName ?? draft.editing ?? draft.name,
    };
  },
);

export const openInEditor = restrictToModerators(
  async (app, moderator, file: Attachment): Promise<Upload | Refusal> => {
    const upload = await openUpload(app, moderator, file, chooseRulesAndDie({}, {}));
    return isRefusal(upload) ? upload : withOwnPictures(app, moderator, upload);
  },
);

export const addPictureInEditor = restrictToModerators((app, moderator, file: Attachment, kind: PictureKind) =>
  uploadPicture(app, moderator, file, kind),
);

const hashStakes = (versions: readonly Version[], lostPictures: number) =>
  hashSecret(`${lostPictures} ${versions.map(({ hash }) => hash)}`);

/** Asks first if saving would replace a board or leave out a picture. */
export const saveInEditor = restrictToModerators(
  async (
    app,
    moderator,
    session: EditorSession,
    request: SaveRequest,
  ): Promise<SaveResult | SaveQuestion | Refusal> => {
    const before = await loadDraft(app, session);
    if (isRefusal(before)) return before;
    const { editing, firstSeen, source } = before;
    const draft: BoardDraft = {
      kind: 'board',
      text: request.text,
      choice: { rules: request.rules },
      editing,
      firstSeen,
      source,
    };
    const preview = await previewDraft(app, moderator, draft);
    if (isRefusal(preview)) return preview;
    const { guildId, interactionId: draftId } = moderator;
    try {
      const previewed = await findDraft(app.store.read, moderator, draftId, boardDraftShape);
      if (isRefusal(previewed)) return previewed;
      const { design, versions = [] } = previewed;
      if ('problems' in preview || !design) return { refused: 'unplayable', faults: [] };
      const lostPictures = countLostPictures(request.text, design);
      const stakes = hashStakes(versions, lostPictures);
      if ((versions.length > 0 || lostPictures > 0) && request.agreed !== stakes)
        return { replaces: preview.replaces, newer: preview.newer, lostPictures, stakes };

      const saved = await saveDraft(app, moderator, draftId);
      if (isRefusal(saved)) return saved;
      const version = toVersion({ ...design, origin: versions[0] && getOrigin(versions[0]) });
      const next: BoardDraft = { ...draft, design, editing: saved.name, firstSeen: [version] };
      await app.store.write(guildId, ({ editorSessions }) => editorSessions.setDraft(session.id, next));
      return { name: saved.name, replaced: saved.replaced, stakes: hashStakes([version], 0) };
    } finally {
      // Frequent saves would otherwise push other moderators' previews out.
      await app.store.write(guildId, ({ drafts }) => drafts.remove(draftId));
    }
  },
);
