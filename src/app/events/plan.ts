import * as z from 'zod';
import { findBuiltInBoard } from '../../boards/builtin.js';
import type { Setup } from '../../engine/game.js';
import { withGiftsShown } from '../../engine/items.js';
import { isRefusal } from '../../engine/refusal.js';
import { PRESET_NAMES } from '../../engine/rules.js';
import type { Shape } from '../../store/json.js';
import { CALLS, type EventKind, type EventOptions } from '../../store/model/game.js';
import { setupShape } from '../../store/shapes/game.js';
import { eventOptionsShape, looksShape, poolsShape, sourceShape, tasksShape } from '../../store/shapes/rows.js';
import type { Queries } from '../../store/store.js';
import { analyzeCourse, chooseCourse, courseChoiceShape } from '../boards/course.js';
import { suggestBoards } from '../boards/saved.js';
import { findDraft, storeDraft } from '../drafts.js';
import { getEventMode } from '../modes.js';
import { listOpenEvents } from '../play/find.js';
import { chooseLooks, openGame } from '../play/open.js';
import { takeSnapshot } from '../play/snapshot.js';
import { transact } from '../play/transaction.js';
import type { Refusal } from '../refusal.js';
import { type Moderator, restrictToModerators } from '../rights.js';
import { allowsGamesIn } from '../server/settings.js';
import type { Details, EventChoice, PlanDetails, PlanPreview, Switch } from './model.js';
import { planSchedule } from './schedule.js';
import { parseZone } from './zones.js';

// Setting up an event: a preview that can be revised, and then the event itself.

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
    dice: z.string(),
    earned: z.string(),
    commonTask: z.string(),
    draws: z.string(),
    finishPoints: z.string(),
    skipCost: z.string(),
  })
  .partial();

const DETAIL_NAMES = detailsShape.keyof().options;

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
    trust: z.boolean(),
    byPoints: z.boolean(),
    shuffled: z.boolean(),
    peaceful: z.boolean(),
  })
  .partial();

export const planDraftShape = z.object({
  kind: z.literal('event'),
  /** The moderator's choices as given, so that they can be revised. */
  choice: choiceShape,
  /** Form input that was refused, to fill the form with again. */
  typed: detailsShape.optional(),
  setup: z.custom<Setup<EventKind>>((setup) => setupShape.safeParse(setup).success),
  options: eventOptionsShape,
  teams: z.array(z.string()).readonly(),
  tasks: tasksShape,
  pools: poolsShape.optional(),
  source: sourceShape.optional(),
  looks: looksShape,
});

export type PlanDraft = z.infer<typeof planDraftShape>;

export const planEvent = restrictToModerators(
  async (app, moderator, kind: EventKind, choice: EventChoice): Promise<PlanPreview | Refusal> => {
    const { read } = app.store;
    if (!moderator.canPost) return { refused: 'cannot-post' };

    const zone = parseZone(choice.zone ?? 'UTC');
    if (isRefusal(zone)) return zone;
    const own = getEventMode({ kind }).plan(choice, zone);
    if (isRefusal(own)) return own;
    const options =
      (await refuseChannels(read, moderator, kind, own.options)) ?? planSchedule(own.options, choice, app.now());
    if (isRefusal(options)) return options;
    const settings = await read.servers.getSettings(moderator.guildId);
    // Picking a die needs a turn order, so it is off whatever the server's default.
    const overshoot = choice.overshoot ?? (choice.rules ? undefined : own.overshoot);
    const rules = { rules: choice.rules ?? own.rules, overshoot, throw: 'one' } as const;
    const chosen = await chooseCourse(app, moderator, { ...choice, ...rules, ...own.course }, settings);
    if (isRefusal(chosen)) return chosen;

    const { tasks, pools } = getEventMode({ kind }).layOutTasks?.(chosen, options, own.mode) ?? chosen;
    // A rule for draws would only mislead where no square draws.
    const event = pools?.length ? options : { ...options, draws: undefined };
    const plan = { setup: { ...chosen.course, mode: own.mode }, options: event, teams: own.teams };
    const looks = chooseLooks(choice, settings, chosen.board);
    await storeDraft<PlanDraft>(app, moderator, {
      kind: 'event',
      choice,
      ...plan,
      tasks,
      pools,
      source: chosen.source,
      looks,
    });
    const boards = await suggestBoards(app, moderator, '');
    return {
      ...plan,
      setup: withGiftsShown(plan.setup),
      ...(await analyzeCourse(app, moderator, chosen.course, { tasks, pools }, looks, own.players)),
      draftId: moderator.interactionId,
      lastRace: (await findLastRace(read, moderator))?.title,
      outsideAllowedChannels: !allowsGamesIn(settings, moderator),
      // The server's own boards come first, since a race needs one with tasks.
      boards: boards.sort((a, b) => Number(!findBuiltInBoard(b)) - Number(!findBuiltInBoard(a))),
    };
  },
);

export const findLastRace = async ({ communityEvents }: Queries, { guildId }: Moderator) =>
  (await communityEvents.list(guildId)).find(({ kind }) => kind === 'race');

export const createEvent = restrictToModerators((app, moderator, draftId: string) => {
  const begin = async (queries: Queries) => {
    const draft = await findDraft(queries, moderator, draftId, planDraftShape);
    if (isRefusal(draft)) return draft;
    const { setup, options } = draft;
    if (options.startsAt && options.startsAt <= app.now()) return { refused: 'start-passed' } as const;
    const event =
      (await refuseChannels(queries, moderator, setup.mode.kind, options)) ?? planSchedule(options, {}, app.now());
    if (isRefusal(event)) return event;
    // An event has no host: any moderator is in charge of it.
    const fields = { setup, options: { ...draft.looks, clock: 0, event: { ...event, calls: CALLS } }, hostId: null };
    const change = await openGame<EventKind>(app, moderator, queries, fields);
    if (isRefusal(change)) return change;
    await getEventMode(change.game).setUp?.(change, draft);
    await queries.drafts.remove(draftId);
    return change;
  };
  return transact(app, moderator, begin, takeSnapshot);
});

async function refuseChannels(
  queries: Queries,
  moderator: Moderator,
  kind: EventKind,
  options: EventOptions,
): Promise<Refusal | undefined> {
  return (
    (await refuseThisChannel(queries, moderator)) ?? getEventMode({ kind }).refusePlan?.(queries, moderator, options)
  );
}

export async function refuseThisChannel(queries: Queries, moderator: Moderator): Promise<Refusal | undefined> {
  if (await queries.games.findOpenId(moderator.channelId)) return { refused: 'game-open' };
  const others = await listOpenEvents(queries, moderator);
  return others.some(({ reviewChannelId }) => reviewChannelId === moderator.channelId)
    ? { refused: 'channel-reviews' }
    : undefined;
}

type Revised = Promise<PlanPreview | Refusal>;

/** Each revision is a new draft, so that a Create button always creates what its own preview showed. */
export const revisePlan = restrictToModerators(
  async (app, moderator, draftId: string, picked: { board?: string; rules?: string }): Revised => {
    const draft = await findDraft(app.store.read, moderator, draftId, planDraftShape);
    if (isRefusal(draft)) return draft;
    const { choice, setup } = draft;
    const rules = PRESET_NAMES.find((name) => name === picked.rules) ?? choice.rules;
    return planEvent(app, moderator, setup.mode.kind, { ...choice, board: picked.board ?? choice.board, rules });
  },
);

export const readPlanDetails = restrictToModerators(
  async (app, moderator, draftId: string): Promise<PlanDetails | Refusal> => {
    const draft = await findDraft(app.store.read, moderator, draftId, planDraftShape);
    return isRefusal(draft)
      ? draft
      : { draftId, kind: draft.setup.mode.kind, details: { ...draft.choice, ...draft.typed } };
  },
);

const SWITCHES: readonly Switch[] = [
  'signUp',
  'choose',
  'hidden',
  'selfReview',
  'autoRoll',
  'trust',
  'byPoints',
  'shuffled',
  'peaceful',
];

export const flipSwitch = restrictToModerators(async (app, moderator, draftId: string, picked: string): Revised => {
  const draft = await findDraft(app.store.read, moderator, draftId, planDraftShape);
  if (isRefusal(draft)) return draft;
  const { choice, setup, options } = draft;
  const name = SWITCHES.find((one) => one === picked);
  // A mode may have turned one on by default.
  const current: Partial<Record<string, unknown>> = { ...choice, ...options };
  return name
    ? planEvent(app, moderator, setup.mode.kind, { ...choice, [name]: !current[name] })
    : { refused: 'draft-gone' };
});

/** An emptied field returns to its default, and a field that the form lacks is unchanged. Typed dice replace `sides`. */
export const readDetails = (typed: Details): EventChoice => ({
  ...Object.fromEntries(
    DETAIL_NAMES.filter((name) => name in typed).map((name) => [name, typed[name]?.trim() || undefined]),
  ),
  ...(typed.dice?.trim() && { sides: undefined }),
});

export const reviseDetails = restrictToModerators(async (app, moderator, draftId: string, typed: Details): Revised => {
  const draft = await findDraft(app.store.read, moderator, draftId, planDraftShape);
  if (isRefusal(draft)) return draft;

  const preview = await planEvent(app, moderator, draft.setup.mode.kind, { ...draft.choice, ...readDetails(typed) });
  if (isRefusal(preview)) await storeDraft<PlanDraft>(app, moderator, { ...draft, typed }, draftId);
  return preview;
});
