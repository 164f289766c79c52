import { seatOf } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import { type Actor, type App, holderFor } from '../app.js';
import type { Edit } from '../change/game-change.js';
import { changeGame, type Outcome } from '../change/run.js';
import type { Person, Refusal } from '../model.js';
import { signUp, teamOf } from '../modes/race/teams.js';
import { tickAt, timeOf } from './calendar.js';

// What the players' own commands do in a community event.

const MAX_RUNNERS = 10_000;

export async function seatRunner(edit: Edit, person: Person, actorId: string | null = null): Promise<number | Refusal> {
  const { seats } = edit.game.state;
  return seats >= MAX_RUNNERS ? { refused: 'event-full' } : (edit.seat(holderFor(person), actorId) ?? seats);
}

export async function joinEvent(edit: Edit, actor: Actor): Promise<Refusal | undefined> {
  const { queries, game } = edit;
  if (game.setup.mode.kind === 'race') return signUp(edit, actor);
  const held = await queries.seats.loadHeldBy(game, actor.userId);
  if (held !== undefined) return { refused: seatOf(game, held).status === 'left' ? 'removed' : 'already-seated' };
  const seat = await seatRunner(edit, actor);
  return isRefusal(seat) ? seat : undefined;
}

export async function leaveEvent(edit: Edit, actor: Actor): Promise<Refusal | undefined> {
  const { queries, game } = edit;
  const seat = await (game.setup.mode.kind === 'race'
    ? teamOf(queries, game, actor)
    : queries.seats.loadHeldBy(game, actor.userId));
  if (typeof seat !== 'number') return { refused: 'not-playing' };
  if (game.setup.mode.kind === 'marathon') return edit.act({ type: 'leave', seat, why: 'left' });
  await queries.races.putMember(game.id, actor.userId, actor.name, null);
  return edit.act({ type: 'noted', what: 'member-removed', seat }, actor.userId, actor.userId);
}

/** The deadline's own sweep may be up to a second away. */
export function refuseOutsideHours({ game: { state, options }, cause }: Edit): Refusal | undefined {
  const { startsAt, endsAt } = options.event ?? {};
  if (state.phase === 'lobby')
    return startsAt ? { refused: 'not-yet', until: startsAt } : { refused: 'event-not-started' };
  return endsAt && cause.now >= endsAt ? { refused: 'over' } : undefined;
}

/** In a marathon, a first roll also joins. */
export async function rollInEvent(edit: Edit, actor: Actor, reroll?: true): Promise<Refusal | undefined> {
  const { queries, game, cause } = edit;
  const { mode } = game.setup;
  const seat =
    refuseOutsideHours(edit) ??
    (mode.kind === 'race'
      ? await teamOf(queries, game, actor)
      : ((await queries.seats.loadHeldBy(game, actor.userId)) ?? (await seatRunner(edit, actor))));
  if (isRefusal(seat)) return seat;
  return (
    edit.roll(seat, { at: tickAt(mode, cause.now), reroll }, mode.kind === 'race' ? actor.userId : null) ??
    afterMoving(edit, seat)
  );
}

/** A square with no task holds no team up, and a runner's reminder follows their wait. */
export async function afterMoving(edit: Edit, seat: number): Promise<Refusal | undefined> {
  const { queries, game, cause } = edit;
  const { task, position, readyAt = 0 } = seatOf(game, seat);
  const time = timeOf(game.setup.mode, readyAt);
  if (game.setup.mode.kind === 'marathon') await queries.reminders.move(game.id, seat, time > cause.now ? time : null);
  return task === 'open' && !(await queries.races.task(game.id, position))
    ? edit.act({ type: 'waived', seat })
    : undefined;
}

/** The button names the moment at which the team got its task, so a second press spends no second reroll. */
export const reroll = (app: App, actor: Actor, gameId: string, seat: number, moment: number): Outcome =>
  changeGame(app, actor, gameId, async (edit) => {
    const team = await teamOf(edit.queries, edit.game, actor);
    if (isRefusal(team)) return team;
    return team === seat && seatOf(edit.game, team).since === moment
      ? rollInEvent(edit, actor, true)
      : { refused: 'stale' };
  });
