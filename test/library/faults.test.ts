import { expect, test } from 'vitest';
import * as snl from '../../src/library/index.js';
import { recordFaultInWords } from '../../src/views/history/record-faults.js';

test('verify gives the problem of an altered record in words', () => {
  const record = new snl.Game({ players: ['A', 'B'] }).toRecord();
  const problem = recordFaultInWords({ cause: 'winner-altered', due: null });
  expect(snl.verify({ ...record, winner: 'A' })).toStrictEqual({ ok: false, problem });
});

test('verify gives the problem of a value that is no record in words', () => {
  const problem = recordFaultInWords({ cause: 'unknown-format', expected: 'snl-record/1' });
  expect(snl.verify({ format: 'snl-record/2' })).toStrictEqual({ ok: false, problem });
});
