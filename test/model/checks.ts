import { expect } from 'vitest';
import { readReviewQueue } from '../../src/app/events/race/proof.js';
import { loadRecord } from '../../src/app/history/records.js';
import { DAY } from '../../src/app/time.js';
import { replayEvents } from '../../src/engine/game.js';
import { verifyRecord } from '../../src/records/verify.js';
import { renderAnnouncement } from '../../src/views/announcements.js';
import { MAX_MESSAGE_LENGTH } from '../../src/views/message.js';
import { renderGame } from '../../src/views/play/game.js';
import { renderRefusal } from '../../src/views/refusals.js';
import { CHANGE_CHECKS } from './change-checks.js';
import { theExportAgreesWithTheLog } from './export-check.js';
import { ITEM_CHECKS } from './item-checks.js';
import { channelsOf } from './model.js';
import { RACE_CHECKS } from './race-checks.js';
import { SIZE } from './server.js';

// What must hold after every step.

export function onlyTheNamedGameChanged({ named, opens, outcome, changes }) {
  const names = (games) => games.map(({ name }) => name).join(' and ') || 'no game';
  const changed = changes.filter(({ before }) => before || !opens).map(({ game }) => game);
  const strays = changed.filter((game) => !named.includes(game));
  if (strays.length > 0) throw new Error(`It named ${names(named)}, but changed ${names(strays)}`);
  if (outcome?.refused && changes.length > 0) throw new Error(`It was refused as ${outcome.refused}, but took effect`);
}

/** Changing nothing is not enough: a command must reach its event, or say why it does not. */
function theAnswerIsAboutTheNamedEvent({ seeksEvent, tooLate, actor, named: [event], outcome }) {
  if (!seeksEvent) return;
  const notFound = ['which-event', 'unknown-event'];
  if (!actor.managesServer) expect(outcome.refused).toBe('not-moderator');
  else if (!event) expect(outcome.refused).toBeOneOf(notFound);
  else if (tooLate) expect(outcome.refused).toBe('event-ended');
  else {
    expect(outcome.refused).not.toBeOneOf([...notFound, 'no-event', 'event-ended']);
    if (outcome.game) expect(outcome.game.id).toBe(event.id);
  }
}

function undoTakesBackTheLastChange({ undoes, outcome, changes }) {
  if (!undoes) return;
  expect(outcome.refused, 'why the last change was not undone').toBeUndefined();
  const [{ entries, after }] = changes;
  const { seat } = entries[0].event;
  expect({ seat, from: after.players[seat].position }, 'what was undone').toEqual(undoes);
}

/** Otherwise only time, a roll or proof on trust ends one. */
function anEventEndsOnlyOnceConfirmed({ actor, confirms, changes }) {
  for (const { game, after, entries } of changes) {
    if (!actor || game.kind === 'turns' || after.endedAt === null) continue;
    if (entries.some(({ event }) => event.type === 'rolled' || event.type === 'submitted')) continue;
    expect(confirms?.refused, `the question before ${game.name} ended`).toBeOneOf([
      'confirm-end',
      'confirm-team-removal',
    ]);
  }
}

async function somebodyCanActOrItHasEnded({ actor, changes }, { rig, people, stored, layout }) {
  const { now } = rig.clock;
  for (const { kind, state, dueAt, endedAt } of stored.values()) {
    expect(endedAt !== null, `whether the ${kind} is closed`).toBe(state.phase === 'over');
    // An undo can bring back proof that is overdue, which the next sweep approves.
    const mayBeDue = kind === 'race' && layout.approveAfter && actor;
    if (endedAt === null && !mayBeDue) expect(dueAt ?? 0, `the deadline of the ${kind}`).toBeGreaterThan(now);
  }
  for (const { game, after } of changes.filter(({ after }) => after.endedAt === null)) {
    const { id, kind, state, options, hostId, dueAt, players, tasks } = after;
    const playing = players.filter(({ status }) => status === 'playing');
    for (const channelId of channelsOf(game))
      expect(await rig.app.store.read.games.findOpenId(channelId), `the game in #${channelId}`).toBe(id);
    if (kind === 'turns') {
      const mayAct = ({ seat, holder }) => (state.phase === 'lobby' ? holder.userId === hostId : seat === state.turn);
      expect(playing.some(mayAct), 'whether the host or the player on turn is still there').toBe(true);
      continue;
    }
    if (state.phase === 'playing' && playing.length === 0 && game.finishers.length > 0 && !options.event.endsAt)
      expect(dueAt - now, 'the wait once everyone is done').toBeLessThanOrEqual(DAY);
    const stranded = playing.filter(
      ({ position, thrown, task = 'none' }) => position === SIZE && task === 'none' && !thrown,
    );
    expect(stranded, 'on the last square with nothing to do').toEqual([]);
    if (kind !== 'race') continue;

    if (!layout.solo) expect(playing.length + game.finishers.length, 'teams in the race').toBeGreaterThan(0);
    const held = playing.filter(({ position, task = 'none' }) => task !== 'none' && !tasks.has(position));
    expect(held, 'teams held on a square with no task').toEqual([]);
    if (layout.trust) continue;
    const { waiting } = await people.Mo.does(readReviewQueue, { event: id });
    expect(waiting.map(({ submission: { seat, square } }) => [seat, square]).sort(), 'the queue').toEqual(
      playing
        .filter(({ task }) => task === 'submitted')
        .flatMap(({ seat, position, waiting = [0] }) => waiting.map(() => [seat, position]))
        .sort(),
    );
  }
}

function theFirstFinisherOrTheMostPointsWin({ changes }) {
  for (const { game, after } of changes) {
    expect(after.state.finishers, `the finishers of ${game.name}`).toEqual(game.finishers);
    if (after.endedAt === null) continue;
    const { winner } = after.state;
    const scores = after.players.flatMap(({ byPoints, status, points }) =>
      byPoints && status !== 'left' ? points : [],
    );
    if (scores.length > 0 && winner !== null)
      expect(after.players[winner].points, "the winner's points").toBe(Math.max(...scores));
    else if (game.finishers.length > 0) expect(winner, `the winner of ${game.name}`).toBe(game.finishers[0]);
  }
}

async function theLogFoldsAndVerifies({ changes }, { rig }) {
  const { read } = rig.app.store;
  for (const { after } of changes) {
    const game = await read.games.get(after.id);
    const record = await loadRecord(read, game);
    const { state, seats } = replayEvents(game.setup, record.events);
    expect(state).toEqual(after.state);
    expect([...seats.values()]).toEqual(after.players.map(({ seat: _, holder: __, ...seat }) => seat));
    expect(verifyRecord(record)).toEqual({
      ok: true,
      rolls: state.rolls,
      dice: after.endedAt === null ? 'sealed' : 'checked',
    });
  }
}

function finishersAndResultsAreAnnounced({ changes, said }) {
  for (const { game, before, after } of changes.filter(({ game }) => game.kind !== 'turns')) {
    const told = (wanted) => said.filter(({ kind, game: { id } }) => kind === wanted && id === game.id);
    const results = told('result').map(({ channelId }) => channelId);
    const ended = before.endedAt === null && after.endedAt !== null;
    expect(results.sort(), 'where the result went').toEqual(ended ? channelsOf(game).sort() : []);
    const finishers = told('finisher').filter(({ channelId }) => channelId === game.channelId);
    expect(
      finishers.map(({ player }) => player.seat),
      'the finishers who were announced',
    ).toEqual(game.newFinishers.filter((seat) => seat !== after.state.winner));
  }
}

function everythingCanBeSaid({ outcome, said }, { rig }) {
  const messages = said.map(renderAnnouncement);
  if (outcome?.refused) messages.push(renderRefusal(outcome));
  else if (outcome?.seal) messages.push(renderGame(outcome));
  for (const { text } of messages) {
    expect(text).not.toMatch(/^$|undefined|\bnull\b|NaN|\[object/);
    expect(text.length).toBeLessThanOrEqual(MAX_MESSAGE_LENGTH);
  }
  expect(rig.errors).toEqual([]);
}

export const CHECKS = [
  onlyTheNamedGameChanged,
  theAnswerIsAboutTheNamedEvent,
  undoTakesBackTheLastChange,
  anEventEndsOnlyOnceConfirmed,
  somebodyCanActOrItHasEnded,
  theFirstFinisherOrTheMostPointsWin,
  theLogFoldsAndVerifies,
  theExportAgreesWithTheLog,
  finishersAndResultsAreAnnounced,
  everythingCanBeSaid,
  ...RACE_CHECKS,
  ...CHANGE_CHECKS,
  ...ITEM_CHECKS,
];
