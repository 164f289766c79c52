import { seatOf } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import type { EventOptions } from '../../store/model.js';
import type { Actor, App } from '../app.js';
import type { Edit } from '../change/game-change.js';
import type { Outcome } from '../change/run.js';
import type { Person, Refusal } from '../model.js';
import { voidProof } from '../modes/race/review.js';
import { addTeam, teamNamed } from '../modes/race/teams.js';
import { changeEvent, findEvent } from './find.js';
import { afterMoving, seatRunner } from './mode.js';
import { reschedule } from './plan.js';

// What a moderator does to an event. Each leaves a line in the log, with who did it.

export const pauseEvent = (app: App, actor: Actor, type: 'pause' | 'resume'): Outcome =>
  changeEvent(app, actor, undefined, async (edit) => edit.act({ type }, actor.userId));

/** Starts or ends it now, or sets when that happens. */
export const timeEvent = (app: App, actor: Actor, which: 'starts' | 'ends', when?: string): Outcome =>
  changeEvent(app, actor, undefined, async (edit) => {
    const { queries, game, cause } = edit;
    if (which === 'starts' && game.state.phase !== 'lobby') return { refused: 'already-started' };
    if (when === undefined)
      return which === 'starts' ? edit.act({ type: 'start' }, actor.userId) : callTime(edit, actor.userId);
    const event = reschedule(game.options.event as EventOptions, { [which]: when }, cause.now);
    if (isRefusal(event)) return event;
    game.options = { ...game.options, event };
    await queries.games.amend(game.id, { options: game.options });
    return edit.act({ type: 'noted', what: 'rescheduled' }, actor.userId);
  });

/** The engine gives the win to the furthest ahead of the seats that it holds. */
export async function callTime(edit: Edit, actorId: string | null): Promise<Refusal | undefined> {
  await edit.queries.seats.loadRanked(edit.game, 0, 1);
  return edit.act({ type: 'end', how: 'time' }, actorId);
}

export const setTeam = (app: App, actor: Actor, name: string, roleId?: string, channelId?: string): Outcome =>
  changeEvent(app, actor, undefined, async (edit) => {
    const { queries, game } = edit;
    if (game.setup.mode.kind !== 'race') return { refused: 'no-race' };
    const known = teamNamed(game, name);
    const teams = await queries.races.teams(game.id);
    const before = teams.find((team) => team.seat === known);
    if (teams.some((team) => team !== before && team.roleId === roleId)) return { refused: 'role-taken' };
    const moves = channelId !== undefined && channelId !== before?.channelId;
    if (moves && (channelId === game.options.event?.reviewChannelId || (await queries.games.openIn(channelId))))
      return { refused: 'channel-taken' };
    const seat = isRefusal(known) ? await addTeam(edit, name) : known;
    if (isRefusal(seat)) return seat;
    if (moves && before?.channelId) await queries.games.release(before.channelId);
    if (moves) await queries.games.claim(channelId, game.id);
    await queries.races.putTeam(game.id, {
      seat,
      roleId: roleId ?? before?.roleId ?? null,
      channelId: channelId ?? before?.channelId ?? null,
    });
    return edit.act({ type: 'noted', what: 'team-set', seat }, actor.userId);
  });

export async function suggestTeams(app: App, actor: Actor): Promise<string[]> {
  const game = await findEvent(app.store.read, actor);
  return isRefusal(game) ? [] : [...game.holders.values()].map(({ name }) => name);
}

interface Target {
  readonly member?: Person;
  readonly team?: string;
  readonly reason: string;
}

/** Adds a member, moves them to another team, or removes them. */
export const placeMember = (
  app: App,
  actor: Actor,
  { member, team, reason }: Target & { member: Person },
  remove: boolean,
): Outcome =>
  changeEvent(app, actor, undefined, async (edit) => {
    const { queries, game } = edit;
    const note = (seat?: number) =>
      edit.act(
        { type: 'noted', what: remove ? 'member-removed' : 'member-added', seat, reason },
        actor.userId,
        member.userId,
      );
    if (game.setup.mode.kind === 'race') {
      const seat = remove ? undefined : teamNamed(game, team ?? '');
      if (isRefusal(seat)) return seat;
      await queries.races.putMember(game.id, member.userId, member.name, seat ?? null);
      return note(seat);
    }
    const held = await queries.seats.loadHeldBy(game, member.userId);
    if (held !== undefined && !remove)
      return edit.act({ type: 'correct', what: 'readmit', seat: held, reason }, actor.userId);
    // Someone who is removed before they joined gets a seat too, which is what keeps them out.
    const seat = held ?? (await seatRunner(edit, member, actor.userId));
    if (isRefusal(seat)) return seat;
    if (remove && seatOf(game, seat).status !== 'playing') return { refused: 'target-not-seated' };
    return note(seat) ?? (remove ? edit.act({ type: 'leave', seat, why: 'kicked' }, actor.userId) : undefined);
  });

/** Moves a token to `square`, or without one undoes its last roll or approval. */
export const correct = (app: App, actor: Actor, target: Target, square?: number): Outcome =>
  changeEvent(app, actor, undefined, async (edit) => {
    const unnamed = !target.member && target.team === undefined;
    const seat = await (unnamed && square === undefined ? lastToMove(edit) : seatNamed(edit, target));
    if (isRefusal(seat)) return seat;
    const refusal = edit.act(
      { type: 'correct', what: square === undefined ? 'undo' : 'move', seat, to: square, reason: target.reason },
      actor.userId,
    );
    if (refusal) return refusal.refused === 'out' ? { refused: 'target-not-seated' } : refusal;
    await voidProof(edit, seat);
    return afterMoving(edit, seat);
  });

async function seatNamed({ queries, game }: Edit, { member, team }: Target): Promise<number | Refusal> {
  if (game.setup.mode.kind === 'race') return teamNamed(game, team ?? '');
  return member
    ? ((await queries.seats.loadHeldBy(game, member.userId)) ?? { refused: 'target-not-seated' })
    : { refused: 'whom' };
}

async function lastToMove({ queries, game }: Edit): Promise<number | Refusal> {
  const recent = (await queries.log.range(game.id, game.state.events - 500, game.state.events)).map(
    ({ event }) => event,
  );
  const last = recent.findLast((event) => event.type === 'rolled' || event.type === 'approved');
  if (!last || !('seat' in last) || last.seat === undefined) return { refused: 'nothing-to-undo' };
  await queries.seats.load(game, [last.seat]);
  return last.seat;
}

/** The live standings are posted anew, at the bottom of the event's channel. */
export const repostStandings = (app: App, actor: Actor): Outcome =>
  changeEvent(app, actor, undefined, async (edit) => {
    edit.game.liveMessageId = null;
    await edit.queries.games.amend(edit.game.id, { liveMessageId: null });
    await edit.queries.announcements.remove(`live:${edit.game.id}`);
    return undefined;
  });
