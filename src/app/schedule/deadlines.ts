import { MISSES_ALLOWED } from '../../engine/decide.js';
import { playing, seatOf } from '../../engine/game.js';
import { Unreadable } from '../../store/errors.js';
import type { EventOptions, StoredGame } from '../../store/model.js';
import type { Actor, App } from '../app.js';
import { Edit } from '../change/game-change.js';
import { passHostOn, seatHeldBy } from '../change/run.js';
import { callTime } from '../community/moderate.js';
import { DAY } from '../time.js';
import { couldBeReached } from './uptime.js';

/** Where the bot cannot post, a deadline waits for the next interaction, but not longer than this. */
const ABANDONED = 30 * DAY;

/** Acts on every deadline that has passed. One game's failure does not hold up the others. */
export async function settleDeadlines(app: App): Promise<void> {
  const due = await app.store.read.deadlines.due(app.now(), app.now() - ABANDONED, 500);
  await Promise.all(
    due.map(({ id, channelId }) =>
      unprompted(app, id, channelId, async (edit) => {
        if (!isOverdue(edit.game, edit.cause.now)) return;
        if (edit.game.options.event) await keepSchedule(edit, edit.game.options.event);
        else if (edit.game.canPost) await settle(app, edit);
        else edit.act({ type: 'end', how: 'idle' });
      }),
    ),
  );
}

/** Settles an overdue game in a channel where the bot can only answer. A late player who turns up keeps their turn. */
export async function settleOverdue(app: App, actor: Actor): Promise<void> {
  const id = await app.store.read.games.openIn(actor.channelId);
  if (id === undefined) return;
  const work = async (edit: Edit) => {
    const { game } = edit;
    const ownTurn =
      game.options.clock > 0 && game.state.phase === 'playing' && seatHeldBy(game, actor.userId) === game.state.turn;
    if (isOverdue(game, edit.cause.now) && !ownTurn && !game.options.event) await settle(app, edit);
  };
  await unprompted(app, id, actor.channelId, work, actor);
}

/** A change that nobody asked for. Nothing is written unless `work` acts. */
export async function unprompted(
  app: App,
  id: string,
  channelId: string,
  work: (edit: Edit) => unknown,
  via?: Actor,
): Promise<void> {
  try {
    const announces = await app.store.write(channelId, async (queries) => {
      const game = await queries.games.byId(id);
      if (!game) return false;
      const [edit, { events }] = [new Edit(queries, game, { now: app.now(), via }), game.state];
      await work(edit);
      if (game.state.events > events) await edit.commit();
      return edit.announces;
    });
    if (announces) app.announced();
  } catch (error) {
    app.log.error({ err: error, gameId: id }, 'A game could not be looked after');
    // Its rows stay for the host to mend, but it must not hold its channel, or come up again every second.
    if (error instanceof Unreadable && !via)
      await app.store.write(channelId, (queries) => queries.games.close(id, app.now()));
  }
}

const isOverdue = ({ dueAt }: StoredGame, now: number) => dueAt !== null && dueAt <= now;

async function keepSchedule(edit: Edit, { startsAt, endsAt }: EventOptions): Promise<unknown> {
  if (edit.game.state.phase === 'lobby' && startsAt) return edit.act({ type: 'start' });
  return endsAt ? callTime(edit, null) : edit.act({ type: 'end', how: 'idle' });
}

async function settle(app: App, edit: Edit): Promise<void> {
  const { game } = edit;
  const { phase, turn, events: since } = game.state;
  // While a server's process is down, another keeps its games moving and holds that against nobody.
  const missed = await couldBeReached(app, edit);
  if (phase !== 'playing' || game.options.clock === 0 || turn === null || (missed && nobodyPlays(game))) {
    edit.act({ type: 'end', how: 'idle' });
    return;
  }
  if (missed) edit.act({ type: 'miss', seat: turn });
  if (seatOf(game, turn).status === 'playing') {
    do edit.roll(turn, { auto: true });
    while (edit.rolled?.again);
  }
  passHostOn(game);
  edit.announce({ kind: 'board', since, why: 'timeout' });
}

/** Everyone is one miss from being out. The last of them should not win for being last. */
const nobodyPlays = (game: StoredGame) =>
  playing(game)
    .map((seat) => seatOf(game, seat))
    .every(({ computer, misses }) => computer || misses >= MISSES_ALLOWED - 1);
