import * as z from 'zod';
import { isRefusal } from '../../engine/refusal.js';
import { CALLS, type EventKind, type EventOptions } from '../../store/model/game.js';
import type { Person } from '../actor.js';
import { findDraft, storeDraft } from '../drafts.js';
import { getEventMode } from '../modes.js';
import type { GameChange } from '../play/change.js';
import type { Work } from '../play/transaction.js';
import type { Refusal } from '../refusal.js';
import { type Moderator, restrictToModerators } from '../rights.js';
import { meansNow } from '../typed.js';
import { postStandingsAgain } from './announcements.js';
import { enqueueEndCall } from './calls.js';
import { changeEvent } from './change.js';
import type { WhichEvent } from './find.js';
import { refuseBlankReason } from './mode.js';
import type { EndRequest } from './model.js';
import { moveEnd, planSchedule } from './schedule.js';

// Moderators' commands for running an event. Each change is logged with who made it.

/** The options that every command about an event takes. */
export interface EventCommand {
  readonly event?: string;
  readonly reason?: string;
}

export const pauseEvent = restrictToModerators(
  (app, moderator, type: 'pause' | 'resume', { event, reason }: EventCommand = {}) =>
    changeEvent(app, moderator, { event }, async (change) =>
      change.game.state.phase === 'lobby'
        ? { refused: 'event-not-started' }
        : change.act({ type, reason }, { by: moderator }),
    ),
);

/** Starts the event now, or schedules its start. */
export const startEvent = restrictToModerators(
  (app, moderator, { event, when }: EventCommand & { when?: string } = {}) =>
    changeEvent(app, moderator, { event }, async (change) => {
      const { game, cause } = change;
      if (game.state.phase !== 'lobby') return { refused: 'event-started' };
      if (when === undefined || meansNow(when)) return change.act({ type: 'start' }, { by: moderator });
      return reschedule(change, moderator, planSchedule(game.options.event, { starts: when }, cause.now));
    }),
);

export const setEventEnd = restrictToModerators(
  (app, moderator, { event, reason, when }: EventCommand & { when: string }) =>
    changeEvent(app, moderator, { event }, (change) => {
      const { state, options } = change.game;
      const { now } = change.cause;
      const schedule =
        state.phase === 'lobby' ? planSchedule(options.event, { ends: when }, now) : moveEnd(options.event, when, now);
      return reschedule(change, moderator, schedule, reason);
    }),
);

async function reschedule(
  change: GameChange<EventKind>,
  moderator: Moderator,
  event: EventOptions | Refusal,
  reason?: string,
): Promise<Refusal | undefined> {
  if (isRefusal(event)) return event;
  await change.setOptions({ ...change.game.options, event });
  const { startsAt, endsAt, runsFor } = event;
  return change.act({ type: 'noted', what: 'rescheduled', startsAt, endsAt, runsFor, reason }, { by: moderator });
}

interface MemberCommand extends EventCommand {
  readonly member: Person;
  readonly reason: string;
  readonly team?: string;
  readonly remove?: boolean;
}

/** Adds a member, moves them to another team, or removes them. */
export const placeMember = restrictToModerators(
  (app, moderator, { event, member, team, reason, remove }: MemberCommand) =>
    changeEvent(app, moderator, { event }, async (change) => {
      const mode = getEventMode(change.game);
      return (
        refuseBlankReason(reason) ??
        mode[remove ? 'removeMember' : 'addMember'](change, moderator, member, reason, team)
      );
    }),
);

/** Posts the live standings again, at the bottom of the event's channel. */
export const repostStandings = restrictToModerators((app, moderator, { event }: EventCommand = {}) =>
  changeEvent(app, moderator, { event }, async (change) =>
    change.game.state.phase === 'lobby' ? { refused: 'event-not-started' } : postStandingsAgain(change),
  ),
);

/** A reason can be too long for a button's id, so it is stored as a draft. */
const reasonShape = z.object({ kind: z.literal('reason'), reason: z.string() });

/** Asks the moderator to confirm ending the event now. */
export const askToEnd = restrictToModerators(
  async (app, moderator, { event, reason }: { event?: string; reason?: string }) => {
    const reasonId = reason === undefined ? undefined : moderator.interactionId;
    if (reason !== undefined) await storeDraft(app, moderator, { kind: 'reason', reason });
    return endEvent(app, moderator, { event }, { how: 'time', reasonId });
  },
);

export const endEvent = restrictToModerators((app, moderator, which: WhichEvent, request: EndRequest) => {
  const { how, reasonId, winner } = request;
  const work: Work = async (change) => {
    const draft =
      reasonId === undefined ? undefined : await findDraft(change.queries, moderator, reasonId, reasonShape);
    return isRefusal(draft) ? draft : change.act({ type: 'end', how, reason: draft?.reason }, { by: moderator });
  };
  return changeEvent(app, moderator, which, work, { act: { kind: 'end', how, reasonId }, winner });
});

/** Turns a call on or off. It takes the wanted state, so a second press or an old panel cannot toggle it back. */
export const setCall = restrictToModerators((app, moderator, id: string, name: string, on: boolean) =>
  changeEvent(app, moderator, { id }, async (change) => {
    const call = CALLS.find((one) => one === name);
    if (!call) return { refused: 'unknown-control' };
    const { options } = change.game;
    const before = options.event.calls ?? [];
    if (before.includes(call) === on) return undefined;
    const calls = CALLS.filter((one) => (one === call ? on : before.includes(one)));
    await change.setOptions({ ...options, event: { ...options.event, calls } });
    if (call === 'end') enqueueEndCall(change);
    if (on) await getEventMode(change.game).onCallEnabled?.(change, call);
    return undefined;
  }),
);
