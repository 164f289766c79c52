import { isRefusal } from '../../engine/refusal.js';
import type { LoadedGame, StoredGame } from '../../store/model.js';
import type { Queries } from '../../store/store.js';
import { type Actor, type App, isModerator } from '../app.js';
import type { Refusal, Snapshot } from '../model.js';
import { snapshotSince } from '../play/snapshot.js';
import { Edit } from './game-change.js';

export type Outcome = Promise<Snapshot | Refusal>;

/** Runs one interaction's change in one transaction. Delivered again, it changes nothing and gets the game as it stands. */
export async function transact(app: App, actor: Actor, begin: (queries: Queries) => Promise<Edit | Refusal>): Outcome {
  let announces = false;
  const outcome = await app.store.write(actor.channelId, async (queries) => {
    const earlier = await queries.log.causedBy(actor.interactionId);
    if (earlier)
      return snapshotSince(
        queries,
        (await queries.games.byId(earlier.gameId)) as LoadedGame,
        earlier.number - 1,
        actor,
      );
    const edit = await begin(queries);
    if (isRefusal(edit)) return edit;
    const snapshot = await edit.commit();
    announces = edit.announces;
    return snapshot;
  });
  if (announces) app.announced();
  return outcome;
}

export const editBy = (app: App, actor: Actor, queries: Queries, game: LoadedGame): Edit =>
  new Edit(queries, game, { now: app.now(), interactionId: actor.interactionId, via: actor });

/**
 * Changes the channel's open game. A button also names its game, and is stale if that is not the open one. If `work`
 * refuses, the game stays as it was; so `work` writes nothing else until it knows that it will not refuse.
 */
export function changeGame(
  app: App,
  actor: Actor,
  gameId: string | undefined,
  work: (edit: Edit) => Refusal | undefined | Promise<Refusal | undefined>,
): Outcome {
  return transact(app, actor, async (queries) => {
    const game = await queries.games.inChannel(actor.channelId);
    if (gameId !== undefined && gameId !== game?.id) return { refused: 'stale' };
    if (!game) return { refused: 'no-game' };
    const edit = editBy(app, actor, queries, game);
    return (await work(edit)) ?? edit;
  });
}

export function seatHeldBy({ holders }: Pick<StoredGame, 'holders'>, userId: string | null): number | undefined {
  if (userId === null) return undefined;
  for (const [seat, holder] of holders) if (holder.userId === userId) return seat;
  return undefined;
}

export const hostOf = (game: StoredGame) => game.holders.get(seatHeldBy(game, game.hostId) ?? -1);

export async function refuseUnlessInCharge({ queries, game }: Edit, actor: Actor): Promise<Refusal | undefined> {
  return game.hostId === actor.userId || (await isModerator(queries, actor))
    ? undefined
    : game.options.event
      ? { refused: 'not-moderator' }
      : { refused: 'not-host', host: hostOf(game) };
}

/** Gives the host's role to the earliest member still playing, if the host no longer is. */
export function passHostOn(game: StoredGame): void {
  const members = [...game.holders].filter(
    ([seat, { userId }]) => userId !== null && game.seats.get(seat)?.status !== 'left',
  );
  if (!members.some(([, { userId }]) => userId === game.hostId)) game.hostId = members[0]?.[1].userId ?? game.hostId;
}
