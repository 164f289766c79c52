import { completesTask } from '../../../engine/events.js';
import { Unreadable } from '../../../store/errors.js';
import type { LogEntry, StoredGame } from '../../../store/model/game.js';
import type { Submission } from '../../../store/model/race.js';
import type { Queries } from '../../../store/store.js';
import type { Outcome } from './model.js';

// What became of each submission is read from the log, and kept nowhere else. A submission goes by the number of the
// event that handed it in.

interface SubmissionStep {
  readonly number: number;
  readonly status: Outcome['status'];
  readonly entry: LogEntry;
}

/** What a team's later events can still do to its submissions. */
interface Open {
  waiting?: readonly number[];
  /** Withdrawn by a move or a removal, and so waiting again if that is taken back. A counted task's seat has its own list. */
  setAside?: readonly number[];
  /** Approved as the team's last step. */
  approved?: readonly number[];
}

type Mark = (numbers: readonly number[] | undefined, status: Outcome['status']) => void;

/** Every change of status, for the submissions that were handed in within `entries`. */
export function stepsOfSubmissions(entries: readonly LogEntry[]): SubmissionStep[] {
  const steps: SubmissionStep[] = [];
  const teams = new Map<number, Open>();
  for (const entry of entries) {
    const mark: Mark = (numbers = [], status) => steps.push(...numbers.map((number) => ({ number, status, entry })));
    const { event } = entry;
    if (event.type === 'ended') for (const { waiting } of teams.values()) mark(waiting, 'unreviewed');
    else if ('seat' in event && event.seat !== undefined)
      teams.set(event.seat, advance(teams.get(event.seat) ?? {}, entry, mark));
  }
  return steps;
}

function advance(open: Open, { event, number }: LogEntry, mark: Mark): Open {
  const { waiting = [], setAside, approved } = open;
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
      mark(judged, 'rejected');
      return { ...open, waiting: others };
    case 'waived':
      mark(waiting, 'withdrawn');
      return { setAside };
    case 'left':
      mark(waiting, 'withdrawn');
      return { setAside: waiting };
    case 'corrected': {
      const { what, outcome } = event;
      const after = outcome.task === 'submitted' ? (outcome.waiting ?? setAside ?? []) : [];
      mark(
        waiting.filter((one) => !after.includes(one)),
        'withdrawn',
      );
      if (what === 'move') return { setAside: waiting };
      if (what === 'undo') mark(approved, 'undone');
      mark(
        after.filter((one) => !waiting.includes(one)),
        'waiting',
      );
      return { waiting: after };
    }
    case 'rolled':
    case 'skipped':
      return {};
    default:
      return open;
  }
}

export const outcomesIn = (entries: readonly LogEntry[]): Map<number, Outcome> =>
  new Map(stepsOfSubmissions(entries).map(({ number, status, entry }) => [number, { status, entry }]));

export async function outcomeOf(
  { log }: Queries,
  game: StoredGame,
  { id, number, seat }: Submission,
): Promise<Outcome> {
  const outcome = outcomesIn(await log.ofSeat(game, seat, number - 1)).get(number);
  if (!outcome) throw new Unreadable(game.id, `Submission ${id} is not in the log`);
  return outcome;
}

/** Oldest first. The seats say which: by number for a counted task, and otherwise it is the seat's latest there. */
export async function waitingIn({ seats, submissions }: Queries, game: StoredGame): Promise<Submission[]> {
  if (game.state.phase === 'over') return [];
  const waits = (await seats.all(game)).filter(({ status, task }) => status === 'playing' && task === 'submitted');
  const handedIn = await submissions.ofSeats(
    game.id,
    waits.map(({ seat }) => seat),
  );
  const latest = new Map(handedIn.map(({ seat, square, number }) => [`${seat} ${square}`, number]));
  const numbers = new Set(waits.flatMap(({ seat, position, waiting }) => waiting ?? latest.get(`${seat} ${position}`)));
  return handedIn.filter(({ number }) => numbers.has(number));
}
