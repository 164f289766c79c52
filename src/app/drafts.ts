import type { Shape } from '../store/json.js';
import type { Queries } from '../store/store.js';
import type { App } from './app.js';
import type { Refusal } from './refusal.js';
import type { Moderator } from './rights.js';
import { DAY } from './time.js';

// What a moderator has previewed or been asked about, and has yet to confirm.

export const DRAFT_LIFE = 7 * DAY;
/** A draft can hold a board file of a megabyte. */
export const DRAFTS_KEPT = 50;

/** Keeps it under the id of the interaction that made it. */
export function keepDraft<Draft extends { readonly kind: string }>(
  app: App,
  { guildId, interactionId }: Moderator,
  draft: Draft,
  id = interactionId,
): Promise<void> {
  return app.store.write(guildId, async ({ drafts }) => {
    await drafts.removeBefore(app.now() - DRAFT_LIFE);
    await drafts.put(id, guildId, app.now(), draft);
    await drafts.keepNewest(guildId, DRAFTS_KEPT);
  });
}

export const findDraft = async <Draft>(
  { drafts }: Queries,
  { guildId }: Moderator,
  id: string,
  shape: Shape<Draft>,
): Promise<Draft | Refusal> => (await drafts.get(id, guildId, shape)) ?? { refused: 'draft-gone' };
