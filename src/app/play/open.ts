import type { Board } from '../../engine/board.js';
import { type ModeKind, RULES_VERSION } from '../../engine/game.js';
import type { StoredGame, Style, Theme } from '../../store/model/game.js';
import type { Settings } from '../../store/model/settings.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { Refusal } from '../refusal.js';
import { choosePublicLocale } from '../server/settings.js';
import { beginChange, type GameChange } from './change.js';

export interface LooksChoice {
  readonly style?: Style;
  readonly theme?: Theme;
}

/** A grid of emoji could show neither art nor tasks' pictures. */
export const fitStyle = (style: Style, { art, pictures }: Board): Style =>
  style === 'emoji' && (art?.file || pictures) ? 'picture' : style;

/** Falls back to the server's settings. */
export const chooseLooks = (choice: LooksChoice, settings: Settings, board: Board): Required<LooksChoice> => ({
  style: choice.style ?? fitStyle(settings.style ?? 'emoji', board),
  theme: choice.theme ?? settings.theme ?? 'light',
});

/** Creates an empty game in the actor's channel, under the current rules version. */
export async function openGame<Kind extends ModeKind>(
  app: App,
  actor: Actor,
  queries: Queries,
  { setup, options, hostId }: Pick<StoredGame<Kind>, 'setup' | 'options' | 'hostId'>,
): Promise<GameChange<Kind> | Refusal> {
  const { interactionId: id, guildId, channelId, canPost } = actor;
  if (await queries.games.findOpenId(channelId)) return { refused: 'game-open' };
  const game = await queries.games.create({
    id,
    guildId,
    channelId,
    hostId,
    canPost,
    locale: choosePublicLocale(actor, (await queries.servers.getSettings(guildId)).language) ?? null,
    options,
    setup: { ...setup, rulesVersion: RULES_VERSION },
    secret: app.createSecret(),
    createdAt: app.now(),
  });
  const change = beginChange(app, actor, queries, game);
  await change.act({ type: 'open' }, { by: hostId === null ? actor : undefined });
  return change;
}
