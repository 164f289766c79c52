import type { ProofEvent } from '../../../engine/events.js';
import { applyEvent, createGame, getSeat, type Seat } from '../../../engine/game.js';
import { holds, isItem, withReward } from '../../../engine/items.js';
import { findWaitingSwap } from '../../../engine/plays.js';
import { dropPrevious, withWaiting } from '../../../engine/task-state.js';
import { countNeeded, countPoints, getTally, listDone, withTally } from '../../../engine/tasks.js';
import type { LogEntry, StoredGame } from '../../../store/model/game.js';
import type { Submission } from '../../../store/model/race.js';
import type { Person } from '../../actor.js';
import type { Refusal } from '../../model.js';
import type { GameChange } from '../../play/change.js';
import { isThrow } from '../mode.js';
import { getUsualPoints, loadAssignedTask } from './assignments.js';
import { computeOutcomes } from './outcomes.js';

// In a race on trust, proof counts at once, and a moderator can reject it afterwards.

interface Approval {
  readonly event: ProofEvent;
  /** The seat just before it. */
  readonly before: Seat;
  /** The log position at which the seat's stay on that square began. */
  readonly stay: number;
  /** What it had drawn by the end of that stay, if a corrected sheet replaced some tasks after this approval. */
  redrawn?: Pick<Seat, 'drawn' | 'used'>;
}

/** Replays one seat's log, and returns the approvals that still count, by their proof. */
function listApprovals({ setup }: StoredGame, seat: number, entries: readonly LogEntry[]): Map<number, Approval> {
  const game = createGame(setup);
  const approvals = new Map<number, Approval>();
  const outcomes = computeOutcomes(entries);
  let [stay, formerStay] = [0, 0];
  for (const { event, number } of entries) {
    // The other seats' events are missing, so the counts that number an event and a joining seat are set here.
    Object.assign(game.state, { events: number - 1, seats: seat });
    // A throw and its pick are one step.
    const startsStay = isThrow(event) && !getSeat(game, seat).thrown;
    if (event.type === 'approved') approvals.set(event.proof ?? 0, { event, before: getSeat(game, seat), stay });
    else if (startsStay || (event.type === 'corrected' && event.what === 'move')) [stay, formerStay] = [number, stay];
    else if (event.type === 'corrected' && event.what === 'revoke')
      [stay, formerStay] = [approvals.get(event.proof ?? 0)?.stay ?? number, stay];
    else if (event.type === 'corrected' && ['roll', 'move', 'rejection'].includes(event.undid ?? '')) stay = formerStay;
    applyEvent(game, event);
    if (event.type !== 'drew' || !event.kept) continue;
    const { drawn, used } = getSeat(game, seat);
    for (const approval of approvals.values()) if (approval.stay === stay) approval.redrawn = { drawn, used };
  }
  return new Map([...approvals].filter(([proof]) => outcomes.get(proof)?.status === 'approved'));
}

/** Takes back an approval's reward. An item that was used already cannot be earned again. */
function withoutReward(team: Seat, { event: { reward, claim } }: Approval): Seat {
  if (!reward || !claim || (isItem(reward) && !holds(team, reward))) return team;
  return { ...withReward(team, reward, -1), claims: team.claims?.filter((other) => other !== claim) };
}

/**
 * Rejects a proof that has counted. Its team is back on that square with the points that it had there. Its other proof
 * for the square stands, and what it did on later squares no longer counts. It loses the rewards of all that
 * no longer counts, and what it has spent stays spent.
 */
export async function revokeProof(
  change: GameChange<'race'>,
  by: Person,
  { seat, number: proof }: Submission,
): Promise<Refusal | undefined> {
  const { queries, game } = change;
  if ((await change.getPlayer(seat)).status === 'left') return { refused: 'target-not-seated' };
  // A waiting swap would lapse anyway. Back in the hand, it can be lost with the proof that earned it.
  const play = findWaitingSwap(game.state, seat);
  if (play) await change.act({ type: 'recalled', seat, play });
  const approvals = listApprovals(game, seat, await queries.log.listForSeat(game, seat));
  const { before, stay, redrawn, event: revoked } = approvals.get(proof) as Approval;
  const lost = [...approvals.values()].filter(
    ({ event, stay: other }) => other > stay || (other === stay && event.option === revoked.option),
  );
  approvals.delete(proof);

  // Its hand is taken from the present, below.
  const {
    done,
    tallies,
    earned,
    scored = 0,
    items: _,
    claims: __,
    hasPlayed: ___,
    ...arrival
  } = withWaiting(dropPrevious(before));
  let outcome: Seat = { ...arrival, ...redrawn };
  const voids: number[] = [];
  for (const [other, { event, stay: otherStay }] of approvals) {
    if (otherStay !== stay) {
      if (otherStay > stay) voids.push(other);
      continue;
    }
    outcome = withTally(outcome, event.option, getTally(outcome, event.option) + (event.credit ?? 1));
    if (event.squares) outcome = { ...outcome, earned: (outcome.earned ?? 0) + event.squares };
  }
  const task = await loadAssignedTask(queries, game, outcome);
  if (!task || task.draw) return { refused: 'task-gone', square: before.position };
  if (listDone(task, outcome).length >= countNeeded(task)) return { refused: 'done-without', square: before.position };
  const kept = countPoints(task, outcome, getUsualPoints(game));
  const { skips, rerolls, items, claims, hasPlayed } = lost.reduce<Seat>(withoutReward, await change.getPlayer(seat));
  const points = arrival.points === undefined && kept === 0 ? undefined : (arrival.points ?? 0) - scored + kept;
  const changed = Object.entries({
    skips,
    rerolls,
    items,
    claims,
    hasPlayed,
    points,
    scored: kept || undefined,
  }).filter(([, value]) => value !== undefined);
  outcome = { ...outcome, ...Object.fromEntries(changed) };
  // The reason could reveal a hidden task, so it is stored with the proof instead.
  return change.act({ type: 'correct', what: 'revoke', seat, proof, voids, outcome, reason: '' }, { by });
}
