import type { Shape } from '../store/json.js';
import type { Queries } from '../store/store.js';
import type { App } from './app.js';
import type { Refusal } from './refusal.js';
import type { Moderator } from './rights.js';
import { DAY } from './time.js';

// A draft stores what a moderator has previewed or been asked about, until they confirm it.

export const DRAFT_LIFETIME = 7 * DAY;
/** Per server. One draft can hold a board file of a megabyte. */
export const MAX_DRAFTS = 50;

/** Saves a draft, by default under the current interaction's id. */
export function storeDraft<Draft extends { readonly kind: string }>(
  app: App,
  { guildId, interactionId }: Moderator,
  draft: Draft,
  id = interactionId,
): Promise<void> {
  return app.store.write(guildId, async ({ drafts }) => {
    await drafts.removeBefore(app.now() - DRAFT_LIFETIME);
    await drafts.put(id, guildId, app.now(), draft);
    await drafts.keepNewest(guildId, MAX_DRAFTS);
  });
}

export const findDraft = async <Draft>(
  { drafts }: Queries,
  { guildId }: Moderator,
  id: string,
  shape: Shape<Draft>,
): Promise<Draft | Refusal> => (await drafts.get(id, guildId, shape)) ?? { refused: 'draft-gone' };
