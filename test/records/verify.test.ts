import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOARDS } from '../../src/boards/builtin.js';
import { act } from '../../src/engine/decide.js';
import { DICE } from '../../src/engine/die.js';
import { getRulesVersion, RULES_VERSION } from '../../src/engine/game.js';
import { PRESETS } from '../../src/engine/rules.js';
import { Game, verify } from '../../src/library/index.js';
import { parseRecord, splitRecords } from '../../src/records/parse.js';
import { makeRecord } from '../../src/records/record.js';
import { deriveRoll } from '../../src/records/seal.js';
import { verifyRecord } from '../../src/records/verify.js';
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

const HONEST = honestRecord();
const { moves, events, winner } = HONEST;
const listed = ({ player, from, to }) => ({ player, from, to });
const falseRoll = (number) => ({ number, claimed: other(moves[number - 1].roll), due: moves[number - 1].roll });
const falseMove = (number, change) => {
  const move = moves[number - 1];
  return { number, roll: move.roll, claimed: { ...listed(move), ...change }, due: listed(move) };
};
const started = events.findIndex(({ type }) => type === 'started');

function altered(alter) {
  const record = structuredClone(HONEST);
  alter(record);
  return record;
}

test('an honest record has its dice checked', () => {
  expect(verifyRecord(parseRecord(HONEST).record)).toEqual({ ok: true, rolls: moves.length, dice: 'checked' });
});

test('a record that states no version of the rules verifies as version 1', () => {
  const { record } = parseRecord(altered((record) => delete record.rulesVersion));
  expect([getRulesVersion(record), verifyRecord(record).ok]).toEqual([1, true]);
});

test("a new game's record states today's version of the rules, and verifies", () => {
  const record = new Game({ players: ['A', 'B'] }).toRecord();
  expect([record.rulesVersion, verify(record).ok]).toEqual([RULES_VERSION, true]);
});

test('a record from a later version of the rules is not judged', () => {
  expect(parseRecord({ ...HONEST, rulesVersion: RULES_VERSION + 1 })).toEqual({
    fault: { cause: 'later-rules', version: RULES_VERSION + 1, known: RULES_VERSION },
  });
});

test.each([
  ['roll-against-secret', (record) => Object.assign(record.moves[4], { roll: other(moves[4].roll) }), falseRoll(5)],
  ['roll-against-secret', (record) => Object.assign(rolled(record, 3), { roll: other(moves[2].roll) }), falseRoll(3)],
  [
    'roll-against-log',
    (record) => {
      record.proof.secret = null;
      record.moves[4].roll = other(moves[4].roll);
    },
    falseRoll(5),
  ],
  ['move-altered', (record) => record.moves[3].to++, falseMove(4, { to: moves[3].to + 1 })],
  ['move-altered', (record) => record.moves[3].from++, falseMove(4, { from: moves[3].from + 1 })],
  ['move-altered', (record) => Object.assign(record.moves[0], { player: 'B' }), falseMove(1, { player: 'B' })],
  ['move-altered', (record) => record.board.squares.splice(0), {}],
  ['move-against-rules', (record) => rolled(record, 6).to++, { number: 6 }],
  ['move-against-rules', (record) => record.events.pop(), { number: moves.length }],
  ['move-not-allowed', (record) => Object.assign(rolled(record, 1), { seat: 1 }), { number: 1 }],
  [
    'event-not-allowed',
    (record) => record.events.push(events[started]),
    { number: events.length + 1, type: 'started' },
  ],
  ['event-against-rules', (record) => Object.assign(record.events[1], { seat: 5 }), { number: 2, type: 'joined' }],
  ['move-missing', (record) => record.moves.pop(), { number: moves.length }],
  ['move-added', (record) => record.moves.push(moves[0]), { rolls: moves.length }],
  ['secret-altered', (record) => Object.assign(record.proof, { secret: 'cd'.repeat(32) }), {}],
  ['secret-removed', (record) => Object.assign(record.proof, { secret: null }), {}],
  ['seal-missing', (record) => Object.assign(record, { proof: null }), {}],
  ['winner-altered', (record) => Object.assign(record, { winner: winner === 'A' ? 'B' : 'A' }), { due: winner }],
  ['players-altered', (record) => record.players.push('C'), { seats: 2 }],
  [
    'end-removed',
    (record) => Object.assign(record, { events: events.slice(0, -3), moves: moves.slice(0, -1), winner: null }),
    {},
  ],
])('%s after %s', (cause, alter, parameters) => {
  const { record } = parseRecord(altered(alter));
  expect(verifyRecord(record)).toMatchObject({ ok: false, fault: { cause, ...parameters } });
});

test.each([
  ['not-an-object', 7, { parserMessage: expect.any(String) }],
  ['unknown-format', { ...HONEST, format: 'snl-record/2' }, { expected: 'snl-record/1' }],
  ['bad-field', { ...HONEST, players: ['A', 2] }, { path: ['players', '1'], parserMessage: expect.any(String) }],
  ['uncheckable-die', { ...HONEST, die: [0.5, 0.5] }, {}],
  ['faulty-board', { ...HONEST, board: { name: '', size: 1, squares: [] } }, { fault: { cause: 'size' } }],
])('a value is no record: %s', (cause, value, parameters) => {
  expect(parseRecord(value)).toMatchObject({ fault: { cause, ...parameters } });
});

test('a line that is not JSON is a fault, and the lines around it still count', () => {
  expect(splitRecords('1\n\n{\n2')).toEqual([{ value: 1 }, { fault: { cause: 'not-json', line: 3 } }, { value: 2 }]);
});

test('any value anywhere in an event gets a verdict, never a crash', () => {
  const keys = fc.constantFrom('type', 'seat', 'roll', 'to', 'steps', 'next', 'how', 'winner', 'why');
  const values = fc.oneof(
    fc.jsonValue(),
    fc.constantFrom('left', 'ended', 'missed', 'withdrew', 'corrected', 'approved'),
  );
  fc.assert(
    fc.property(fc.nat(events.length - 1), keys, values, (index, key, value) => {
      const changed = events.with(index, { ...events[index], [key]: value });
      expect(verify({ ...HONEST, events: changed }).ok).toBe(
        JSON.stringify(events[index][key]) === JSON.stringify(value),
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
