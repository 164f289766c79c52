import { builtInBoard } from '../boards/builtin.js';
import { DICE, type DieName } from '../engine/die.js';
import { checkCourse } from '../engine/faults.js';
import type { Setup } from '../engine/game.js';
import { isRefusal } from '../engine/refusal.js';
import { chooseRules, PRESETS, type RuleChoice } from '../engine/rules.js';
import type { Holder, Options, Style, Theme } from '../store/model.js';
import type { Queries } from '../store/store.js';
import { type Actor, type App, holderFor } from './app.js';
import { changeGame, editBy, type Outcome, refuseUnlessInCharge, seatHeldBy, transact } from './change.js';
import type { Edit } from './edit.js';
import { visibleGame } from './look.js';
import type { Refusal } from './model.js';
import { parseClock } from './time.js';

const MAX_SEATS = 12;

export interface GameChoice extends RuleChoice {
  readonly board?: string;
  readonly dice?: DieName;
  readonly style?: Style;
  readonly theme?: Theme;
  readonly clock?: string;
}

/** What is not chosen comes from the server's settings. */
export async function newGame(app: App, actor: Actor, choice: GameChoice): Outcome {
  const settings = await app.store.read.servers.settings(actor.guildId);
  const name = choice.board ?? settings.board ?? 'classic';
  const board = builtInBoard(name);
  if (!board) return { refused: 'unknown-board', name };
  const clock = choice.clock === undefined ? (settings.clock ?? 0) : parseClock(choice.clock);
  if (isRefusal(clock)) return clock;
  const die = choice.dice ?? 'standard';
  const setup: Setup = {
    board,
    rules: chooseRules(choice, PRESETS[settings.rules ?? 'classic']),
    die: DICE[die],
    mode: { kind: 'turns' },
  };
  const faults = checkCourse(setup);
  if (faults.length > 0) return { refused: 'unplayable', faults };
  const options = {
    die,
    clock,
    style: choice.style ?? settings.style ?? 'emoji',
    theme: choice.theme ?? settings.theme ?? 'light',
  };
  return openLobby(app, actor, setup, options, []);
}

/** A new lobby with a finished game's board, rules and computer players. The other people join for themselves. */
export async function rematch(app: App, actor: Actor, gameId: string): Outcome {
  const old = await visibleGame(app.store.read, actor, gameId);
  if (isRefusal(old)) return old;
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
    const edit = await openGame(app, actor, queries, setup, options);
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
  const { interactionId: id, guildId, channelId, userId: hostId, canPost } = actor;
  if (await queries.games.openIn(channelId)) return { refused: 'game-open' };
  const fields = { id, guildId, channelId, hostId, canPost, options, secret: app.newSecret(), createdAt: app.now() };
  const edit = editBy(app, actor, queries, await queries.games.create(fields, setup));
  edit.act({ type: 'open' });
  return edit;
}

export const join = (app: App, actor: Actor, gameId?: string): Outcome =>
  changeGame(app, actor, gameId, (edit) => {
    const seat = seatHeldBy(edit.game, actor.userId);
    if (seat === undefined) return takeSeat(edit, holderFor(actor));
    return { refused: edit.game.seats.get(seat)?.status === 'left' ? 'out' : 'already-seated' };
  });

export const addComputer = (app: App, actor: Actor, gameId: string): Outcome =>
  changeGame(app, actor, gameId, async (edit) => {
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
    return (await refuseUnlessInCharge(edit, actor)) ?? edit.act({ type: 'start' });
  });
