import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOARDS } from '../../../src/boards/builtin.js';
import { MAX_CONTENT_LENGTH } from '../../../src/discord/delivery/payload.js';
import { act } from '../../../src/engine/decide.js';
import { DICE } from '../../../src/engine/die.js';
import { isRoll } from '../../../src/engine/events.js';
import { makeItem } from '../../../src/engine/items.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { listLanguages } from '../../../src/views/catalogues.js';
import { withLanguage } from '../../../src/views/language.js';
import { estimateHeight, estimateWidth } from '../../../src/views/layout.js';
import { renderResult } from '../../../src/views/play/result.js';
import { renderTurnsBoard } from '../../../src/views/turns/board.js';
import { renderLobby } from '../../../src/views/turns/lobby.js';
import { anyCourse, begun, throwDie } from '../../support/arbitraries.js';
import { hostileCourse, hostileNames } from '../../support/limits.js';
import { seeded } from '../../support/random.js';
import { gameAfter, linesOf, lobbyAfter, snapshotOf, TINY } from '../../support/turn-snapshots.js';

const builtIn = anyCourse(fc.constantFrom(...Object.values(BOARDS)));
const situation = fc.record({
  rolls: fc.nat(150),
  recent: fc.integer({ min: 4, max: 40 }),
  style: fc.constantFrom('emoji', 'picture', 'text'),
  lead: fc.constantFrom(undefined, '-# A reply got lost on its way. What it answered counted, once.'),
  last: fc.constantFrom(undefined, { type: 'pause' }, { type: 'leave', seat: 0, why: 'left' }),
});

function boardOf(course, names, { rolls, recent, style, lead, last }) {
  const { game, events, roll } = begun(course, names.length);
  const random = seeded(rolls);
  while (game.state.turn !== null && game.state.rolls < rolls) roll(throwDie(course.die, random));
  if (last && game.state.turn !== null) events.push(...act(game, last));
  const holders = names.map((name, seat) => ({ kind: 'member', userId: String(seat + 1), name, avatar: null }));
  const fields = { dueAt: 2e12, options: { clock: 30_000, style, theme: 'light' } };
  const message = renderTurnsBoard(snapshotOf(game, events.slice(-recent), holders, fields), lead);
  return { text: message.textAlone?.() ?? message.text, turn: game.state.turn, events };
}

test('with four players a board has at most 19 lines, and its moves are the latest', () => {
  const names = fc.oneof(
    fc.constant(['Ana', 'Ben', 'Bot 1', 'Bot 2']),
    hostileNames().map((all) => all.slice(0, 4)),
  );
  fc.assert(
    fc.property(fc.oneof(builtIn, hostileCourse), names, situation, (course, names, situation) => {
      const { text, events } = boardOf(course, names, situation);
      const told = [...text.matchAll(/rolled \*\*(\d+)\*\*/g)].map(([, face]) => Number(face));
      const faces = events.filter(isRoll).map(({ roll }) => roll);
      expect(text.split('\n').length).toBeLessThanOrEqual(19);
      expect(told).toEqual(faces.slice(faces.length - told.length));
      if (isRoll(events.at(-1))) expect(told).not.toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test.each(listLanguages())('in an ordinary game in %s at most two lines wrap beyond those', (language) => {
  const course = { board: BOARDS.classic, rules: PRESETS.classic, die: DICE.standard };
  fc.assert(
    fc.property(situation, (situation) => {
      const { text } = withLanguage(language, () =>
        boardOf(course, ['Alexandria', 'Christopher', 'Ben', 'Bot 1'], { ...situation, lead: undefined }),
      );
      expect(estimateHeight(text.split('\n'))).toBeLessThanOrEqual(21);
    }),
  );
});

test('however many play, the first mention is of the player on turn and within the content', () => {
  fc.assert(
    fc.property(hostileCourse, hostileNames(), situation, (...values) => {
      const { text, turn } = boardOf(...values);
      expect(text.slice(0, MAX_CONTENT_LENGTH).match(/<@(\d+)>/)?.[1]).toBe(
        turn === null ? undefined : String(turn + 1),
      );
    }),
  );
});

test("the board's name gives way to a member's own roll when a bot rolled twice", () => {
  const choices = { names: ['Ana', 'Bot 1', 'Bot 2', 'Bot 3'], board: BOARDS.classic, rules: PRESETS.classic };
  const snapshot = gameAfter([2, 6, 2, 3, 5], choices);
  snapshot.recent.entries.at(-5).interactionId = '9';
  const lines = linesOf(renderTurnsBoard(snapshot));
  expect([lines.length, lines[12]]).toEqual([19, '🔴 **Ana** rolled **2**: 0 → 2.']);
});

/** Beside their padding, four buttons leave about this many characters of a phone's width. An emoji takes two. */
const ROOM_IN_A_ROW = 24;

test.each(listLanguages())('in %s a row of four buttons fits a phone', (language) => {
  const holding = (snapshot, ...kinds) => ({
    ...snapshot,
    players: snapshot.players.map((player) => ({ ...player, items: kinds.map((kind) => makeItem(kind)) })),
  });
  const messages = withLanguage(language, () => [
    renderLobby(lobbyAfter()),
    renderTurnsBoard(gameAfter([2])),
    renderTurnsBoard(holding(gameAfter([2]), 'boost', 'push', 'swap')),

    renderResult({ ...gameAfter([6], { board: TINY }), story: { points: [], luck: [], givenAway: [] } }),
  ]);
  const rows = messages.flatMap(({ rows }) => rows).filter((row) => row.length === 4);
  const tooWide = rows
    .map((row) => row.map(({ label, emoji = '' }) => emoji + label))
    .filter((labels) => estimateWidth(labels.join('')) > ROOM_IN_A_ROW);
  expect([rows.length, tooWide]).toEqual([5, []]);
});
