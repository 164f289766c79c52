import { skipUnreadable } from '../../store/errors.js';
import type { Holder, LogEntry, Player, StoredGame } from '../../store/model/game.js';
import { TAIL } from '../../store/queries/log.js';
import type { Queries } from '../../store/store.js';
import type { LogExcerpt } from '../play/model.js';
import type { TurnsSnapshot } from './model.js';
import { findWithdrawal, listFormerPlayers } from './seating.js';

// Whom a new lobby invites: the players of the game that it repeats, and those who came too late for the last one.

/**
 * The ids of those who came too late for this game, and want to be called for the next. A request is a note in the log,
 * so it is erased with the rest of a member's data.
 */
export async function listCalled({ games, log }: Queries, gameId: string | undefined): Promise<string[]> {
  const game = gameId && (await games.get(gameId).catch(skipUnreadable));
  const notes = game && game.kind === 'turns' ? await log.listNotes(game, 0).catch(skipUnreadable) : undefined;
  const called = new Set<string>();
  for (const { event, subjectId } of notes ?? []) {
    if (event.type !== 'noted' || subjectId === null) continue;
    if (event.what === 'call-wanted') called.add(subjectId);
    if (event.what === 'call-unwanted') called.delete(subjectId);
  }
  return [...called];
}

/** Those who are invited and have neither joined nor declined. They are pinged only as the lobby opens. */
export async function findExpected(
  queries: Queries,
  { id, options, hostId }: StoredGame<'turns'>,
  players: readonly Player[],
  isOpening: boolean,
): Promise<Pick<TurnsSnapshot, 'awaited' | 'invited' | 'called'>> {
  const isMissing = async (userId: string) =>
    !players.some(({ holder }) => holder.userId === userId) && !(await findWithdrawal(queries, id, userId));
  const former = options.rematchOf === undefined ? [] : await listFormerPlayers(queries, options.rematchOf);
  const awaited: Holder[] = [];
  const called: string[] = [];
  // Former players are pinged only if one of them opened the lobby.
  const callsFormer = former.some(({ holder }) => holder.userId === hostId);
  for (const { holder } of former) {
    if (!holder.userId || !(await isMissing(holder.userId))) continue;
    awaited.push(holder);
    if (callsFormer && (await queries.members.wantsPings(holder.userId))) called.push(holder.userId);
  }
  const invited: string[] = [];
  for (const userId of await listCalled(queries, options.follows)) if (await isMissing(userId)) invited.push(userId);
  return { awaited, invited, called: isOpening ? [...new Set([...called, ...invited])] : [] };
}

const isCallRequest = ({ event }: LogEntry) =>
  event.type === 'noted' && (event.what === 'call-wanted' || event.what === 'call-unwanted');

/** How far back to look for the moves before such requests. */
const SEARCH_DEPTH = 100;

/** Replaces requests to be called by the events before them, so that they do not push the latest moves off a board. */
export async function skipCallRequests(
  { log }: Queries,
  { id, state }: StoredGame,
  recent: LogExcerpt,
): Promise<LogExcerpt> {
  if (!recent.entries.some(isCallRequest)) return recent;
  const entries = await log.listRange(id, state.events - SEARCH_DEPTH, state.events);
  const shown = Math.max(TAIL, recent.entries.length);
  return { ...recent, entries: entries.filter((entry) => !isCallRequest(entry)).slice(-shown) };
}
