import { completesTask } from '../../../engine/events.js';
import { getRulesVersion } from '../../../engine/game.js';
import { Unreadable } from '../../../store/errors.js';
import type { LogEntry, StoredGame } from '../../../store/model/game.js';
import type { Among, Submission } from '../../../store/model/race.js';
import type { Queries } from '../../../store/store.js';
import type { Person } from '../../actor.js';
import type { App } from '../../app.js';
import type { GameChange } from '../../play/change.js';
import type { Credit } from '../../play/model.js';
import type { Refusal } from '../../refusal.js';
import { readLogInSlices, runSlice } from '../../slices.js';
import type { SubmissionOutcome } from './model.js';

// Each submission's status is derived from the log, and only `approved` is copied to its row, for counting. A
// submission is identified by the log position of its `submitted` event.

interface StatusChange {
  readonly number: number;
  readonly status: SubmissionOutcome['status'];
  readonly entry: LogEntry;
}

/** The submissions that a team's later events can still affect. */
interface TeamSubmissions {
  waiting?: readonly number[];
  /**
   * Withdrawn by a move or removal, and waiting again if that is undone. For a task with a count, the seat has its own
   * list.
   */
  setAside?: readonly number[];
  /** Approved in the team's last step, so an undo would affect them. */
  approved?: readonly number[];
  /** On trust: those that a rejection in the team's last step made void, so an undo would restore them. */
  revoked?: readonly number[];
}

type Mark = (numbers: readonly number[] | undefined, status: SubmissionOutcome['status']) => void;

/** Every change of status of the submissions that were sent within `entries`. */
export function listStatusChanges(entries: readonly LogEntry[]): StatusChange[] {
  const changes: StatusChange[] = [];
  const teams = new Map<number, TeamSubmissions>();
  for (const entry of entries) {
    const mark: Mark = (numbers = [], status) => changes.push(...numbers.map((number) => ({ number, status, entry })));
    const { event } = entry;
    if (event.type === 'ended') for (const { waiting } of teams.values()) mark(waiting, 'unreviewed');
    else if ('seat' in event && event.seat !== undefined)
      teams.set(event.seat, advance(teams.get(event.seat) ?? {}, entry, mark));
  }
  return changes;
}

function advance(open: TeamSubmissions, { event, number }: LogEntry, mark: Mark): TeamSubmissions {
  const { waiting = [], setAside, approved, revoked } = open;
  const proof = 'proof' in event ? event.proof : undefined;
  const judged = proof === undefined ? waiting : [proof];
  const others = waiting.filter((other) => !judged.includes(other));
  switch (event.type) {
    case 'submitted':
      mark([number], 'waiting');
      return { ...open, waiting: [...waiting, number] };
    case 'approved':
      mark(judged, 'approved');
      if (!completesTask(event)) return { approved: judged, waiting: others };
      mark(others, 'withdrawn');
      return { approved: judged };
    case 'rejected':
      mark(judged, event.withdrawn ? 'withdrawn' : 'rejected');
      return { ...open, waiting: others };
    case 'waived':
    case 'drew':
      if (event.type === 'drew' && event.kept) return open;
      mark(waiting, 'withdrawn');
      return { setAside, revoked };
    case 'left':
      mark(waiting, 'withdrawn');
      return { setAside: waiting, approved, revoked };
    case 'corrected': {
      const { what, outcome, voids = [] } = event;
      if (what === 'revoke') {
        mark(judged, 'rejected');
        mark(voids, 'undone');
        return { revoked: [...judged, ...voids] };
      }
      const after = outcome.task === 'submitted' ? (outcome.waiting ?? setAside ?? []) : [];
      mark(
        waiting.filter((one) => !after.includes(one)),
        'withdrawn',
      );
      if (what === 'move') return { setAside: waiting };
      if (what === 'undo') mark(approved, 'undone');
      if (what === 'undo') mark(revoked, 'approved');
      mark(
        after.filter((one) => !waiting.includes(one)),
        'waiting',
      );
      return what === 'undo' ? { waiting: after } : { waiting: after, approved, revoked };
    }
    case 'thrown':
    case 'rolled':
    case 'skipped':
    case 'displaced':
      return {};
    default:
      return open;
  }
}

export const computeOutcomes = (entries: readonly LogEntry[]): Map<number, SubmissionOutcome> =>
  new Map(listStatusChanges(entries).map(({ number, status, entry }) => [number, { status, entry }]));

export async function loadOutcome(
  { log }: Queries,
  game: StoredGame,
  { id, number, seat }: Submission,
): Promise<SubmissionOutcome> {
  const outcome = computeOutcomes(await log.listForSeat(game, seat, number - 1)).get(number);
  if (!outcome) throw new Unreadable(game.id, `Submission ${id} is not in the log`);
  return outcome;
}

/**
 * The submissions that await review, oldest first. A seat lists them, except that before rules version 3 a task
 * without a count has only the seat's latest on its square.
 */
export async function listWaiting({ seats, submissions }: Queries, game: StoredGame): Promise<Submission[]> {
  if (game.state.phase === 'over') return [];
  const waits = (await seats.listAll(game)).filter(({ status, task }) => status === 'playing' && task === 'submitted');
  const sent = await submissions.listForSeats(
    game.id,
    waits.map(({ seat }) => seat),
  );
  const latest = new Map(sent.map(({ seat, square, number }) => [`${seat} ${square}`, number]));
  const numbers = new Set(waits.flatMap(({ seat, position, waiting }) => waiting ?? latest.get(`${seat} ${position}`)));
  return sent.filter(({ number }) => numbers.has(number));
}

/** Puts a rejected proof back into review, if its team is still on that task. On trust it counts again. */
export async function undoRejection(
  change: GameChange<'race'>,
  by: Person,
  { event, number }: LogEntry,
  reason: string,
): Promise<Refusal | undefined> {
  const { queries, game } = change;
  if ((event.type !== 'rejected' && event.type !== 'corrected') || getRulesVersion(game.setup) < 3)
    return { refused: 'rejection-final' };
  const { seat, proof } = event;
  const what = event.type === 'rejected' ? 'reopen' : 'undo';
  const isOvertaken =
    what === 'undo' &&
    (await queries.log.listForSeat(game, seat, number)).some(
      (later) => !['noted', 'granted', 'drew'].includes(later.event.type),
    );
  if (isOvertaken || (await change.act({ type: 'correct', what, seat, proof, reason }, { by })))
    return { refused: what === 'undo' ? 'acted-since' : 'moved-on' };
  const sent = await queries.submissions.listForSeats(game.id, [seat]);
  const { id, reason: text } = sent.find((one) => one.number === proof) as Submission;
  await queries.races.addRevision(game.id, { subject: `reason:${id}`, until: change.since, text });
  await queries.submissions.amend(id, { reason: null });
  return undefined;
}

/** Counts each member's approved proofs, highest first. */
export function countCredits(log: readonly LogEntry[]): Credit[] {
  const outcomes = computeOutcomes(log);
  const credits = new Map<string, Credit>();
  for (const { number, event, actorId: userId, actorName: name } of log) {
    if (event.type !== 'submitted' || outcomes.get(number)?.status !== 'approved') continue;
    const key = `${event.seat}:${userId}`;
    credits.set(key, { seat: event.seat, userId, name, proofs: (credits.get(key)?.proofs ?? 0) + 1 });
  }
  return [...credits.values()].sort((a, b) => b.proofs - a.proofs);
}

const SETTLED_PER_COMMIT = 200;

/** Like `countCredits`, but from the submissions' rows, so its cost does not depend on the log's length. */
export async function readCredits(app: App, game: StoredGame, among: Among): Promise<Credit[]> {
  const { submissions } = app.store.read;
  // A migration cannot replay a log, so the rows that it found are filled in here, once.
  const unsettled = await submissions.listUnsettled(game.id);
  const log: LogEntry[] = [];
  if (unsettled.length > 0) for await (const entries of readLogInSlices(app, game)) log.push(...entries);
  const outcomes = computeOutcomes(log);
  while (unsettled.length > 0) {
    const some = unsettled.splice(0, SETTLED_PER_COMMIT);
    await runSlice(() =>
      app.store.write(game.channelId, async (queries) => {
        for (const number of some)
          await queries.submissions.settle(game.id, number, outcomes.get(number)?.status === 'approved');
      }),
    );
  }
  return submissions.countApproved(game.id, among);
}
