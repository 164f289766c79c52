import { randomBytes } from 'node:crypto';
import { isRefusal } from '../../engine/refusal.js';
import { createSecret, hashSecret } from '../../records/seal.js';
import type { EditorSession } from '../../store/queries/editor-sessions.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { findDraft } from '../drafts.js';
import type { Refusal } from '../refusal.js';
import { restrictToModerators } from '../rights.js';
import { HOUR, MINUTE } from '../time.js';
import { boardDraftShape, draftFromBoard } from './drafts.js';
import type { EditorLink } from './model.js';

// Who may use the editor: a moderator gets a link in Discord, and its first use makes a session. Only hashes are stored.

const LINK_LIFETIME = 15 * MINUTE;
export const SESSION_LIFETIME = 12 * HOUR;
/** For one member in one server. Each holds a draft of up to a few megabytes. */
const MAX_SESSIONS = 10;

/** The editor opens a preview's draft, a saved or built-in board, or nothing. */
export const createEditorLink = restrictToModerators(
  async (app, moderator, { draftId, board }: { draftId?: string; board?: string }): Promise<EditorLink | Refusal> => {
    const { guildId, userId, locale = null } = moderator;
    if (!app.publicUrl) return { refused: 'editor-off' };
    const draft = await (draftId
      ? findDraft(app.store.read, moderator, draftId, boardDraftShape)
      : draftFromBoard(app, moderator, board));
    if (isRefusal(draft)) return draft;
    // Without the bot user, Discord would never confirm a save.
    if ((await app.fetchRights(guildId, userId)) === 'no-bot') return { refused: 'editor-needs-bot' };

    const [id, token, until] = [randomBytes(9).toString('hex'), createSecret(), app.now() + LINK_LIFETIME];
    const session = { id, guildId, userId, locale, secretHash: hashSecret(token), used: 0, expiresAt: until };
    await app.store.write(guildId, ({ editorSessions }) => editorSessions.add(session, draft, MAX_SESSIONS - 1));
    // A browser sends no fragment, so neither a log, a referrer nor a link's preview gets the token.
    return { url: `${app.publicUrl}/editor/${id}/#${token}`, until };
  },
);

/** Uses up a link, and returns the secret of its session. */
export async function redeemEditorLink(app: App, id: string, token: string): Promise<string | Refusal> {
  // A wrong token must not cost a write.
  const link = await app.store.read.editorSessions.find(id, hashSecret(token), app.now(), 0);
  if (!link) return { refused: 'editor-closed' };
  const secret = createSecret();
  const session = { secretHash: hashSecret(secret), expiresAt: app.now() + SESSION_LIFETIME };
  const redeemed = await app.store.write(link.guildId, ({ editorSessions }) =>
    editorSessions.redeem(id, link.secretHash, app.now(), session),
  );
  return redeemed ? secret : { refused: 'editor-closed' };
}

export const findEditorSession = async (app: App, id: string, secret: string): Promise<EditorSession | Refusal> =>
  (await app.store.read.editorSessions.find(id, hashSecret(secret), app.now())) ?? { refused: 'editor-closed' };

/** A session's member, with the rights that Discord gives them now. Use cases check those as for any other actor. */
export async function fetchActor(app: App, { id, guildId, userId }: EditorSession): Promise<Actor | Refusal> {
  const rights = await app.fetchRights(guildId, userId);
  if (typeof rights === 'string') return { refused: rights === 'no-bot' ? 'editor-needs-bot' : 'rights-unknown' };
  const nowhere = { channelId: '', parentId: null, token: '', canPost: false, canAttach: true };
  return {
    ...rights,
    ...nowhere,
    guildId,
    userId,
    name: '',
    avatar: null,
    interactionId: `${id}-${randomBytes(6).toString('hex')}`,
  };
}
