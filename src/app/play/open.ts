import type { ModeKind } from '../../engine/game.js';
import { RULES_VERSION } from '../../engine/game.js';
import type { StoredGame, Style, Theme } from '../../store/model/game.js';
import type { Settings } from '../../store/model/settings.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { GameChange } from '../change/game-change.js';
import { changeBy } from '../change/game-change.js';
import type { Refusal } from '../refusal.js';
import { publicLocale } from '../server/language.js';

export interface LooksChoice {
  readonly style?: Style;
  readonly theme?: Theme;
}

/** What is not chosen comes from the server's settings. */
export const looksOf = (choice: LooksChoice, settings: Settings): Required<LooksChoice> => ({
  style: choice.style ?? settings.style ?? 'emoji',
  theme: choice.theme ?? settings.theme ?? 'light',
});

/** An empty game in the actor's channel, under today's rules. */
export async function openGame<Kind extends ModeKind>(
  app: App,
  actor: Actor,
  queries: Queries,
  { setup, options, hostId }: Pick<StoredGame<Kind>, 'setup' | 'options' | 'hostId'>,
): Promise<GameChange<Kind> | Refusal> {
  const { interactionId: id, guildId, channelId, canPost } = actor;
  if (await queries.games.openIn(channelId)) return { refused: 'game-open' };
  const game = await queries.games.create({
    id,
    guildId,
    channelId,
    hostId,
    canPost,
    locale: (await publicLocale(queries, actor)) ?? null,
    options,
    setup: { ...setup, rulesVersion: RULES_VERSION },
    secret: app.newSecret(),
    createdAt: app.now(),
  });
  const change = changeBy(app, actor, queries, game);
  await change.act({ type: 'open' }, { by: hostId === null ? actor : undefined });
  return change;
}
