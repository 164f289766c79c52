import { isRoll } from '../../../engine/events.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { Player, StoredGame } from '../../../store/model.js';
import type { Queries } from '../../../store/store.js';
import type { Actor, Person } from '../../actor.js';
import { holderFor } from '../../actor.js';
import type { GameChange, Involved } from '../../change/game-change.js';
import { announceToEvent, composeForEvent } from '../../community/announcements.js';
import { noteStandingsDelivered } from '../../community/live-standings.js';
import { askToLeave, eventBasics, refuseDoubleClick, rollInEvent, viewpointOf } from '../../community/mode.js';
import { fixEndAtStart, refuseOutsideHours } from '../../community/schedule.js';
import type { Refusal } from '../../refusal.js';
import { DAY, MINUTE, parseDuration } from '../../time.js';
import type { EventMode } from '../mode.js';
import type { MarathonSnapshot } from './model.js';
import { composeReminder, moveReminder } from './reminders.js';

const MAX_RUNNERS = 10_000;
const LEADERS_SHOWN = 5;

/** An event in which anyone rolls for themselves, once in a while. */
export const marathonMode: EventMode<'marathon'> = {
  ...eventBasics,
  playerOf,

  async join(change, actor) {
    const held = await playerOf(change.queries, change.game, actor);
    if (!isRefusal(held)) return { refused: held.status === 'left' ? 'removed' : 'already-seated' };
    const runner = await addRunner(change, actor);
    return isRefusal(runner) ? runner : undefined;
  },

  async leave(change, actor, confirmed) {
    const runner = await playerOf(change.queries, change.game, actor);
    if (isRefusal(runner)) return { refused: 'not-playing' };
    return (await change.act({ type: 'leave', seat: runner.seat, why: 'left' })) ?? askToLeave(change, confirmed);
  },

  /** A first roll also joins. */
  async roll(change, actor) {
    const runner = refuseOutsideHours(change) ?? (await runnerFor(change, actor));
    if (isRefusal(runner)) return runner;
    if (runner.status === 'left') return { refused: 'removed' };
    return (await rollInEvent(change, runner.seat)) ?? refuseDoubleClick(change, runner, actor);
  },

  async followUp(change) {
    await fixEndAtStart(change);
    for (const event of change.events)
      if (event.type === 'rolled' || event.type === 'corrected') await moveReminder(change, event.seat);
    announceToEvent(change);
  },

  async snapshot(queries, game, outline, occasion): Promise<MarathonSnapshot> {
    const { seats } = queries;
    const viewpoint = await viewpointOf(queries, game, occasion, playerOf);
    if (occasion.fresh?.some(({ event }) => isRoll(event))) return { ...outline, ...viewpoint, players: [] };
    const field = {
      crowds: await seats.crowds(game),
      place: viewpoint.you && (await seats.placeOf(game, viewpoint.you)),
    };
    return { ...outline, ...viewpoint, field, players: await seats.ranked(game, 0, LEADERS_SHOWN) };
  },

  compose: (app, game, { topic }) =>
    topic.kind === 'reminder' ? composeReminder(app, game, topic.seats) : composeForEvent(app.store.read, game, topic),
  onDelivered: noteStandingsDelivered,

  plan({ title = 'Marathon', cooldown = 'daily', finishers = 1, players = 50 }, zone) {
    const wait = /^(daily|day)$/i.test(cooldown) ? undefined : parseDuration(cooldown, MINUTE, 14 * DAY);
    if (isRefusal(wait)) return wait;
    const mode = { kind: 'marathon', finishers, ...(wait ? { wait } : { wait: 1, zone }) } as const;
    return { mode, options: { title, zone }, teams: [], players };
  },

  async playerNamed({ seats }, game, { member }) {
    if (!member) return { refused: 'whom' };
    return (await seats.heldBy(game, member.userId)) ?? { refused: 'target-not-seated' };
  },

  async addMember(change, moderator, member, reason) {
    const held = await change.queries.seats.heldBy(change.game, member.userId);
    if (held) return change.act({ type: 'correct', what: 'readmit', seat: held.seat, reason }, { by: moderator });
    const runner = await addRunner(change, member, { by: moderator });
    if (isRefusal(runner)) return runner;
    return change.act(
      { type: 'noted', what: 'member-added', seat: runner.seat, reason },
      { by: moderator, about: member },
    );
  },

  /** Someone who is removed before they joined gets a seat too, which is what keeps them out. */
  async removeMember(change, moderator, member, reason) {
    const runner = await runnerFor(change, member, { by: moderator });
    if (isRefusal(runner)) return runner;
    const { seat, status } = runner;
    if (status !== 'playing') return { refused: status === 'left' ? 'target-not-seated' : 'target-finished' };
    await change.act({ type: 'noted', what: 'member-removed', seat, reason }, { by: moderator, about: member });
    return change.act({ type: 'leave', seat, why: 'kicked' }, { by: moderator });
  },
};

async function playerOf({ seats }: Queries, game: StoredGame, { userId }: Actor): Promise<Player | Refusal> {
  return (await seats.heldBy(game, userId)) ?? { refused: 'not-seated' };
}

async function addRunner(change: GameChange, person: Person, involved?: Involved): Promise<Player | Refusal> {
  return change.game.state.seats >= MAX_RUNNERS
    ? { refused: 'event-full' }
    : change.addPlayer(holderFor(person), involved);
}

/** Seats them if they have no seat yet. */
async function runnerFor(change: GameChange, person: Person, involved?: Involved): Promise<Player | Refusal> {
  return (await change.queries.seats.heldBy(change.game, person.userId)) ?? addRunner(change, person, involved);
}
