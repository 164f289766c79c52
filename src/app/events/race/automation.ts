import { completesTask, getEventSeat } from '../../../engine/events.js';
import { isSolo, sortByStanding } from '../../../engine/game.js';
import { listPlayable } from '../../../engine/plays.js';
import { isRefusal } from '../../../engine/refusal.js';
import { hasTask } from '../../../engine/task-state.js';
import type { LogEntry, Player, StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { GameChange } from '../../play/change.js';
import type { LogExcerpt } from '../../play/model.js';
import { toLogExcerpt } from '../../play/view.js';
import { toTick } from '../../schedule/ticks.js';
import { isThrow } from '../mode.js';
import { type Deadline, refuseOutsideHours } from '../schedule.js';
import { makeApproval, settleTask } from './assignments.js';
import { listWaiting } from './outcomes.js';

// What a race does without being asked: it draws and waives tasks, rolls after an approval, and approves proof that has
// waited too long.

/** Draws the tasks of every team that lacks them, and frees those with nothing left to do, however that came about. */
export async function settleTasks(change: GameChange<'race'>): Promise<void> {
  for (const player of await listAffected(change))
    if (player.status === 'playing' && hasTask(player)) await settleTask(change, player);
}

/**
 * The players whose task a change may have altered. In a solo race all are loaded only for a note about the whole
 * event.
 */
async function listAffected(change: GameChange<'race'>): Promise<Player[]> {
  const { game, events } = change;
  if (!isSolo(game.setup)) return change.listPlayers();
  if (events.some((event) => event.type === 'noted' && event.seat === undefined))
    return sortByStanding(game.setup, await change.listPlayers());
  const players = [];
  for (const seat of new Set(events.flatMap((event) => getEventSeat(event) ?? [])))
    players.push(await change.getPlayer(seat));
  return players;
}

/** Keeps one approval from playing through a board that has hardly any tasks. */
const MAX_AUTO_ROLLS = 10;

/**
 * With `autoRoll`, rolls after a completed task until the team has a new one. A team that must wait rolls for itself
 * later, and one that comes to a fork picks its way. It also leaves the roll to a team that can play a boost or a
 * swap, which would otherwise never get to, and to one that an item has just moved, so that the move can still be undone.
 */
export async function rollAfterApprovals(change: GameChange<'race'>): Promise<void> {
  const { game, cause } = change;
  if (!game.options.event.autoRoll || refuseOutsideHours(change)) return;
  for (const event of change.events) {
    if (event.type !== 'approved' || !completesTask(event)) continue;
    if (change.events.some((other) => other.type === 'displaced' && other.seat === event.seat)) continue;
    for (let rolls = 0; rolls < MAX_AUTO_ROLLS; rolls++) {
      if (listPlayable(game, await change.getPlayer(event.seat)).some(({ kind }) => kind !== 'push')) break;
      const refusal = await change.roll(event.seat, { at: toTick(game.setup, cause.now), auto: true });
      if (refusal) break;
      await settleTasks(change);
    }
  }
}

/** The automatic rolls that followed an approval. */
export async function readRollsAfter(
  queries: Queries,
  game: StoredGame<'race'>,
  { number, at, event }: LogEntry,
): Promise<LogExcerpt | undefined> {
  if (!game.options.event.autoRoll || event.type !== 'approved') return undefined;
  const later = await queries.log.listRange(game.id, number, number + 2 * MAX_AUTO_ROLLS);
  const own = later.filter((entry) => entry.at === at && getEventSeat(entry.event) === event.seat);
  const end = own.findIndex(
    (entry) => !['waived', 'drew'].includes(entry.event.type) && !(isThrow(entry.event) && entry.event.auto),
  );
  const rolls = own.slice(0, end < 0 ? undefined : end).filter((entry) => isThrow(entry.event));
  return rolls.length > 0 ? toLogExcerpt(queries, game, rolls) : undefined;
}

/** With `approveAfter`, the approval of the proof that has waited longest. A person always reviews the last square. */
export async function findApprovalDeadline(change: GameChange<'race'>): Promise<Deadline | undefined> {
  const { queries, game, entries } = change;
  const { approveAfter } = game.options.event;
  if (approveAfter === undefined || game.state.phase !== 'playing') return undefined;
  for (const submission of await listWaiting(queries, game)) {
    const { number: proof, square } = submission;
    const approval = await makeApproval(change, submission);
    if (square === game.setup.board.size || isRefusal(approval)) continue;
    const [sent] = proof > change.since ? entries : await queries.log.listRange(game.id, proof - 1, proof);
    return { at: (sent as LogEntry).at + approveAfter, handle: () => change.act(approval) };
  }
  return undefined;
}
