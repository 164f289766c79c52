import { expect, test } from 'vitest';
import { computeStory } from '../../../src/analysis/story.js';
import { renderPastResult, renderResult } from '../../../src/views/play/result.js';
import { describeStory } from '../../../src/views/turns/story.js';
import { buttonsOf, gameAfter, linesOf, lobbyAfter, SECRET, TINY } from '../../support/turn-snapshots.js';

const end = (how) => ({ type: 'end', how });
const BEN_LEAVES = { type: 'leave', seat: 1, why: 'left' };

const WON = gameAfter([2, 6], { board: TINY });
const EVENTS = WON.recent.entries.map(({ event }) => event);
const TOLD = { ...WON, story: computeStory(WON.game.setup, EVENTS) };

test.each([
  ['### 🏆 🔷 <@2> (Ben) wins!', WON, ['2']],
  ['### 🏆 🔷 **Bot 1** wins!', gameAfter([2, 6], { board: TINY, names: ['Ana', 'Bot 1'] }), []],
  ['### 🏆 🔴 <@1> (Ana) wins by default', gameAfter([BEN_LEAVES]), ['1']],
  ['### The game was stopped.', gameAfter([end('stopped')]), []],
  ['### The game closed because nobody was playing.', gameAfter([end('idle')]), []],
  ['### The game ended because nobody was left to play.', gameAfter([BEN_LEAVES], { names: ['Bot 1', 'Ben'] }), []],
])('the headline %s pings only a member who won', (headline, result, pings) => {
  const message = renderResult(result);
  expect([linesOf(message)[0], message.pings]).toEqual([headline, pings]);
});

test('a result has the board, the length and the standings, leader first', () => {
  expect(linesOf(renderResult(WON)).slice(1, 4)).toEqual([
    'Tiny, 2 rolls.',
    '**1.** 🔷 **Ben** finished',
    '**2.** 🔴 **Ana** on 2',
  ]);
});

test('a result leaves the secret to Verify', () => expect(renderResult(TOLD).text).not.toContain(SECRET));

test('above a chart, a large field is left to a button', () => {
  const won = gameAfter([6], { board: TINY, names: Array.from({ length: 12 }, (_, seat) => `Player ${seat}`) });
  const events = won.recent.entries.map(({ event }) => event);
  const message = renderResult({ ...won, story: computeStory(won.game.setup, events) });
  expect(linesOf(message).length).toBeLessThanOrEqual(9);
  expect(Object.keys(buttonsOf(message))).toEqual(['Rematch', 'Replay', 'Standings', 'Verify', 'Log']);
});

test('a result that has a story tells it and charts it', () => {
  expect(renderResult(TOLD)).toMatchObject({
    text: expect.stringContaining(describeStory(WON, TOLD.story).join('\n')),
    pictures: [{ kind: 'story' }],
  });
});

test.each([
  ['with its story', TOLD, ['Rematch', 'Replay', 'Verify', 'Log']],
  ['without its story', WON, ['Rematch', 'Replay', 'Story', 'Verify', 'Log']],
  ['without a roll', gameAfter([end('stopped')]), ['Rematch', 'Verify', 'Log']],
])('the buttons of a result %s', (_, result, labels) => {
  expect(Object.keys(buttonsOf(renderResult(result)))).toEqual(labels);
});

test.each([
  ['idle', 'The lobby closed because nobody started the game. `/snl new` opens another.'],
  ['stopped', 'The lobby is closed. `/snl new` opens another.'],
])('a lobby that ends as %s has one line and no buttons', (how, text) => {
  expect(renderResult(lobbyAfter([end(how)]))).toEqual({ text });
});

test('a result that is looked up later is private, and pings nobody', () => {
  expect(renderPastResult(WON)).toMatchObject({ private: true, pings: [] });
});
