import type { OwedAnnouncement, StoredGame } from '../../../store/model.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import type { GameChange } from '../../change/game-change.js';
import { viewOf } from '../../play/view.js';
import { MINUTE } from '../../time.js';
import type { TurnPing } from './model.js';

/** With a turn clock this long, nobody is watching the channel, so the next player is pinged. */
const SLOW_CLOCK = 10 * MINUTE;

export const setPings = (app: App, actor: Actor, wanted: boolean): Promise<void> =>
  app.store.write(actor.userId, (queries) => queries.members.setPings(actor.userId, wanted));

export async function pingNextPlayer(change: GameChange): Promise<void> {
  const { game, cause } = change;
  const { turn, rolls } = game.state;
  if (game.options.clock < SLOW_CLOCK || !game.canPost || turn === null) return;
  if (!change.events.some((event) => 'next' in event)) return;
  if ((await change.player(turn)).holder.userId !== cause.via?.userId)
    change.announce({ kind: 'turn', seat: turn, rolls });
}

export async function composePing(
  { store: { read } }: App,
  game: StoredGame,
  { topic }: OwedAnnouncement,
): Promise<TurnPing | undefined> {
  const { turn, rolls, phase } = game.state;
  if (topic.kind !== 'turn' || phase !== 'playing' || turn !== topic.seat || rolls !== topic.rolls) return undefined;
  const { userId } = (await read.seats.get(game, turn)).holder;
  return userId && (await read.members.wantsPings(userId)) ? { kind: 'turn', game: viewOf(game), userId } : undefined;
}
