import { builtInBoard } from '../../boards/builtin.js';
import type { Design } from '../../boards/design.js';
import type { Mode } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import { keyOf } from '../../store/boards.js';
import type { EventOptions, Options } from '../../store/model.js';
import type { Queries } from '../../store/store.js';
import { type Actor, type App, serverOf } from '../app.js';
import { keepDraft } from '../boards/drafts.js';
import { chooseCourse, study, suggestBoards } from '../boards/saved.js';
import { type Outcome, transact } from '../change/run.js';
import type { Refusal } from '../model.js';
import { addTeam, MAX_TEAMS } from '../modes/race/teams.js';
import { type GameChoice, looksOf, openGame } from '../modes/turns/lobby.js';
import { DAY, HOUR, MINUTE, parseDuration } from '../time.js';
import { parseMoment, parseZone } from './calendar.js';
import type { Details, Plan, PlanPreview } from './model.js';

// Setting an event up: a preview first, and then the event itself.

interface EventChoice extends GameChoice {
  readonly title?: string;
  readonly zone?: string;
  readonly starts?: string;
  readonly ends?: string;
  readonly finishers?: number;
}

interface MarathonChoice extends EventChoice {
  readonly cooldown?: string;
  /** How many the organiser expects, for the estimate. */
  readonly players?: number;
}

interface RaceChoice extends EventChoice, Pick<EventOptions, 'reviewChannelId' | 'signUp' | 'hidden' | 'selfReview'> {
  readonly teams: string;
  readonly rerolls?: number;
}

export type Choice = MarathonChoice | RaceChoice;

export interface Draft extends Plan {
  readonly kind: 'event';
  /** As the moderator gave it, to be revised. */
  readonly choice: Choice;
  /** What they typed into the form and was refused, to be given back. */
  readonly typed?: Details;
  readonly looks: Pick<Options, 'style' | 'theme'>;
  readonly tasks: Design['tasks'];
}

export const planEvent = (app: App, actor: Actor, choice: Choice): Promise<PlanPreview | Refusal> =>
  'teams' in choice ? planRace(app, actor, choice) : planMarathon(app, actor, choice);

async function planMarathon(app: App, actor: Actor, choice: MarathonChoice): Promise<PlanPreview | Refusal> {
  const { cooldown = 'daily', finishers = 1, players = 50 } = choice;
  const wait = /^(daily|day)$/i.test(cooldown) ? undefined : parseDuration(cooldown, MINUTE, 14 * DAY);
  if (isRefusal(wait)) return wait;
  const modeIn = (zone: string): Mode => ({ kind: 'marathon', finishers, ...(wait ? { wait } : { wait: 1, zone }) });
  return plan(app, actor, choice, modeIn, { title: 'Marathon' }, [], players);
}

async function planRace(app: App, actor: Actor, choice: RaceChoice): Promise<PlanPreview | Refusal> {
  const { finishers = 1, rerolls = 0, reviewChannelId, signUp, hidden, selfReview } = choice;
  const names = choice.teams
    .split(/[,;]/)
    .map((name) => name.trim().slice(0, 32).toWellFormed())
    .filter(Boolean);
  const teams = [...new Map(names.map((name) => [keyOf(name), name])).values()];
  if (teams.length === 0 || teams.length > MAX_TEAMS) return { refused: 'too-many-teams' };
  const modeIn = (): Mode => ({ kind: 'race', finishers, rerolls, wait: HOUR });
  // Under other rules a 6 would skip a task, which few organisers expect.
  return plan(
    app,
    actor,
    { ...choice, rules: choice.rules ?? 'plain' },
    modeIn,
    { title: 'Team race', reviewChannelId, signUp, hidden, selfReview },
    teams,
    teams.length,
  );
}

async function plan(
  app: App,
  actor: Actor,
  choice: Choice,
  modeIn: (zone: string) => Mode,
  given: Omit<EventOptions, 'zone'>,
  teams: string[],
  players: number,
): Promise<PlanPreview | Refusal> {
  const { read } = app.store;
  if (!actor.canPost) return { refused: 'cannot-post' };
  if (await read.games.openIn(actor.channelId)) return { refused: 'game-open' };
  const zone = parseZone(choice.zone ?? 'UTC');
  if (isRefusal(zone)) return zone;
  const options = reschedule({ ...given, zone, title: choice.title ?? given.title }, choice, app.now());
  if (isRefusal(options)) return options;
  const settings = await read.servers.settings(actor.guildId);
  const chosen = await chooseCourse(app, actor, choice, settings);
  if (isRefusal(chosen)) return chosen;
  const setup = { ...chosen.course, mode: modeIn(zone) };
  const tasks = setup.mode.kind === 'race' ? chosen.tasks : {};
  const draft: Draft = { kind: 'event', choice, setup, options, teams, tasks, looks: looksOf(choice, settings) };
  await keepDraft(app, actor, draft);
  const studied = await study(app, chosen.course, chosen, draft.looks, players);
  const { stops, expectedRounds, expectedTurns } = studied.analysis;
  const tasksAlone = stops.reduce((sum, times, square) => sum + (tasks[square] ? times : 0), 0);
  const free = [...stops.keys()].filter(
    (square) => square > 0 && square < setup.board.size && stops[square] && !tasks[square],
  );
  return {
    draftId: actor.interactionId,
    setup,
    options,
    teams,
    study: studied,
    // The server's own come first, since a race needs one with tasks.
    boards: (await suggestBoards(app, actor, '')).sort((a, b) => Number(!builtInBoard(b)) - Number(!builtInBoard(a))),
    free,
    winnersTasks: (tasksAlone * expectedRounds) / expectedTurns,
  };
}

/** A length of time for the end counts from the start. */
export function reschedule(
  options: EventOptions,
  { starts, ends }: Pick<EventChoice, 'starts' | 'ends'>,
  now: number,
): EventOptions | Refusal {
  const startsAt = starts === undefined ? options.startsAt : parseMoment(starts, options.zone, now, now);
  if (isRefusal(startsAt)) return startsAt;
  const endsAt =
    ends === undefined ? options.endsAt : parseMoment(ends, options.zone, Math.max(now, startsAt ?? 0), now);
  if (isRefusal(endsAt)) return endsAt;
  return endsAt && endsAt <= Math.max(now, startsAt ?? 0)
    ? { refused: 'ends-too-soon' }
    : { ...options, startsAt, endsAt };
}

export async function findPlan({ boards }: Queries, actor: Actor, draftId: string): Promise<Draft | Refusal> {
  const draft = await boards.draft<Draft>(draftId, serverOf(actor));
  return draft?.kind === 'event' ? draft : { refused: 'draft-gone' };
}

export const createEvent = (app: App, actor: Actor, draftId: string): Outcome =>
  transact(app, actor, async (queries) => {
    const draft = await findPlan(queries, actor, draftId);
    if (isRefusal(draft)) return draft;
    const event = reschedule(draft.options, {}, app.now());
    if (isRefusal(event)) return event;
    const edit = await openGame(app, actor, queries, draft.setup, { ...draft.looks, clock: 0, event });
    if (isRefusal(edit)) return edit;
    for (const name of draft.teams) await addTeam(edit, name);
    for (const [square, task] of Object.entries(draft.tasks))
      await queries.races.putTask(edit.game.id, Number(square), task);
    await queries.boards.dropDraft(draftId);
    return edit;
  });
