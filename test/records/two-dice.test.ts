import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOARDS } from '../../src/boards/builtin.js';
import { act } from '../../src/engine/decide.js';
import { chooseDie } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { replay, verify } from '../../src/library/index.js';
import { getFinalVerdict, processChunk } from '../../src/records/chunks.js';
import { parseRecord } from '../../src/records/parse.js';
import { makeRecord } from '../../src/records/record.js';
import { deriveDice } from '../../src/records/seal.js';
import { verifyRecord } from '../../src/records/verify.js';
import { begun } from '../support/arbitraries.js';
import { scratch } from '../support/scratch.js';

const SECRET = 'ab'.repeat(32);

/** Every other throw waits for its pick, and one player leaves with dice on the table. */
function honestRecord() {
  const die = chooseDie({ sides: 8 });
  const board = { ...BOARDS.classic, squares: [...BOARDS.classic.squares, { kind: 'stop', at: 10 }] };
  const { game, events } = begun({ board, rules: { ...PRESETS.tactics, enter: 'six', bump: 'start' }, die }, 4);
  for (let step = 1; game.state.turn !== null; step++) {
    const [seat, entropy] = [game.state.turn, String(1000 + step)];
    const dice = deriveDice(SECRET, game.state.rolls + 1, entropy, die);
    if (step % 2) events.push(...act(game, { type: 'thrown', seat, dice, entropy }));
    const pick = { type: 'roll', seat, dice, entropy, roll: Math.max(...dice) };
    events.push(...act(game, step === 5 ? { type: 'leave', seat, why: 'left' } : pick));
  }
  return JSON.parse(
    JSON.stringify(makeRecord({ ...game, id: '1', channelId: '2', secret: SECRET }, [...'ABCD'], events)),
  );
}

const HONEST = honestRecord();
const nth = (record, type, number) => record.events.filter((event) => event.type === type)[number - 1];
const other = (face) => (face % 8) + 1;

function altered(alter) {
  const record = structuredClone(HONEST);
  alter(record);
  return record;
}

const withFalseDie = (type, number, index) =>
  altered((record) => {
    const { dice } = nth(record, type, number);
    dice[index] = other(dice[index]);
  });

const { dice: SECOND_THROW } = nth(HONEST, 'rolled', 2);
const NEITHER = [1, 2, 3].find((face) => !SECOND_THROW.includes(face));
const PICKS_NEITHER = altered((record) => Object.assign(nth(record, 'rolled', 2), { roll: NEITHER }));

function verdictInParts({ moves, events, ...head }) {
  for (let after = 0, progress; ; ) {
    const isLast = after + 25 >= events.length;
    const part = processChunk(head, progress, events.slice(after, after + 25), { isLast, packed: false });
    if (isLast) return getFinalVerdict(head, part.progress);
    [after, progress] = [after + part.taken, part.progress];
  }
}

test('an honest record with every option verifies, also in parts, and replays', () => {
  const verdict = { ok: true, rolls: HONEST.moves.length, dice: 'checked' };
  expect(HONEST.events.some(({ bumped }) => bumped)).toBe(true);
  expect([verify(HONEST), verdictInParts(HONEST), replay(HONEST).winner]).toEqual([verdict, verdict, HONEST.winner]);
});

test.each([
  [withFalseDie('rolled', 2, 0), { cause: 'die-against-secret', number: 2, which: 'first', due: SECOND_THROW[0] }],
  [withFalseDie('rolled', 2, 1), { cause: 'die-against-secret', number: 2, which: 'second', due: SECOND_THROW[1] }],
  [withFalseDie('thrown', 2, 1), { cause: 'die-against-secret', number: 3, which: 'second' }],
  [withFalseDie('thrown', 3, 1), { cause: 'die-against-secret', number: 5, which: 'second' }],
  [PICKS_NEITHER, { cause: 'pick-of-neither', number: 2, claimed: NEITHER, dice: SECOND_THROW }],
  [altered((record) => delete nth(record, 'rolled', 2).dice), { cause: 'move-not-allowed', number: 2 }],
  [altered(({ events }) => delete events.find(({ bumped }) => bumped).bumped), { cause: 'move-against-rules' }],
  [altered(({ events }) => events.splice(7, 0, events[6])), { cause: 'event-not-allowed', type: 'thrown' }],
  [altered(({ rules }) => delete rules.throw), { cause: 'event-not-allowed', type: 'thrown' }],
])('alteration %# is named, whole or in parts', (record, fault) => {
  expect(verifyRecord(parseRecord(record).record)).toMatchObject({ fault });
  expect(verdictInParts(record)).toMatchObject({ fault });
});

test('a list of moves that differs from the pick in the log is false', () => {
  const record = altered(({ moves }) => Object.assign(moves[1], { roll: NEITHER }));
  expect(verifyRecord(record)).toMatchObject({ fault: { cause: 'roll-against-log', number: 2 } });
});

test('any value for the dice gets a verdict, never a crash', () => {
  const values = fc.oneof(fc.jsonValue(), fc.constantFrom({ toString: 0 }, [{ toString: 0 }, 1], '1,2', [1, 2, 3]));
  fc.assert(
    fc.property(fc.constantFrom('thrown', 'rolled'), values, (type, dice) => {
      expect(verify(altered((record) => Object.assign(nth(record, type, 1), { dice }))).ok).toBe(false);
    }),
  );
});

test("the manual's own checker handles two dice", () => {
  const [, code] = readFileSync('docs/dice.md', 'utf8').match(/```js\n([\s\S]*?)```/);
  const cwd = scratch();
  writeFileSync(join(cwd, 'check.mjs'), code);
  const check = (record) => {
    writeFileSync(join(cwd, 'record.json'), JSON.stringify(record));
    return execFileSync(process.execPath, ['check.mjs', 'record.json'], { cwd, encoding: 'utf8', stdio: 'pipe' });
  };
  expect(check(HONEST)).toContain(`${HONEST.moves.length} rolls`);
  expect(() => check(withFalseDie('rolled', 2, 1))).toThrow(/false dice in roll 2/);
  expect(() => check(withFalseDie('thrown', 3, 1))).toThrow(/false dice in roll 5/);
  expect(() => check(PICKS_NEITHER)).toThrow(/false roll 2/);
});
