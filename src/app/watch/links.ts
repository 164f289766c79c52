import { randomBytes } from 'node:crypto';
import { isRefusal } from '../../engine/refusal.js';
import { hashSecret } from '../../records/seal.js';
import type { StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import { findFormerTeamEvent, findOpenGameHere, findVisibleGame } from '../play/find.js';
import type { Refusal } from '../refusal.js';
import { refuseUnlessInCharge } from '../rights.js';
import type { PageLink } from './model.js';

// The address of a game's web page, which exists only once someone who can see the game has asked for it.

const toTag = (token: string) => hashSecret(token).slice(0, 8);

/** The whole server finds a finished game in its history, but only the game's own channels have seen its tasks. */
async function findGameHere(queries: Queries, actor: Actor, gameId: string): Promise<StoredGame | Refusal> {
  const game = await findVisibleGame(queries, actor, gameId);
  if (isRefusal(game) || game.channelId === actor.channelId) return game;
  if (game.endedAt === null) return findOpenGameHere(queries, actor, gameId);
  const isTeamChannel = (await findFormerTeamEvent(queries, actor))?.id === gameId;
  return isTeamChannel ? game : { refused: 'played-elsewhere', channelId: game.channelId };
}

/** With `replaced`, the address with that tag gives way to a new one. A second press finds it gone, and replaces nothing. */
export function getPageLink(app: App, actor: Actor, gameId: string, replaced?: string): Promise<PageLink | Refusal> {
  return app.store.write(actor.channelId, async (queries) => {
    if (!app.publicUrl) return { refused: 'pages-unserved' };
    const game = await findGameHere(queries, actor, gameId);
    if (isRefusal(game)) return game;
    if ((await queries.servers.getSettings(game.guildId)).pagesOff) return { refused: 'pages-off' };
    const notInCharge = await refuseUnlessInCharge(queries, game, actor);
    if (replaced !== undefined && notInCharge) return notInCharge;

    const present = await queries.pages.getToken(game.id);
    const token = present === undefined || toTag(present) === replaced ? randomBytes(16).toString('hex') : present;
    if (token !== present) await queries.pages.put(game, token);
    return {
      gameId,
      url: `${app.publicUrl}/watch/${token}/`,
      tag: notInCharge ? undefined : toTag(token),
      isReplaced: replaced !== undefined,
    };
  });
}
