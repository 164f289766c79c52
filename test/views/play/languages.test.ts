import { expect, test } from 'vitest';
import { FORMER_PLAYER } from '../../../src/app/history/erase.js';
import { BOARDS } from '../../../src/boards/builtin.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { catalogues, parseCatalogue } from '../../../src/views/catalogues.js';
import { ENGLISH_SOURCE } from '../../../src/views/english.js';
import { withLanguage } from '../../../src/views/language.js';
import { estimateHeight, estimateWidth } from '../../../src/views/layout.js';
import { MAX_MESSAGE_LENGTH } from '../../../src/views/message.js';
import { drawEmojiGrid } from '../../../src/views/play/grid.js';
import { renderKey } from '../../../src/views/play/key.js';
import { tellEvent } from '../../../src/views/play/narration.js';
import { formatBoldName, makeVoice } from '../../../src/views/play/players.js';
import { formatName } from '../../../src/views/text.js';
import { renderTurnsBoard } from '../../../src/views/turns/board.js';
import { gameAfter, linesOf } from '../../support/turn-snapshots.js';

function withCatalogue(source, view) {
  catalogues.set('nl', parseCatalogue('nl', source));
  return withLanguage('nl', view);
}

test('a translator can reorder a move and each of its steps', () => {
  const source = `
move-rolled = { $steps } met { $roll }, door { $name }!
move-step-ladder = naar { $to } omhoog`;
  const { game, recent } = gameAfter([3]);
  expect(withCatalogue(source, () => tellEvent(recent.entries.at(-1).event, makeVoice(game, recent.holders)))).toBe(
    '0 → 3, 🪜 naar 15 omhoog met **3**, door 🔴 **Ana**!',
  );
});

test("stored names are shown in the reader's language, but not a member who is called as a bot is", () => {
  const source = `
play-former-player = Oud-speler
play-bot = Robot { $number }
play-strong-bot = Sterke robot { $number }`;
  const holders = [
    { kind: 'computer', name: 'Bot 10' },
    { kind: 'computer', name: 'Strong bot 2', strong: true },
    { kind: 'member', name: 'Bot 1' },
  ];
  expect(withCatalogue(source, () => [formatName(FORMER_PLAYER), ...holders.map(formatBoldName)])).toEqual([
    'Oud-speler',
    '**Robot 10**',
    '**Sterke robot 2**',
    '**Bot 1**',
  ]);
});

test("a grid's key is not kept from another language", () => {
  const english = drawEmojiGrid(BOARDS.classic);
  expect(withCatalogue('key-kind-snake = Slangen', () => drawEmojiGrid(BOARDS.classic))).toContain('Slangen: ');
  expect(drawEmojiGrid(BOARDS.classic)).toBe(english);
});

test('the key lists fewer squares where longer words leave no room', () => {
  const squares = Array.from({ length: 200 }, (_, index) => ({ kind: 'ladder', at: 100 + index, to: 500 + index }));
  const snapshot = gameAfter([], { board: { name: 'Tall', size: 900, squares } });
  const { text } = withCatalogue('key-jump = van { $at } helemaal naar { $to }', () => renderKey(snapshot));
  expect(text.length).toBeLessThanOrEqual(MAX_MESSAGE_LENGTH);
  expect(text).toContain('These are the 120 special squares');
});

test('with longer words a board shows fewer moves, and still fits a phone', () => {
  const longer = ENGLISH_SOURCE.replace(/^(move-rolled = .+)$/gm, '$1 en dat is heel wat langer');
  const choices = { names: ['Ana', 'Ben', 'Cy', 'Di'], board: BOARDS.classic, rules: PRESETS.classic };
  const snapshot = gameAfter([2, 3, 5, 2, 3, 5, 2, 3], choices);
  const lines = withCatalogue(longer, () => linesOf(renderTurnsBoard(snapshot)));
  expect(lines.length).toBeLessThan(linesOf(renderTurnsBoard(snapshot)).length);
  expect(estimateHeight(lines)).toBeLessThanOrEqual(21);
  expect(lines.at(-3)).toContain('**Di** rolled **3**');
});

test('a mark above or below a letter takes no width', () => {
  expect(['मैंने', '⚠️'].map(estimateWidth)).toEqual([2, 2]);
});
