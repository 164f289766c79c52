import fc from 'fast-check';
import { expect, test } from 'vitest';
import { payloadOf } from '../../src/discord/outgoing.js';
import { act } from '../../src/engine/decide.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { checkMessage } from '../../src/simulator/limits.js';
import { tableMessage } from '../../src/views/modes/turns/board.js';
import { lobbyMessage } from '../../src/views/modes/turns/lobby.js';
import { logMessage } from '../../src/views/play/log.js';
import { resultMessage } from '../../src/views/play/result.js';
import { countEmoji } from '../../src/views/text.js';
import { anyBoard, anyCourse, begun, throwDie } from '../support/arbitraries.js';
import { seeded } from '../support/random.js';

const anyText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 120, size: 'max' }),
  fc.constantFrom('*', '@', '👨‍👩‍👧‍👦', '🇺🇦', '\n', '_😀').map((unit) => unit.repeat(120)),
);

/** Nearly every square is special, and the ladders chain. */
const crowded = {
  name: 'Crowded',
  size: 1000,
  squares: Array.from({ length: 990 }, (_, index) =>
    index % 9 === 8 ? { kind: 'freeze', at: index + 1, turns: 100 } : { kind: 'ladder', at: index + 1, to: index + 2 },
  ),
};

test('no board, table or name breaks a limit of Discord', () => {
  const courses = fc.oneof(
    anyCourse(anyBoard(1000, 150)),
    anyCourse(anyBoard(100, 150)),
    fc.constant({ board: crowded, rules: PRESETS.party, die: DICE.lucky }),
  );
  const tables = fc.oneof(
    fc.array(anyText, { minLength: 1, maxLength: 12 }),
    anyText.map((name) => new Array(12).fill(name)),
  );
  fc.assert(
    fc.property(courses, tables, anyText, fc.nat(80), fc.nat(60), (course, names, text, rolls, fresh) => {
      const notes = Object.fromEntries(Array.from({ length: course.board.size }, (_, index) => [index + 1, text]));
      const { game, events, roll } = begun({ ...course, board: { ...course.board, name: text, notes } }, names.length);
      const random = seeded(rolls);
      while (game.state.turn !== null && game.state.rolls < rolls) roll(throwDie(course.die, random));
      const id = '9'.repeat(20);
      const holders = new Map(names.map((name, seat) => [seat, { kind: 'member', userId: id, name }]));
      const visible = { ...game, id, holders, hostId: id, dueAt: 2e12, options: { clock: 90_061_000, style: 'emoji' } };
      const entries = events.map((event) => ({ event }));
      const snapshot = {
        game: visible,
        proof: () => ({ hash: 'f'.repeat(64), secret: 'f'.repeat(64) }),
        recent: entries.slice(-4 - fresh),
        fresh,
      };
      const messages = [
        lobbyMessage(snapshot),
        tableMessage(snapshot),
        logMessage({ game: visible, items: entries.slice(-12), page: 2, pages: 3 }),
      ];
      act(game, { type: 'end', how: 'stopped' });
      for (const message of [...messages, resultMessage(snapshot)]) {
        checkMessage(payloadOf(message, []).body);
        expect(countEmoji(message.text)).toBeLessThanOrEqual(200);
        expect(message.text.isWellFormed()).toBe(true);
      }
    }),
    { numRuns: 150 },
  );
});
