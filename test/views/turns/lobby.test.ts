import { expect, test } from 'vitest';
import { DICE } from '../../../src/engine/die.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { describeRules } from '../../../src/views/play/rules.js';
import { renderLobby } from '../../../src/views/turns/lobby.js';
import { buttonsOf, HASH, linesOf, lobbyAfter } from '../../support/turn-snapshots.js';

const lobbyWith = (choices) => renderLobby(lobbyAfter([], choices));

test.each([
  [{}, '### 🎲 Snakes and Ladders: Sprint'],
  [{ rules: PRESETS.quick }, 'The first to square 30 wins, under quick rules:'],
  [{}, 'Press **Join** to play. The host presses **Start**.'],
  [
    { clock: 90_000 },
    '- You have 1 minute 30 seconds a turn, then the bot rolls for you. Three misses in a row put you out.',
  ],
  [{ dueAt: 60_000 }, '-# Closes <t:60:R> if nobody does.'],
  [{}, `-# The dice are sealed, to be checked afterwards: \`${HASH}\``],
])('with %j a lobby says: %s', (choices, line) => {
  expect(linesOf(lobbyWith(choices))).toContain(line);
});

test('a lobby states its rules and its die', () => {
  const course = { rules: PRESETS.party, die: DICE.lucky };
  expect(lobbyWith(course).text).toContain(describeRules({ board: { size: 10, squares: [] }, ...course }).join('\n'));
});

test('a lobby lists its players in order, and marks the host wherever they sit', () => {
  const lobby = lobbyAfter([], { names: ['Bot 1', 'Ben', 'Ana'] });
  expect(renderLobby({ ...lobby, game: { ...lobby.game, hostId: '2' } }).text).toContain(
    '🔴 **Bot 1**\n🔷 **Ben** (host)\n💚 **Ana**',
  );
});

test('twelve seats have twelve tokens', () => {
  const { text } = lobbyWith({ names: new Array(12).fill('Same') });
  expect(new Set(text.match(/^\S+(?= \*\*Same)/gm)).size).toBe(12);
});

test("a lobby's buttons name its game", () => {
  expect(buttonsOf(lobbyWith())).toEqual({
    Join: 'join:7',
    Start: 'start:7',
    'Add bot': 'bot:7',
    Leave: 'leave:7',
    Token: 'token',
    'Change the rules': 'preset:7',

    'Change the style': 'lobby-style:7',
  });
});
