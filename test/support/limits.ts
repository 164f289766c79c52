import fc from 'fast-check';
import { expect } from 'vitest';
import { toModal, toPayload } from '../../src/discord/delivery/payload.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { checkMessage, checkModal } from '../../src/simulator/limits.js';
import { countEmoji } from '../../src/views/layout.js';
import { MAX_EMOJI } from '../../src/views/message.js';
import { dropFiles, dropPictures } from '../../src/views/notices.js';
import { anyBoard, anyCourse } from './arbitraries.js';

// The worst that a view can be handed, and the check that what it makes still fits Discord.

/** As long as one of Discord's ids can be. */
export const LONG_ID = '9'.repeat(20);

/** Up to `length` characters of any kind, or just that many of one that is costly to escape or to draw. */
export const hostileText = (length = 120) =>
  fc.oneof(
    fc.string({ unit: 'binary', maxLength: length, size: 'max' }),
    fc.constantFrom('*', '@', '👨‍👩‍👧‍👦', '🇺🇦', '\n', '_😀').map((unit) => unit.repeat(length)),
  );

/** Up to `most` names, or just that many which are all alike. */
export const hostileNames = (most = 12) =>
  fc.oneof(
    fc.array(hostileText(), { minLength: 1, maxLength: most }),
    hostileText().map((name) => new Array(most).fill(name)),
  );

/** Nearly every square is special, and the ladders chain. */
const CROWDED = {
  name: 'Crowded',
  size: 1000,
  squares: Array.from({ length: 990 }, (_, index) =>
    index % 9 === 8 ? { kind: 'freeze', at: index + 1, turns: 100 } : { kind: 'ladder', at: index + 1, to: index + 2 },
  ),
};

/** A course that can be played, with hostile text as its board's name and as a note on every square. */
export const hostileCourse = fc
  .tuple(
    fc.oneof(
      anyCourse(anyBoard(1000, 150)),
      anyCourse(anyBoard(100, 150)),
      fc.constant({ board: CROWDED, rules: PRESETS['power-ups'], die: DICE.lucky }),
      fc.constant({ board: CROWDED, rules: PRESETS.party, die: DICE.lucky }),
    ),
    hostileText(),
  )
  .map(([course, text]) => {
    const notes = Object.fromEntries(Array.from({ length: course.board.size }, (_, index) => [index + 1, text]));
    return { ...course, board: { ...course.board, name: text, notes } };
  });

/** Checks a form, or a message both with what it attaches and as it reads where nothing can be attached. */
export function expectWithinLimits(shown) {
  if ('fields' in shown) {
    expect(() => checkModal(toModal(shown))).not.toThrow();
    return;
  }
  const files = Array.isArray(shown.files) ? shown.files : [];
  const pictures = (shown.pictures ?? []).map(({ kind, alt }) => ({ name: kind, alt }));
  expectSendable(shown, [...files, ...pictures]);
  if (files.length > 0) expectSendable(dropFiles(shown, 0), []);
  if (pictures.length > 0) expectSendable(dropPictures(shown, 0), files);
}

function expectSendable(message, uploads) {
  expect(() => checkMessage(toPayload(message, uploads).body)).not.toThrow();
  expect(countEmoji(message.text + (message.closing ?? ''))).toBeLessThanOrEqual(MAX_EMOJI);
  expect([message.text, ...uploads.map(({ alt = '' }) => alt)].filter((text) => !text.isWellFormed())).toEqual([]);
}

/** The most that a preview can say about how a file was read, with `text` in every heading and cell. */
export const widestReading = (text) => ({
  remarks: Array.from({ length: 50 }, (_, index) => ({ cause: 'row-left-out', line: index + 1, text })),
  columns: Array.from({ length: 100 }, (_, index) => ({
    index,
    heading: text,
    sample: text,
    ...(index % 2 ? { use: 'text' } : { use: 'ignore', suggestion: 'note' }),
  })),
  sheets: { names: Array(25).fill(text), chosen: 24 },
  hasChoices: true,
});
