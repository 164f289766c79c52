import type { TurnsLeft } from '../../analysis/best-play.js';
import type { Setup } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import { skipUnreadable } from '../../store/errors.js';
import { type Holder, isKind, type StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import { type Actor, toHolder } from '../actor.js';
import { createPending } from '../announcements/enqueue.js';
import type { App } from '../app.js';
import { chooseCourse } from '../boards/course.js';
import { GameChange } from '../play/change.js';
import { findVisibleGame } from '../play/find.js';
import { chooseLooks, openGame } from '../play/open.js';
import { takeSnapshot } from '../play/snapshot.js';
import { applyWork, type Changed, commit, transact } from '../play/transaction.js';
import type { Refusal } from '../refusal.js';
import { getPublicLocale, refuseToOpen } from '../server/settings.js';
import { SECOND } from '../time.js';
import { parseClock } from '../typed.js';
import { listCalled } from './invitations.js';
import { isAbandoned } from './limits.js';
import { solveIfPicking } from './lobby.js';
import { turnsMode } from './mode.js';
import type { GameChoice } from './model.js';
import { withTaskPictures } from './pictures.js';

// Opens a lobby: in a channel, in a new thread, or as a rematch.

interface Lobby extends Pick<StoredGame<'turns'>, 'setup' | 'options'> {
  readonly computers?: readonly Holder[];
  readonly bestPlay: TurnsLeft | undefined;
}

/** Members whose thread is being created. A double click would otherwise create two. */
const awaitingThread = new Set<string>();

/**
 * Choices fall back to the server's settings. `inPlaceOf` is the channel's current game, which is ended if it is
 * abandoned.
 */
export async function openNewGame(app: App, actor: Actor, choice: GameChoice, inPlaceOf?: string): Changed {
  const settings = await app.store.read.servers.getSettings(actor.guildId);
  const chosen = await chooseCourse(app, actor, choice, settings);
  if (isRefusal(chosen)) return chosen;
  const clock = choice.clock === undefined ? (settings.clock ?? 0) : parseClock(choice.clock);
  if (isRefusal(clock)) return clock;
  const setup: Setup<'turns'> = {
    ...chosen.course,
    board: await withTaskPictures(app.store.read, actor, chosen),
    mode: { kind: 'turns' },
  };
  const lobby = {
    setup,
    options: { clock, ...chooseLooks(choice, settings, setup.board) },
    bestPlay: await solveIfPicking(app, actor, setup),
  };

  // Inside a thread, `thread:true` is already met. The server's default is ignored where no thread can be opened.
  if (choice.thread && !actor.canOpenThread && actor.parentId === null) return { refused: 'no-thread-here' };
  if ((choice.thread ?? settings.thread) && actor.canOpenThread) return openInThread(app, actor, lobby);

  // In their shortest form, since a button's id may have to carry them.
  const asked = { ...choice, board: choice.board && setup.board.name, clock: choice.clock && formatClock(clock) };
  const begin = async (queries: Queries) =>
    (await refuseToOpen(queries, actor)) ??
    (await makeRoom(app, actor, queries, asked, inPlaceOf)) ??
    openLobby(app, actor, queries, lobby);
  const opened = await transact(app, actor, begin, takeSnapshot);
  if (inPlaceOf) app.wakeOutbox();
  return opened;
}

const formatClock = (clock: number) => (clock === 0 ? '0' : `${Math.round(clock / SECOND)}s`);

async function makeRoom(
  app: App,
  actor: Actor,
  queries: Queries,
  choice: GameChoice,
  inPlaceOf?: string,
): Promise<Refusal | undefined> {
  const game = await queries.games.getOpenIn(actor.channelId).catch(skipUnreadable);
  if (!game) return undefined;
  const abandoned = isKind(game, 'turns') && isAbandoned(game, app.now());
  if (game.id !== inPlaceOf) {
    const { canOpenThread = false } = actor;
    if (!abandoned && !canOpenThread) return { refused: 'game-open' };
    return { refused: 'game-in-the-way', choice, abandonedId: abandoned ? game.id : undefined, canOpenThread };
  }
  if (!abandoned) return { refused: 'not-abandoned' };
  const ending = new GameChange(queries, game, { now: app.now(), via: actor });
  await ending.act({ type: 'end', how: 'idle' }, { by: actor });
  await commit(ending);
  return undefined;
}

/** The thread is created first, because a transaction must not wait for Discord. */
async function openInThread(app: App, actor: Actor, lobby: Lobby): Changed {
  const { read } = app.store;
  const refusal = await refuseToOpen(read, actor);
  if (refusal) return refusal;
  const deliveredBefore = await read.games.get(actor.interactionId);
  if (deliveredBefore) return takeSnapshot(read, deliveredBefore, { now: app.now() });
  const others = await read.games.listInThreads(actor.guildId ?? '', actor.channelId);
  const waiting = others.find(({ hostId, inLobby }) => inLobby && hostId === actor.userId);
  if (waiting) return { refused: 'lobby-in-thread', channelId: waiting.channelId };
  const locale = await getPublicLocale(app, actor);
  if (awaitingThread.has(actor.userId)) return { refused: 'thread-underway' };
  awaitingThread.add(actor.userId);

  const channelId = await app
    .openThread(actor, { board: lobby.setup.board.name, host: actor.name, locale })
    .finally(() => awaitingThread.delete(actor.userId));
  if (channelId === undefined) return { refused: 'thread-failed' };

  const inThread = { ...actor, channelId, parentId: actor.channelId, inPublicThread: true, canPost: true };
  const begin = async (queries: Queries) => {
    const change = await openLobby(app, inThread, queries, lobby);
    if (isRefusal(change)) return change;
    const { id: gameId } = change.game;
    const topic = { kind: 'board', why: 'thread', since: 0 } as const;
    change.pending.push(
      createPending(app.now(), { id: `thread:${gameId}`, gameId, topic, channelId, canAttach: actor.canAttach }),
    );
    return change;
  };
  return transact(app, inThread, begin, takeSnapshot);
}

/**
 * Opens a lobby with a finished game's board, rules and computer players. If that lobby is open already, the member
 * joins it.
 */
export async function openRematch(app: App, actor: Actor, gameId: string): Changed {
  const { read } = app.store;
  const old = await findVisibleGame(read, actor, gameId);
  if (isRefusal(old)) return old;
  if (!isKind(old, 'turns')) return { refused: 'turns-only' };
  const computers = (await read.seats.listAll(old)).filter(({ computer, status }) => computer && status !== 'left');
  const lobby = {
    setup: old.setup,
    options: { ...old.options, rematchOf: old.id },
    computers: computers.map(({ holder }) => holder),
    bestPlay: await solveIfPicking(app, actor, old.setup),
  };

  const begin = async (queries: Queries) => {
    const open = await queries.games.getOpenIn(actor.channelId).catch(skipUnreadable);
    if (open && isKind(open, 'turns') && open.options.rematchOf === old.id && open.state.phase === 'lobby')
      return applyWork(app, actor, queries, open, (change) => turnsMode.join(change, actor));
    return (await refuseToOpen(queries, actor)) ?? openLobby(app, actor, queries, lobby);
  };
  return transact(app, actor, begin, takeSnapshot);
}

async function openLobby(app: App, actor: Actor, queries: Queries, lobby: Lobby): Promise<GameChange | Refusal> {
  const { setup, computers = [] } = lobby;
  const lastId = await queries.games.findLatestId(actor.channelId);
  const follows = (await listCalled(queries, lastId)).length > 0 ? lastId : undefined;
  // A private thread's game is not listed in its parent channel.
  const options = { ...lobby.options, follows, parentId: (actor.inPublicThread && actor.parentId) || undefined };
  const change = await openGame(app, actor, queries, { setup, options, hostId: actor.userId });
  if (isRefusal(change)) return change;
  if (lobby.bestPlay) await queries.bestPlays.put(change.game, lobby.bestPlay);
  for (const holder of [toHolder(actor), ...computers]) await change.addPlayer(holder);
  return change;
}
