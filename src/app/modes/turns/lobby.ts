import type { Setup } from '../../../engine/game.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { Holder, Options, Settings, Style, Theme } from '../../../store/model.js';
import type { Queries } from '../../../store/store.js';
import { type Actor, type App, holderFor } from '../../app.js';
import { type CourseChoice, chooseCourse } from '../../boards/saved.js';
import type { Edit } from '../../change/game-change.js';
import { changeGame, editBy, type Outcome, refuseUnlessInCharge, seatHeldBy, transact } from '../../change/run.js';
import { joinEvent } from '../../community/mode.js';
import type { Refusal } from '../../model.js';
import { visibleGame } from '../../play/look.js';
import { refuseToOpen } from '../../server/settings.js';
import { parseClock } from '../../time.js';

const MAX_SEATS = 12;

export interface GameChoice extends CourseChoice {
  readonly style?: Style;
  readonly theme?: Theme;
  readonly clock?: string;
}

/** What is not chosen comes from the server's settings. */
export async function newGame(app: App, actor: Actor, choice: GameChoice): Outcome {
  const settings = await app.store.read.servers.settings(actor.guildId);
  const chosen = await chooseCourse(app, actor, choice, settings);
  if (isRefusal(chosen)) return chosen;
  const clock = choice.clock === undefined ? (settings.clock ?? 0) : parseClock(choice.clock);
  if (isRefusal(clock)) return clock;
  const setup: Setup = { ...chosen.course, mode: { kind: 'turns' } };
  const options = { clock, ...looksOf(choice, settings) };
  return openLobby(app, actor, setup, options, []);
}

/** A new lobby with a finished game's board, rules and computer players. The other people join for themselves. */
export async function rematch(app: App, actor: Actor, gameId: string): Outcome {
  const old = await visibleGame(app.store.read, actor, gameId);
  if (isRefusal(old)) return old;
  if (old.options.event) return { refused: 'turns-only' };
  const computers = [...old.holders].filter(
    ([seat, { kind }]) => kind === 'computer' && old.seats.get(seat)?.status !== 'left',
  );
  return openLobby(
    app,
    actor,
    old.setup,
    old.options,
    computers.map(([, holder]) => holder),
  );
}

function openLobby(app: App, actor: Actor, setup: Setup, options: Options, others: Holder[]): Outcome {
  return transact(app, actor, async (queries) => {
    const edit = (await refuseToOpen(queries, actor)) ?? (await openGame(app, actor, queries, setup, options));
    if (!isRefusal(edit)) for (const holder of [holderFor(actor), ...others]) edit.seat(holder);
    return edit;
  });
}

export async function openGame(
  app: App,
  actor: Actor,
  queries: Queries,
  setup: Setup,
  options: Options,
): Promise<Edit | Refusal> {
  const { interactionId: id, guildId, channelId, userId, canPost } = actor;
  // An event answers to whoever moderates at the time.
  const hostId = options.event ? null : userId;
  if (await queries.games.openIn(channelId)) return { refused: 'game-open' };
  const fields = { id, guildId, channelId, hostId, canPost, options, secret: app.newSecret(), createdAt: app.now() };
  const edit = editBy(app, actor, queries, await queries.games.create(fields, setup));
  edit.act({ type: 'open' }, options.event ? userId : null);
  return edit;
}

export const join = (app: App, actor: Actor, gameId?: string): Outcome =>
  changeGame(app, actor, gameId, (edit) => {
    if (edit.game.options.event) return joinEvent(edit, actor);
    const seat = seatHeldBy(edit.game, actor.userId);
    if (seat === undefined) return takeSeat(edit, holderFor(actor));
    return { refused: edit.game.seats.get(seat)?.status === 'left' ? 'out' : 'already-seated' };
  });

export const addComputer = (app: App, actor: Actor, gameId: string): Outcome =>
  changeGame(app, actor, gameId, async (edit) => {
    if (edit.game.options.event) return { refused: 'turns-only' };
    const number = [...edit.game.holders.values()].filter(({ kind }) => kind === 'computer').length + 1;
    const computer: Holder = { kind: 'computer', userId: null, name: `Bot ${number}`, avatar: null };
    return (await refuseUnlessInCharge(edit, actor)) ?? takeSeat(edit, computer);
  });

function takeSeat(edit: Edit, holder: Holder): Refusal | undefined {
  const { phase, seats } = edit.game.state;
  return phase === 'lobby' && seats >= MAX_SEATS ? { refused: 'table-full' } : edit.seat(holder);
}

export const start = (app: App, actor: Actor, gameId?: string): Outcome =>
  changeGame(app, actor, gameId, async (edit) => {
    if (edit.game.state.phase !== 'lobby') return { refused: 'already-started' };
    return (await refuseUnlessInCharge(edit, actor)) ?? edit.act({ type: 'start' }, actor.userId);
  });

export const looksOf = (choice: Pick<GameChoice, 'style' | 'theme'>, settings: Settings) => ({
  style: choice.style ?? settings.style ?? 'emoji',
  theme: choice.theme ?? settings.theme ?? 'light',
});
