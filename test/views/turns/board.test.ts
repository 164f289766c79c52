import { expect, test } from 'vitest';
import { DICE } from '../../../src/engine/die.js';
import { renderTurnsBoard } from '../../../src/views/turns/board.js';
import { buttonsOf, gameAfter, linesOf, TINY } from '../../support/turn-snapshots.js';

const PAUSE = { type: 'pause' };
const boardAfter = (steps, choices) => renderTurnsBoard(gameAfter(steps, choices));

test.each([
  ['**Sprint** · plain rules', [], {}],
  ['**Sprint** · plain rules · ⚠️ crooked die', [], { die: DICE.lucky }],
  ['🔴 **Ana** on 2 · 🔷 **Ben** on 0', [2], {}],
  ['🔴 **Ana** rolled **3**: 0 → 3 🪜 15. Sky high!', [3], {}],
  ['A 3 meets a ladder and ends on 15.', [], { style: 'text' }],
  ['🔴 **Ana** on 2 👥 · 🔷 **Ben** on 2 👥', [2, 2], {}],
  ['🔴 **Ana** on 6 🏁 · 🔷 **Ben** on 0', [6], { board: TINY }],
  ['🔴 **Ana** on 2, frozen for 3 turns', [2], { board: { ...TINY, squares: [{ kind: 'freeze', at: 2, turns: 3 }] } }],
  ['**Your turn,** 🔷 <@2> (Ben).', [2], { dueAt: 30_000 }],
  ['**Your turn,** 🔴 <@1> (Ana). Time runs out <t:30:R>.', [], { clock: 30_000, dueAt: 30_000 }],
  ['**Paused.** The host can resume; then 🔴 <@1> (Ana) rolls.', [PAUSE], {}],
  ['Ahead: **3** 🪜 to 15', [], {}],
  ['` 1→` ◽🔴🪜◽◽◽🪜◽◽◽', [2], {}],
])('a board says: %s', (line, steps, choices) => {
  expect(linesOf(boardAfter(steps, choices))).toContain(line);
});

test("a board tells the recent moves in order, a computer player's too", () => {
  expect(boardAfter([1, 2], { names: ['Ana', 'Bot 1'] }).text).toContain(
    '🔴 **Ana** rolled **1**: 0 → 1.\n🔷 **Bot 1** rolled **2**: 0 → 2.',
  );
});

test('a board mentions only whoever is next, and pings nobody', () => {
  const { text, pings } = boardAfter([1], { names: ['Ana', 'Ben', '<@1> (Ana)'] });
  expect([text.match(/<@\d+>/g), pings]).toEqual([['<@2>'], undefined]);
});

test.each([
  ['@everyone', '**@\u200beveryone**'],
  ['**x**', String.raw`**\*\*x\*\***`],
  ['<@12345678>', '**\\<@\u200b12345678>**'],
])('the name %s formats nothing', (name, shown) => {
  expect(boardAfter([], { names: [name] }).text).toContain(shown);
});

test.each([
  ['running', [1], { Roll: 'roll:7:1', Picture: 'picture:7', Log: 'log:7:5', Odds: 'odds:7' }],
  ['paused', [PAUSE], { Resume: 'resume:7', Picture: 'picture:7', Log: 'log:7:5', Odds: 'odds:7' }],
  ['won', [6], { Picture: 'picture:7', Log: 'log:7:7' }],
])('the buttons of a %s game', (_, steps, buttons) => {
  expect(buttonsOf(boardAfter(steps, { board: TINY }))).toEqual({
    ...('Odds' in buttons && { Autoplay: 'autoplay:7:1' }),
    ...buttons,
    Key: 'key:7',
  });
});

test('in picture style a picture takes the place of the grid, which is kept in reserve', () => {
  const { text, pictures, textAlone } = boardAfter([2], { style: 'picture' });
  expect(text).not.toContain('◽');
  expect(pictures).toMatchObject([{ kind: 'board' }]);
  expect(textAlone()).toBe(boardAfter([2]).text);
});

test("the picture's alt text has the players and the special squares", () => {
  const [{ alt }] = boardAfter([2], { style: 'picture' }).pictures;
  expect(alt).toBe(
    'The board Sprint, 30 squares. Ana is on 2. Ben is on 0. Ladders: 3 to 15, 7 to 19, 16 to 27. Snakes: 17 to 5, 23 to 10, 26 to 14.',
  );
});
