import type { TurnsLeft } from '../../../analysis/best-play.js';
import type { Setup } from '../../../engine/game.js';
import { isRefusal } from '../../../engine/refusal.js';
import { skipUnreadable } from '../../../store/errors.js';
import { type Holder, isKind, type StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import { type Actor, holderFor } from '../../actor.js';
import { owedNow } from '../../announcements/owed.js';
import type { App } from '../../app.js';
import { chooseCourse } from '../../boards/course.js';
import { commit } from '../../change/commit.js';
import { GameChange } from '../../change/game-change.js';
import { type Changed, transact, workOn } from '../../change/run.js';
import { visibleGame } from '../../play/find.js';
import { looksOf, openGame } from '../../play/open.js';
import { snapshotOf } from '../../play/snapshot.js';
import type { Refusal } from '../../refusal.js';
import { publicLocale } from '../../server/language.js';
import { refuseToOpen } from '../../server/settings.js';
import { parseClock, SECOND } from '../../time.js';
import { isAbandoned } from './limits.js';
import { turnsMode } from './mode.js';
import type { GameChoice } from './model.js';
import { bestPlayFor } from './tactics.js';

// The ways in which a lobby opens.

interface Lobby extends Pick<StoredGame<'turns'>, 'setup' | 'options'> {
  readonly computers?: readonly Holder[];
  readonly bestPlay: TurnsLeft | undefined;
}

/** Members for whom a thread is being opened. A double click would otherwise make two. */
const awaitingThread = new Set<string>();

/** What is not chosen comes from the server's settings. `inPlaceOf` is the channel's game, to be ended if it is abandoned. */
export async function newGame(app: App, actor: Actor, choice: GameChoice, inPlaceOf?: string): Changed {
  const settings = await app.store.read.servers.settings(actor.guildId);
  const chosen = await chooseCourse(app, actor, choice, settings);
  if (isRefusal(chosen)) return chosen;
  const clock = choice.clock === undefined ? (settings.clock ?? 0) : parseClock(choice.clock);
  if (isRefusal(clock)) return clock;
  const setup: Setup<'turns'> = { ...chosen.course, mode: { kind: 'turns' } };
  const lobby = {
    setup,
    options: { clock, ...looksOf(choice, settings) },
    bestPlay: await bestPlayFor(app, actor, setup),
  };

  // Whoever is in a thread has what they asked for. A server's default gives way where no thread can be opened.
  if (choice.thread && !actor.canOpenThread && actor.parentId === null) return { refused: 'no-thread-here' };
  if ((choice.thread ?? settings.thread) && actor.canOpenThread) return openInThread(app, actor, lobby);

  // As short as they can be, since a button may have to carry them.
  const asked = { ...choice, board: choice.board && setup.board.name, clock: choice.clock && clockText(clock) };
  const begin = async (queries: Queries) =>
    (await refuseToOpen(queries, actor)) ??
    (await makeRoom(app, actor, queries, asked, inPlaceOf)) ??
    openLobby(app, actor, queries, lobby);
  const opened = await transact(app, actor, begin, snapshotOf);
  if (inPlaceOf) app.announced();
  return opened;
}

const clockText = (clock: number) => (clock === 0 ? '0' : `${Math.round(clock / SECOND)}s`);

async function makeRoom(
  app: App,
  actor: Actor,
  queries: Queries,
  choice: GameChoice,
  inPlaceOf?: string,
): Promise<Refusal | undefined> {
  const game = await queries.games.inChannel(actor.channelId).catch(skipUnreadable);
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

/** The thread comes first, since nothing may wait for Discord within a transaction. */
async function openInThread(app: App, actor: Actor, lobby: Lobby): Changed {
  const { read } = app.store;
  const refusal = await refuseToOpen(read, actor);
  if (refusal) return refusal;
  const deliveredBefore = await read.games.byId(actor.interactionId);
  if (deliveredBefore) return snapshotOf(read, deliveredBefore, { now: app.now() });
  const others = await read.games.inThreadsOf(actor.guildId ?? '', actor.channelId);
  const waiting = others.find(({ hostId, inLobby }) => inLobby && hostId === actor.userId);
  if (waiting) return { refused: 'lobby-in-thread', channelId: waiting.channelId };
  const locale = await publicLocale(read, actor);
  if (awaitingThread.has(actor.userId)) return { refused: 'thread-underway' };
  awaitingThread.add(actor.userId);

  const channelId = await app
    .openThread(actor.channelId, { board: lobby.setup.board.name, host: actor.name, locale })
    .finally(() => awaitingThread.delete(actor.userId));
  if (channelId === undefined) return { refused: 'thread-failed' };

  const inThread = { ...actor, channelId, parentId: actor.channelId, inPublicThread: true, canPost: true };
  const begin = async (queries: Queries) => {
    const change = await openLobby(app, inThread, queries, lobby);
    if (isRefusal(change)) return change;
    const { id: gameId } = change.game;
    const topic = { kind: 'board', why: 'thread', since: 0 } as const;
    const ways = { channelId, token: null, canPost: true, canAttach: actor.canAttach };
    change.owed.push(owedNow(app.now(), { id: `thread:${gameId}`, gameId, topic, ...ways }));
    return change;
  };
  return transact(app, inThread, begin, snapshotOf);
}

/** A lobby with a finished game's board, rules and computer players, which calls the others. If it is open, they join it. */
export async function rematch(app: App, actor: Actor, gameId: string): Changed {
  const { read } = app.store;
  const old = await visibleGame(read, actor, gameId);
  if (isRefusal(old)) return old;
  if (!isKind(old, 'turns')) return { refused: 'turns-only' };
  const computers = (await read.seats.all(old)).filter(({ computer, status }) => computer && status !== 'left');
  const lobby = {
    setup: old.setup,
    options: { ...old.options, rematchOf: old.id },
    computers: computers.map(({ holder }) => holder),
    bestPlay: await bestPlayFor(app, actor, old.setup),
  };

  const begin = async (queries: Queries) => {
    const open = await queries.games.inChannel(actor.channelId).catch(skipUnreadable);
    if (open && isKind(open, 'turns') && open.options.rematchOf === old.id && open.state.phase === 'lobby')
      return workOn(app, actor, queries, open, (change) => turnsMode.join(change, actor));
    return (await refuseToOpen(queries, actor)) ?? openLobby(app, actor, queries, lobby);
  };
  return transact(app, actor, begin, snapshotOf);
}

async function openLobby(app: App, actor: Actor, queries: Queries, lobby: Lobby): Promise<GameChange | Refusal> {
  const { setup, computers = [] } = lobby;
  // A private thread is not named to others.
  const options = { ...lobby.options, parentId: (actor.inPublicThread && actor.parentId) || undefined };
  const change = await openGame(app, actor, queries, { setup, options, hostId: actor.userId });
  if (isRefusal(change)) return change;
  if (lobby.bestPlay) await queries.bestPlays.put(change.game, lobby.bestPlay);
  for (const holder of [holderFor(actor), ...computers]) await change.addPlayer(holder);
  return change;
}
