import type { LogEntry } from '../../../store/model/game.js';
import type { Submission } from '../../../store/model/race.js';
import type { GameChange } from '../../change/game-change.js';
import { keepSchedule, nextEventDeadline } from '../../community/schedule.js';
import { waitingIn } from './outcomes.js';

// A race that approves proof which nobody has reviewed in time.

/** The proof that has waited longest, and when it is to be approved. A person always judges the last square. */
async function nextToApprove(change: GameChange<'race'>): Promise<{ submission: Submission; at: number } | undefined> {
  const { queries, game, entries } = change;
  const { approveAfter, endsAt = Number.POSITIVE_INFINITY } = game.options.event;
  if (approveAfter === undefined || game.state.phase !== 'playing') return undefined;
  const submission = (await waitingIn(queries, game)).find(({ square }) => square !== game.setup.board.size);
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
