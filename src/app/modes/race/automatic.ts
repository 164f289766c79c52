import { completes, isRoll, seatIn } from '../../../engine/events.js';
import type { LogEntry, Player, StoredGame, Submission } from '../../../store/model.js';
import type { Queries } from '../../../store/store.js';
import type { GameChange } from '../../change/game-change.js';
import { keepSchedule, nextEventDeadline, refuseOutsideHours } from '../../community/schedule.js';
import type { Excerpt } from '../../play/model.js';
import { excerptOf } from '../../play/view.js';
import { tickAt } from '../../schedule/ticks.js';
import { affectedBy } from './affected.js';

// What a race does by itself, if its organiser chose so.

/** A board that is nearly all squares without tasks is not played through at one approval. */
const MOST_ROLLS = 10;

/** A square with no task holds no team up, however the team got there and whenever the task went. */
export async function waiveMissingTasks(change: GameChange<'race'>): Promise<void> {
  const { queries, game } = change;
  for (const { seat, status, task = 'none', position, done = 0 } of await affectedBy(change)) {
    if (status !== 'playing' || task === 'none') continue;
    const owed = await queries.races.task(game.id, position);
    if (!owed || done >= (owed.count ?? 1)) await change.act({ type: 'waived', seat });
  }
}

/** Rolls until the team has a task again. A team that may not roll yet is left to do so itself. */
export async function rollAfterApprovals(change: GameChange<'race'>): Promise<void> {
  const { game, cause } = change;
  if (!game.options.event.autoRoll || refuseOutsideHours(change)) return;
  for (const event of change.events) {
    if (event.type !== 'approved' || !completes(event)) continue;
    for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
      if (await change.roll(event.seat, { at: tickAt(game.setup, cause.now), auto: true })) break;
      await waiveMissingTasks(change);
    }
  }
}

/** Those that an approval brought about. */
export async function rollsAfter(
  queries: Queries,
  game: StoredGame<'race'>,
  { number, at, event }: LogEntry,
): Promise<Excerpt | undefined> {
  if (!game.options.event.autoRoll || event.type !== 'approved') return undefined;
  const later = await queries.log.range(game.id, number, number + 2 * MOST_ROLLS);
  const own = later.filter((entry) => entry.at === at && seatIn(entry.event) === event.seat);
  const end = own.findIndex((entry) => entry.event.type !== 'waived' && !(isRoll(entry.event) && entry.event.auto));
  const rolls = own.slice(0, end < 0 ? undefined : end).filter((entry) => isRoll(entry.event));
  return rolls.length > 0 ? excerptOf(queries, game, rolls) : undefined;
}

/** The proof that has waited longest, and when it is to be approved. A person always judges the last square. */
async function nextToApprove(change: GameChange<'race'>): Promise<{ submission: Submission; at: number } | undefined> {
  const { queries, game, entries } = change;
  const { approveAfter, endsAt = Number.POSITIVE_INFINITY } = game.options.event;
  if (approveAfter === undefined || game.state.phase !== 'playing') return undefined;
  const teams = new Map((await change.players()).map((team) => [team.seat, team]));
  const handedIn = await queries.submissions.ofGame(game.id);
  const latest = new Map(handedIn.map(({ seat, square, number }) => [`${seat} ${square}`, number]));
  const submission = handedIn.find(({ seat, square, number }) => {
    const { status, task, position, waiting } = teams.get(seat) as Player;
    if (status !== 'playing' || task !== 'submitted' || position === game.setup.board.size) return false;
    return waiting ? waiting.includes(number) : position === square && latest.get(`${seat} ${square}`) === number;
  });
  if (!submission) return undefined;
  const { number } = submission;
  const [entry] = number > change.since ? entries : await queries.log.range(game.id, number - 1, number);
  const at = (entry as LogEntry).at + approveAfter;
  return at < endsAt ? { submission, at } : undefined;
}

export async function nextRaceDeadline(change: GameChange<'race'>): Promise<number> {
  return Math.min(await nextEventDeadline(change), (await nextToApprove(change))?.at ?? Number.POSITIVE_INFINITY);
}

/** One proof at a time: any other that is due makes the next deadline. */
export async function onRaceDeadline(change: GameChange<'race'>): Promise<unknown> {
  const next = await nextToApprove(change);
  if (!next || next.at > change.cause.now) return keepSchedule(change);
  const { seat, square, number: proof } = next.submission;
  const needs = (await change.queries.races.task(change.game.id, square))?.count;
  return change.act({ type: 'approved', seat, proof, needs });
}
