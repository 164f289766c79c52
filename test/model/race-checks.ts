import { expect } from 'vitest';
import { listTasks, readTask } from '../../src/app/events/race/tasks.js';
import { HOUR } from '../../src/app/time.js';
import { countTokensLeft } from '../../src/engine/race.js';
import { countNeeded, getTally, listDone, listOptions, sumTallies } from '../../src/engine/tasks.js';
import { renderAnnouncement } from '../../src/views/announcements.js';
import { renderGame } from '../../src/views/play/game.js';
import { renderRefusal } from '../../src/views/refusals.js';
import { FINISH_POINTS, SIZE, SKIP_COST, STOP, WAIT_HOURS } from './server.js';
import { openTaskOf, waitingProofs } from './stored.js';

// What must hold of a race's own rules after every step. They are taken from the layout, and not from the stored race.

const WAIT = WAIT_HOURS * HOUR;

const hasNoDie = ({ moves }) => moves === 'none' || moves === 'earned';
const racesIn = (changes) => changes.filter(({ game }) => game.kind === 'race');
const logged = (entries, type) => entries.filter(({ event }) => event.type === type);

/** The task that the step's approval was for, with how far its team was with it. */
function findApproved({ before, after, entries }) {
  const { event } = logged(entries, 'approved')[0] ?? {};
  if (!event) return undefined;
  const options = listOptions(openTaskOf(before, event.seat));
  const { taskId } = after.submissions.find(({ number }) => number === event.proof);
  const option = options.length === 1 ? options[0] : options.find(({ id }) => id === taskId);
  return { event, option, done: getTally(before.players[event.seat], option?.id) };
}

function approvalsAddUpToTheCount({ changes, credit = 1 }) {
  for (const change of racesIn(changes)) {
    const { game, after } = change;
    for (const player of after.players) {
      if (player.status !== 'playing' || after.endedAt !== null) continue;
      expect(sumTallies(player), `the progress of seat ${player.seat}`).toBe(game.ledger.of(player.seat).state.done);
      const task = openTaskOf(after, player.seat);
      if (task) expect(listDone(task, player).length, 'tasks done of an open square').toBeLessThan(countNeeded(task));
    }
    const { event, option, done } = findApproved(change) ?? {};
    if (!event) continue;
    expect(option, 'the task that a proof counted for').toBeDefined();
    const left = (option.count ?? 1) - done;
    expect(event.credit ?? 1, 'what a proof counted for').toBe(credit === 'all' ? left : Math.min(credit, left));
  }
}

function pointsAreEarned({ changes }, { layout }) {
  const prize = (place) => (place < 0 || !layout.byPoints ? 0 : FINISH_POINTS[Math.min(place, 1)]);
  for (const change of racesIn(changes)) {
    const { before, after, entries } = change;
    if (logged(entries, 'approved').length > 1) continue;
    const approved = findApproved(change);
    for (const { seat, points = 0 } of before.players) {
      const own = entries.filter(({ event }) => event.seat === seat);
      // What a correction or an eased task is worth is checked by undoing it.
      if (own.some(({ event }) => event.type === 'corrected' || (event.type === 'waived' && event.points))) continue;
      const { event, option, done } = approved?.event.seat === seat ? approved : {};
      const isDone = event && done + (event.credit ?? 1) >= (option.count ?? 1);
      const paidSkips = logged(own, 'skipped').filter(({ event }) => layout.byPoints && !event.free).length;
      const places = prize(after.state.finishers.indexOf(seat)) - prize(before.state.finishers.indexOf(seat));
      const due = (isDone ? (option.points ?? Number(layout.byPoints)) : 0) - paidSkips * SKIP_COST + places;
      expect((after.players[seat].points ?? 0) - points, `the points that seat ${seat} gained`).toBe(due);
    }
  }
}

function aPoolRepeatsOnlyOnceUsedUp({ changes }) {
  for (const { game } of racesIn(changes))
    for (const { tasks, earlier, size, retired } of game.ledger.newDraws) {
      expect(new Set(tasks).size, 'different tasks in a draw').toBe(tasks.length);
      const first = [...earlier, ...tasks].slice(0, size);
      if (size === 5 && !retired) expect(new Set(first).size, 'different tasks in a first round').toBe(first.length);
    }
}

function onTrustProofCountsUntilRejected({ changes }, { layout }) {
  for (const { before, after, entries } of racesIn(changes)) {
    if (layout.trust) expect(waitingProofs(after), 'the proof that waits').toEqual([]);
    for (const { event } of logged(entries, 'corrected').filter(({ event }) => event.what === 'revoke')) {
      const { square } = before.submissions.find(({ number }) => number === event.proof);
      expect([layout.trust, event.outcome.position, event.outcome.task]).toEqual([true, square, 'open']);
    }
  }
}

function onlyCaptainsLead({ changes }) {
  for (const { before, entries } of racesIn(changes))
    for (const { event, actorId } of [...logged(entries, 'rolled'), ...logged(entries, 'skipped')]) {
      const captains = before.members.filter(({ seat, isCaptain }) => seat === event.seat && isCaptain);
      if (captains.length > 0 && !event.auto) expect(captains.map(({ userId }) => userId)).toContain(actorId);
    }
}

function swapsArePaidForOrWaitedFor({ changes }, { layout, raceMode }) {
  for (const { game, after } of racesIn(changes)) {
    for (const player of after.players) {
      const { skip, reroll } = game.ledger.of(player.seat);
      const left = ['skip', 'reroll'].map((swap) => countTokensLeft(raceMode, player, swap));
      expect(left, `the skips and rerolls of seat ${player.seat}`).toEqual([
        layout.skips + skip,
        Number(!hasNoDie(layout)) + reroll,
      ]);
      // Skips that only cost points have no limit.
      const limited = layout.byPoints && layout.skips === 0 ? left.slice(1) : left;
      expect(Math.min(...limited), 'tokens left').toBeGreaterThanOrEqual(0);
    }
    for (const { free, waited } of game.ledger.newSwaps)
      expect(free, 'whether a swap was free').toBe(layout.freeSwaps && waited >= WAIT);
  }
}

function nobodyGetsPastAStop({ changes }, { layout }) {
  // The fork's other branch leads round it.
  if (layout.fork) return;
  const mustBeDone = layout.stop ? [STOP, SIZE] : [SIZE];
  for (const { before, entries } of racesIn(changes)) {
    for (const { event } of logged(entries, 'skipped'))
      expect(mustBeDone, 'the squares that cannot be skipped').not.toContain(before.players[event.seat].position);
    for (const { event } of logged(entries, 'rolled'))
      if (layout.stop && event.from < STOP) expect(event.to, 'a roll from before the stop').toBeLessThanOrEqual(STOP);
  }
}

function theRaceActsByItselfOnlyAsChosen({ changes }, { layout }) {
  for (const { before, after, entries } of racesIn(changes)) {
    for (const { event, at, actorId } of logged(entries, 'approved')) {
      if (actorId !== null || layout.trust) continue;
      expect(layout.approveAfter, 'whether proof approves itself').toBe(true);
      const proof = before.submissions.findLast(
        ({ seat, number }) => seat === event.seat && number === (event.proof ?? number),
      );
      expect(proof.square, 'the square of an unreviewed proof').not.toBe(SIZE);
      expect(at - Number(proof.note), 'how long it had waited').toBeGreaterThanOrEqual(WAIT);
    }
    const rolledAlone = logged(entries, 'rolled').some(({ event }) => event.auto);
    const approved = logged(entries, 'approved').map(({ event }) => after.players[event.seat]);
    if (rolledAlone) expect(layout.autoRoll && approved.length > 0, 'whether a roll was due').toBe(true);
    if (!layout.autoRoll || after.state.phase !== 'playing') continue;
    const idle = approved
      .filter(({ status, task, thrown }) => status === 'playing' && task === 'none' && !thrown)
      .filter(({ items = [] }) => !items.some(({ kind }) => kind === 'boost' || kind === 'swap'))
      .filter(({ seat }) => !logged(entries, 'displaced').some(({ event }) => event.seat === seat));
    // Where the finish must be exact, ten rolls may go by without a move.
    const tries = (seat) => logged(entries, 'rolled').filter(({ event }) => event.seat === seat).length;
    expect(
      idle.filter(({ seat }) => tries(seat) < 10),
      'teams left to roll',
    ).toEqual([]);
  }
}

function proofIsNotLeftPastItsWait({ changes }, { layout, rig, stored }) {
  if (!layout.approveAfter || layout.trust) return;
  const [race] = [...stored.values()].filter(({ kind, state }) => kind === 'race' && state.phase === 'playing');
  // A change that brings an overdue proof back leaves it to the next sweep.
  for (const { seat, status, task, position, waiting } of race?.players ?? []) {
    if (status !== 'playing' || task !== 'submitted' || position === SIZE || racesIn(changes).length === 0) continue;
    const proof = race.submissions.findLast(
      (one) => one.seat === seat && one.square === position && one.number === (waiting?.[0] ?? one.number),
    );
    const due = Math.max(Number(proof.note) + WAIT, rig.clock.now + 1000);
    expect(race.dueAt, 'when the race next looks at its proof').toBeLessThanOrEqual(due);
  }
}

/** By the titles that the board gave them. */
const squaresNamedIn = (shown) =>
  [...JSON.stringify(shown).matchAll(/Deed (\d+)/g)].map(([, square]) => Number(square));

/** By their ids in the pool. */
const errandsNamedIn = (shown) => [...JSON.stringify(shown).matchAll(/Errand (\d)/g)].map(([, number]) => number - 1);

async function hiddenTasksStayHidden({ actor, outcome, said, changes }, { layout, people, stored }) {
  if (!layout.hidden) return;
  const race = [...stored.values()].find(({ kind }) => kind === 'race');
  const messages = said
    .filter(({ kind, channelId }) =>
      kind === 'submission' ? channelId === race.channelId : channelId !== race.options.event.reviewChannelId,
    )
    .map((announcement) => [announcement.channelId, renderAnnouncement(announcement)]);
  if (outcome?.refused) messages.push([actor.channelId, renderRefusal(outcome)]);
  else if (outcome?.seal) messages.push([actor.channelId, renderGame(outcome)]);
  for (const [channelId, message] of messages.filter(([, message]) => !message.private)) {
    const team = race.teams.find((team) => team.channelId === channelId);
    const own = team && race.players[team.seat].position;
    const leaked = squaresNamedIn(message).filter((square) => square !== own);
    const drawn = (team && race.players[team.seat].drawn?.tasks) ?? [];
    leaked.push(...errandsNamedIn(message).filter((id) => !drawn.includes(id)));
    expect(leaked, `the tasks shown in #${channelId}`).toEqual([]);
  }

  for (const { game } of racesIn(changes)) {
    // Moderators move members between teams, so this asks what some one team has reached.
    const teams = race.players.map(({ seat }) => game.ledger.of(seat));
    const ben = people.Ben.in('race');
    const answers = [await ben.does(listTasks, race.id)];
    for (const { position } of race.players) answers.push(await ben.does(readTask, position, race.id));
    const shown = squaresNamedIn(answers);
    const isOneTeams = teams.some(
      ({ reached, seen }) =>
        shown.every((square) => reached.has(square)) && errandsNamedIn(answers).every((id) => seen.has(id)),
    );
    expect(isOneTeams, `whether one team has reached all of ${shown}`).toBe(true);
  }
}

function theRowsSayWhichProofCounts({ changes }) {
  for (const { game, after } of racesIn(changes))
    for (const { seat } of after.players) {
      const rows = after.submissions.filter((one) => one.seat === seat && one.approved === 1);
      const counted = game.ledger.of(seat).state.counted.map(({ proof }) => proof);
      expect(new Set(rows.map(({ number }) => number)), `the approved proof of seat ${seat}`).toEqual(new Set(counted));
    }
}

export const RACE_CHECKS = [
  theRowsSayWhichProofCounts,
  approvalsAddUpToTheCount,
  swapsArePaidForOrWaitedFor,
  pointsAreEarned,
  aPoolRepeatsOnlyOnceUsedUp,
  onTrustProofCountsUntilRejected,
  onlyCaptainsLead,
  nobodyGetsPastAStop,
  theRaceActsByItselfOnlyAsChosen,
  proofIsNotLeftPastItsWait,
  hiddenTasksStayHidden,
];
