import { expect } from 'vitest';
import { listTasks, readTask } from '../../src/app/events/race/tasks.js';
import { HOUR } from '../../src/app/time.js';
import { countTokensLeft } from '../../src/engine/race.js';
import { renderAnnouncement } from '../../src/views/announcements.js';
import { renderGame } from '../../src/views/play/game.js';
import { renderRefusal } from '../../src/views/refusals.js';
import { SIZE, STOP, WAIT_HOURS } from './server.js';

// What must hold of a race's own rules after every step. They are taken from the layout, and not from the stored race.

const WAIT = WAIT_HOURS * HOUR;

const racesIn = (changes) => changes.filter(({ game }) => game.kind === 'race');
const logged = (entries, type) => entries.filter(({ event }) => event.type === type);

function approvalsAddUpToTheCount({ changes, credit = 1 }) {
  for (const { game, after, entries, before } of racesIn(changes)) {
    for (const { seat, status, position, task = 'none', done = 0 } of after.players) {
      if (status !== 'playing' || after.endedAt !== null) continue;
      expect(done, `the progress of seat ${seat}`).toBe(game.ledger.of(seat).done);
      if (task !== 'none') expect(done, 'progress on an open task').toBeLessThan(after.tasks.get(position).count ?? 1);
    }
    const [{ event }] = entries.length > 0 ? entries : [{ event: {} }];
    if (event.type !== 'approved') continue;
    const { position, done = 0 } = before.players[event.seat];
    const left = (before.tasks.get(position).count ?? 1) - done;
    expect(event.credit ?? 1, 'what a proof counted for').toBe(credit === 'all' ? left : Math.min(credit, left));
  }
}

function swapsArePaidForOrWaitedFor({ changes }, { layout, raceMode }) {
  for (const { game, after } of racesIn(changes)) {
    for (const player of after.players) {
      const { skip, reroll } = game.ledger.of(player.seat);
      const left = ['skip', 'reroll'].map((swap) => countTokensLeft(raceMode, player, swap));
      expect(left, `the skips and rerolls of seat ${player.seat}`).toEqual([layout.skips + skip, 1 + reroll]);
      expect(Math.min(...left), 'tokens left').toBeGreaterThanOrEqual(0);
    }
    for (const { free, waited } of game.ledger.newSwaps)
      expect(free, 'whether a swap was free').toBe(layout.freeSwaps && waited >= WAIT);
  }
}

function nobodyGetsPastAStop({ changes }, { layout }) {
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
      if (actorId !== null) continue;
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
    const idle = approved.filter(({ status, task }) => status === 'playing' && task === 'none');
    // Where the finish must be exact, ten rolls may go by without a move.
    const tries = (seat) => logged(entries, 'rolled').filter(({ event }) => event.seat === seat).length;
    expect(
      idle.filter(({ seat }) => tries(seat) < 10),
      'teams left to roll',
    ).toEqual([]);
  }
}

function proofIsNotLeftPastItsWait({ changes }, { layout, rig, stored }) {
  if (!layout.approveAfter) return;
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

async function hiddenTasksStayHidden({ actor, outcome, said, changes }, { layout, people, stored }) {
  if (!layout.hidden) return;
  const race = [...stored.values()].find(({ kind }) => kind === 'race');
  const messages = said
    .filter(({ kind }) => kind !== 'submission')
    .map((announcement) => [announcement.channelId, renderAnnouncement(announcement)]);
  if (outcome?.refused) messages.push([actor.channelId, renderRefusal(outcome)]);
  else if (outcome?.seal) messages.push([actor.channelId, renderGame(outcome)]);
  for (const [channelId, message] of messages.filter(([, message]) => !message.private)) {
    const team = race.teams.find((team) => team.channelId === channelId);
    const own = team && race.players[team.seat].position;
    const leaked = squaresNamedIn(message).filter((square) => square !== own);
    expect(leaked, `the tasks shown in #${channelId}`).toEqual([]);
  }

  for (const { game } of racesIn(changes)) {
    // Moderators move members between teams, so this asks what some one team has reached.
    const reached = race.players.map(({ seat }) => game.ledger.of(seat).reached);
    const ben = people.Ben.in('race');
    const answers = [await ben.does(listTasks, race.id)];
    for (const { position } of race.players) answers.push(await ben.does(readTask, position, race.id));
    const shown = squaresNamedIn(answers);
    const isOneTeams = reached.some((squares) => shown.every((square) => squares.has(square)));
    expect(isOneTeams, `whether one team has reached all of ${shown}`).toBe(true);
  }
}

export const RACE_CHECKS = [
  approvalsAddUpToTheCount,
  swapsArePaidForOrWaitedFor,
  nobodyGetsPastAStop,
  theRaceActsByItselfOnlyAsChosen,
  proofIsNotLeftPastItsWait,
  hiddenTasksStayHidden,
];
