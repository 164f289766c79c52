import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOARDS } from '../../src/boards/builtin.js';
import { act } from '../../src/engine/decide.js';
import { DICE } from '../../src/engine/die.js';
import { PRESETS } from '../../src/engine/rules.js';
import { verify } from '../../src/library/index.js';
import { makeRecord } from '../../src/records/record.js';
import { deriveRoll } from '../../src/records/seal.js';
import { begun } from '../support/arbitraries.js';
import { scratch } from '../support/scratch.js';

const SECRET = 'ab'.repeat(32);

function honestRecord(die = DICE.standard) {
  const { game, events } = begun({ board: BOARDS.classic, rules: PRESETS.classic, die }, 2);
  for (let number = 1; game.state.turn !== null; number++) {
    const entropy = String(1000 + number);
    events.push(
      ...act(game, { type: 'roll', seat: game.state.turn, entropy, roll: deriveRoll(SECRET, number, entropy, die) }),
    );
  }
  return JSON.parse(
    JSON.stringify(makeRecord({ ...game, id: '1', channelId: '2', secret: SECRET }, ['A', 'B'], events)),
  );
}

const rolled = (record, number) => record.events.filter(({ type }) => type === 'rolled')[number - 1];
const other = (roll) => (roll % 6) + 1;

test.each([
  [/^Roll 5 was altered/, (record) => Object.assign(record.moves[4], { roll: other(record.moves[4].roll) })],
  [/^Roll 3 was altered/, (record) => Object.assign(rolled(record, 3), { roll: other(rolled(record, 3).roll) })],
  [/^Move 4 was altered/, (record) => record.moves[3].to++],
  [/^Move 4 was altered/, (record) => record.moves[3].from++],
  [/^Move 1 was altered/, (record) => Object.assign(record.moves[0], { player: 'B' })],
  [/^Move 6 was altered/, (record) => rolled(record, 6).to++],
  [/^Move 1 was altered/, (record) => Object.assign(rolled(record, 1), { seat: 1 })],
  [/^Move \d+ is missing/, (record) => record.moves.pop()],
  [/^Move \d+ was added/, (record) => record.moves.push(record.moves[0])],
  [/^Move \d+ was altered/, (record) => record.events.pop()],
  [/^Move \d+ was altered/, (record) => record.board.squares.splice(0)],
  [/^The secret was altered/, (record) => Object.assign(record.proof, { secret: 'cd'.repeat(32) })],
  [/^The secret was removed/, (record) => Object.assign(record.proof, { secret: null })],
  [/^The proof is missing/, (record) => Object.assign(record, { proof: null })],
  [/^The winner was altered/, (record) => Object.assign(record, { winner: record.winner === 'A' ? 'B' : 'A' })],
  [/^The players were altered/, (record) => record.players.push('C')],
  [
    /^The end of the log was removed/,
    (record) =>
      Object.assign(record, { events: record.events.slice(0, -3), moves: record.moves.slice(0, -1), winner: null }),
  ],
  [/later format/, (record) => Object.assign(record, { format: 'snl-record/2' })],
])('%s after %s', (problem, alter) => {
  const record = honestRecord();
  expect(verify(record)).toMatchObject({ ok: true, dice: 'checked' });
  alter(record);
  expect(verify(record)).toEqual({ ok: false, problem: expect.stringMatching(problem) });
});

test('any value anywhere in an event gets a verdict, never a crash', () => {
  const honest = honestRecord();
  const keys = fc.constantFrom('type', 'seat', 'roll', 'to', 'steps', 'next', 'how', 'winner', 'why');
  const values = fc.oneof(
    fc.jsonValue(),
    fc.constantFrom('left', 'ended', 'missed', 'withdrew', 'corrected', 'approved'),
  );
  fc.assert(
    fc.property(fc.nat(honest.events.length - 1), keys, values, (index, key, value) => {
      const events = honest.events.with(index, { ...honest.events[index], [key]: value });
      expect(verify({ ...honest, events }).ok).toBe(
        JSON.stringify(honest.events[index][key]) === JSON.stringify(value),
      );
    }),
    { numRuns: 500 },
  );
});

test("the manual's own checker accepts an honest record and names a false roll", () => {
  const [, code] = readFileSync('docs/dice.md', 'utf8').match(/```js\n([\s\S]*?)```/);
  const folder = scratch();
  writeFileSync(join(folder, 'check.mjs'), code);
  const check = (record) => {
    writeFileSync(join(folder, 'record.json'), JSON.stringify(record));
    return execFileSync(process.execPath, ['check.mjs', 'record.json'], {
      cwd: folder,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  };
  const record = honestRecord(DICE.lucky);
  expect(check(record)).toContain(`${record.moves.length} rolls`);
  rolled(record, 7).roll = other(rolled(record, 7).roll);
  expect(() => check(record)).toThrow(/roll 7/);
});
