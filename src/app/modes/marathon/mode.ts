import { isRoll } from '../../../engine/events.js';
import { isRefusal } from '../../../engine/refusal.js';
import { allSet, parseAmount } from '../../community/allowances.js';
import { announceToEvent, composeForEvent } from '../../community/announcements.js';
import { noteStandingsDelivered } from '../../community/live-standings.js';
import { eventBasics, refuseDoubleClick, rollInEvent, viewpointOf } from '../../community/mode.js';
import { fieldOf, fieldOfRunners, runnerFor, runnerOf } from '../../community/runners.js';
import { fixEndAtStart, refuseOutsideHours } from '../../community/schedule.js';
import { DAY, MINUTE, parseDuration } from '../../time.js';
import { meansDaily } from '../../typed.js';
import type { EventMode } from '../mode.js';
import type { MarathonSnapshot } from './model.js';
import { composeReminder, moveReminder } from './reminders.js';

const MAX_RUNNERS = 10_000;

/** An event in which anyone rolls for themselves, once in a while. */
export const marathonMode: EventMode<'marathon'> = {
  ...eventBasics,
  ...fieldOfRunners(MAX_RUNNERS),

  /** A first roll also joins. */
  async roll(change, actor) {
    const runner = refuseOutsideHours(change) ?? (await runnerFor(change, actor, MAX_RUNNERS));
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
    const viewpoint = await viewpointOf(queries, game, occasion, runnerOf);
    if (occasion.fresh?.some(({ event }) => isRoll(event))) return { ...outline, ...viewpoint, players: [] };
    return { ...outline, ...viewpoint, ...(await fieldOf(queries, game, viewpoint.you)) };
  },

  compose: (app, game, { topic }) =>
    topic.kind === 'reminder'
      ? composeReminder(app, game, topic.seats)
      : composeForEvent(app.store.read, game, topic, app.now()),
  onDelivered: noteStandingsDelivered,

  plan({ title = 'Marathon', cooldown = 'daily', finishers = 1, players = 50, bank }, zone) {
    const wait = meansDaily(cooldown) ? undefined : parseDuration(cooldown, MINUTE, 14 * DAY);
    if (isRefusal(wait)) return wait;
    const banked = allSet({ bank: parseAmount(bank, 10) });
    if (isRefusal(banked)) return banked;
    const mode = { kind: 'marathon', finishers, ...banked, ...(wait ? { wait } : { wait: 1, zone }) } as const;
    return { mode, options: { title, zone }, teams: [], players };
  },
};
