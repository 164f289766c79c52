import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/engine/rules.js';
import { tellEvent } from '../../../src/views/play/narration.js';
import { makeVoice } from '../../../src/views/play/players.js';
import { gameAfter, TINY } from '../../support/turn-snapshots.js';

const leaves = (seat, why) => ({ type: 'leave', seat, why });
const THREE = { names: ['Ana', 'Ben', 'Cy'] };

test.each([
  ['The game began.', []],
  ['🔴 **Ana** rolled **2**: 0 → 2.', [2]],
  ['🔴 **Ana** rolled **3**: 0 → 3, 🪜 up a ladder to 15.', [3]],
  ['🔴 **Ana** rolled **2**: 15 → 17, 🐍 down a snake to 5.', [3, 1, 2]],
  ['🔴 **Ana** rolled **6**: 0 → 6. A 6 rolls again.', [6], { rules: PRESETS.classic }],
  ['The bot rolled **2** for 🔴 **Ana**: 0 → 2.', [{ type: 'roll', seat: 0, roll: 2, auto: true }]],
  ['🔴 **Ana** ran out of time.', [{ type: 'miss', seat: 0 }]],
  ['🔴 **Ana** missed three turns in a row and is out.', [leaves(0, 'missed')], THREE],
  ['🔷 **Ben** left the game.', [leaves(1, 'left')], THREE],
  ['The game was paused.', [{ type: 'pause' }]],
  ['The game went on.', [{ type: 'pause' }, { type: 'resume' }]],
  ['🔴 **Ana** wins!', [6], { board: TINY }],
  ['Nobody else is still playing. 🔴 **Ana** wins by default.', [leaves(1, 'left')]],
])('%s', (sentence, steps, choices) => {
  const { game, recent } = gameAfter(steps, choices);
  expect(tellEvent(recent.entries.at(-1).event, makeVoice(game, recent.holders))).toBe(sentence);
});
