import * as z from 'zod';
import { builtInBoard } from '../../boards/builtin.js';
import type { Setup } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import type { Shape } from '../../store/json.js';
import type { EventKind, EventOptions } from '../../store/model/game.js';
import { CALLS } from '../../store/model/game.js';
import { setupShape } from '../../store/shapes/game.js';
import { eventOptionsShape, looksShape, sourceShape, tasksShape } from '../../store/shapes/rows.js';
import type { Queries } from '../../store/store.js';
import { analyzeCourse, chooseCourse, courseChoiceShape } from '../boards/course.js';
import { suggestBoards } from '../boards/saved.js';
import { transact } from '../change/run.js';
import { findDraft, keepDraft } from '../drafts.js';
import { eventModeOf } from '../modes/index.js';
import { openEventsAround } from '../play/find.js';
import { looksOf, openGame } from '../play/open.js';
import { snapshotOf } from '../play/snapshot.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';
import { forModerators } from '../rights.js';
import { allowsGamesIn } from '../server/settings.js';
import { parseZone } from './calendar.js';
import type { EventChoice, PlanPreview } from './model.js';
import { planSchedule } from './schedule.js';

// Setting an event up: a preview first, and then the event itself.

const detailsShape = z
  .object({
    title: z.string(),
    starts: z.string(),
    ends: z.string(),
    zone: z.string(),
    cooldown: z.string(),
    teams: z.string(),
    skips: z.string(),
    skipAfter: z.string(),
    rerollAfter: z.string(),
    approveAfter: z.string(),
    bank: z.string(),
  })
  .partial();

export const DETAIL_NAMES = detailsShape.keyof().options;

const choiceShape: Shape<EventChoice> = z
  .object({
    ...courseChoiceShape.shape,
    ...looksShape.shape,
    ...detailsShape.shape,
    finishers: z.number(),
    players: z.number(),
    rerolls: z.number(),
    reviewChannelId: z.string(),
    signUp: z.boolean(),
    choose: z.boolean(),
    hidden: z.boolean(),
    selfReview: z.boolean(),
    autoRoll: z.boolean(),
  })
  .partial();

export const planDraftShape = z.object({
  kind: z.literal('event'),
  /** As the moderator gave it, to be revised. */
  choice: choiceShape,
  /** What they typed into the form and was refused, to be given back. */
  typed: detailsShape.optional(),
  setup: z.custom<Setup<EventKind>>((setup) => setupShape.safeParse(setup).success),
  options: eventOptionsShape,
  teams: z.array(z.string()).readonly(),
  tasks: tasksShape,
  source: sourceShape.optional(),
  looks: looksShape,
});

export type PlanDraft = z.infer<typeof planDraftShape>;

export const planEvent = forModerators(
  async (app, moderator, kind: EventKind, choice: EventChoice): Promise<PlanPreview | Refusal> => {
    const { read } = app.store;
    if (!moderator.canPost) return { refused: 'cannot-post' };

    const zone = parseZone(choice.zone ?? 'UTC');
    if (isRefusal(zone)) return zone;
    const own = eventModeOf({ kind }).plan(choice, zone);
    if (isRefusal(own)) return own;
    const options =
      (await refuseChannels(read, moderator, kind, own.options)) ?? planSchedule(own.options, choice, app.now());
    if (isRefusal(options)) return options;
    const settings = await read.servers.settings(moderator.guildId);
    // Picking a die needs one player at a time, whatever the server's default.
    const overshoot = choice.overshoot ?? (choice.rules ? undefined : own.overshoot);
    const rules = { rules: choice.rules ?? own.rules, overshoot, throw: 'one' } as const;
    const chosen = await chooseCourse(app, moderator, { ...choice, ...rules }, settings);
    if (isRefusal(chosen)) return chosen;

    const plan = { setup: { ...chosen.course, mode: own.mode }, options, teams: own.teams };
    const looks = looksOf(choice, settings);
    const { tasks, source } = chosen;
    await keepDraft<PlanDraft>(app, moderator, { kind: 'event', choice, ...plan, tasks, source, looks });
    const boards = await suggestBoards(app, moderator, '');
    return {
      ...plan,
      ...(await analyzeCourse(app, moderator, chosen.course, chosen, looks, own.players)),
      draftId: moderator.interactionId,
      outsideAllowedChannels: !allowsGamesIn(settings, moderator),
      // The server's own come first, since a race needs one with tasks.
      boards: boards.sort((a, b) => Number(!builtInBoard(b)) - Number(!builtInBoard(a))),
    };
  },
);

/** Refuses what no answers would mend, so that nobody fills in a form in vain. */
export const boardToPlanOn = forModerators(
  async ({ store: { read } }, moderator, board: string): Promise<{ board: string } | Refusal> =>
    moderator.canPost ? ((await refuseThisChannel(read, moderator)) ?? { board }) : { refused: 'cannot-post' },
);

export const createEvent = forModerators((app, moderator, draftId: string) => {
  const begin = async (queries: Queries) => {
    const draft = await findDraft(queries, moderator, draftId, planDraftShape);
    if (isRefusal(draft)) return draft;
    const { setup, options } = draft;
    if (options.startsAt && options.startsAt <= app.now()) return { refused: 'start-passed' } as const;
    const event =
      (await refuseChannels(queries, moderator, setup.mode.kind, options)) ?? planSchedule(options, {}, app.now());
    if (isRefusal(event)) return event;
    // An event answers to whoever moderates at the time, so it has no host.
    const fields = { setup, options: { ...draft.looks, clock: 0, event: { ...event, calls: CALLS } }, hostId: null };
    const change = await openGame<EventKind>(app, moderator, queries, fields);
    if (isRefusal(change)) return change;
    await eventModeOf(change.game).setUp?.(change, draft);
    await queries.drafts.remove(draftId);
    return change;
  };
  return transact(app, moderator, begin, snapshotOf);
});

async function refuseChannels(
  queries: Queries,
  moderator: Moderator,
  kind: EventKind,
  options: EventOptions,
): Promise<Refusal | undefined> {
  return (
    (await refuseThisChannel(queries, moderator)) ?? eventModeOf({ kind }).refusePlan?.(queries, moderator, options)
  );
}

async function refuseThisChannel(queries: Queries, moderator: Moderator): Promise<Refusal | undefined> {
  if (await queries.games.openIn(moderator.channelId)) return { refused: 'game-open' };
  const others = await openEventsAround(queries, moderator);
  return others.some(({ reviewChannelId }) => reviewChannelId === moderator.channelId)
    ? { refused: 'channel-reviews' }
    : undefined;
}
