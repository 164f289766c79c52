import fc from 'fast-check';
import { expect, test } from 'vitest';
import { act } from '../../src/engine/decide.js';
import { isRoll } from '../../src/engine/events.js';
import { listPlayingSeats } from '../../src/engine/game.js';
import { renderAnnouncement } from '../../src/views/announcements.js';
import { listLanguages } from '../../src/views/catalogues.js';
import { withLanguage } from '../../src/views/language.js';
import { renderBoardPicture, renderTextOnly } from '../../src/views/play/game.js';
import { renderKey } from '../../src/views/play/key.js';
import { renderLog } from '../../src/views/play/log.js';
import { renderResult } from '../../src/views/play/result.js';
import { renderStandings } from '../../src/views/play/standings.js';
import { renderTurnPing } from '../../src/views/turns/board.js';
import { renderLobby } from '../../src/views/turns/lobby.js';
import { renderOdds } from '../../src/views/turns/odds.js';
import { renderReplay } from '../../src/views/turns/story.js';
import { begun, throwDie } from '../support/arbitraries.js';
import { expectWithinLimits, hostileCourse, hostileNames, LONG_ID } from '../support/limits.js';
import { seeded } from '../support/random.js';
import { logPageOf, snapshotOf } from '../support/turn-snapshots.js';

/** The longest that a story gets: any roll may be its turning point. Working a real one out would take too long. */
const storyAround = (event, players) => ({
  points: [{ roll: 0, chances: players.map(() => 0.9999) }],
  turningPoint: event && { roll: 99_999, event, before: 0.0001, after: 0.9999 },
  luck: players.map(() => -999_999_999),
  givenAway: players.map(() => (event?.dice ? 999_999_999 : null)),
  costliestPick: event?.dice && { seat: 0, from: 999, picked: 18, better: 20, turns: 999_999_999 },
});

/** Every message about a game, as it stands after so many rolls and once all players but one have then left. */
function messagesOf(course, names, rolls, recent, style) {
  const { game, events, roll } = begun(course, names.length);
  const random = seeded(rolls);
  while (game.state.turn !== null && game.state.rolls < rolls) roll(throwDie(course.die, random));
  const holders = names.map((name) => ({ kind: 'member', userId: LONG_ID, name, avatar: null }));
  const fields = { id: LONG_ID, dueAt: 2e12, options: { clock: 90_061_000, style, theme: 'light' } };
  const showing = (count) => snapshotOf(game, events.slice(-count), holders, fields);

  const snapshot = showing(recent);
  const { game: view, players } = snapshot;
  const moves = events.filter(isRoll);
  const messages = [
    renderLobby(snapshot),
    // The board at its longest.
    renderAnnouncement({ ...snapshot, kind: 'board', why: 'repair' }),
    renderBoardPicture(snapshot),
    renderKey(snapshot),
    renderTextOnly(snapshot),
    renderLog(logPageOf(showing(12), 2, 3)),
    renderStandings({ game: view, items: players, first: 1, page: 1, pages: 1 }),
    renderOdds({ players, chances: players.map(() => 0.9999), turnsLeft: players.map(() => 1e12), exact: false }),
    renderTurnPing({ ...snapshot, userId: LONG_ID }),
    renderReplay({ game: view, players, moves }),
  ];

  for (const seat of listPlayingSeats(game).slice(1)) act(game, { type: 'leave', seat, why: 'left' });
  act(game, { type: 'end', how: 'stopped' });
  return [...messages, renderResult({ ...showing(recent), story: storyAround(moves.at(-1), players) })];
}

test.each(listLanguages())(
  'in %s, no board or name makes a message about a game in turns break a limit',
  (language) => {
    const recent = fc.integer({ min: 4, max: 64 });
    const style = fc.constantFrom('emoji', 'picture', 'text');
    fc.assert(
      fc.property(hostileCourse, hostileNames(), fc.nat(80), recent, style, (...values) => {
        withLanguage(language, () => messagesOf(...values).forEach(expectWithinLimits));
      }),
      { numRuns: language === 'en' ? 100 : 30 },
    );
  },
);

test.each([
  ['too much text', { text: 'x'.repeat(7000) }],
  ['too many emoji', { text: '🐍'.repeat(201) }],
  ['half a character', { text: '\ud83d' }],
  ['too long an id', { text: 'x', rows: [[{ id: 'x'.repeat(101), label: 'x' }]] }],
  ['too long an alt text', { text: 'x', pictures: [{ kind: 'board', alt: 'x'.repeat(1025) }] }],
  [
    'too much text without its picture',
    { text: 'x', pictures: [{ kind: 'board' }], textAlone: () => 'x'.repeat(7000) },
  ],
  ["too long a form's title", { id: 'x', title: 'x'.repeat(46), fields: [{ id: 'x', label: 'x', max: 1 }] }],
])('the check catches %s', (_, shown) => {
  expect(() => expectWithinLimits(shown)).toThrow(expect.objectContaining({ name: 'AssertionError' }));
});
