import { expect, test } from 'vitest';
import { renderEndQuestion } from '../../../src/views/events/replies.js';

const game = {
  id: '7',
  kind: 'race',
  setup: { mode: { kind: 'race' } },
  channelId: '8',
  state: { rolls: 3 },
  options: { event: { title: 'Winter' } },
};
const winner = { seat: 1, holder: { name: 'Blue' } };
const ask = (act, fields) =>
  renderEndQuestion({ game, act, winner, unreviewed: 0, ends: true, finishing: [], ...fields });

test.each([
  [{ kind: 'end', how: 'time', reasonId: '9' }, /^End \*\*Winter\*\* in <#8> now\?/, 'event-end:7:time:1:9'],
  [{ kind: 'approval', submissionId: '9', credit: 1 }, /^Approving this ends \*\*Winter/, 'approve-last:9:1'],
  [{ kind: 'approval', submissionId: '9', credit: 4 }, /^Approving this ends/, 'credit-last:9:1:4'],
  [{ kind: 'task', draftId: '9' }, /^With that change to the task someone finishes/, 'task-confirm:9:1'],
  [{ kind: 'sheet', draftId: '9' }, /^With this sheet/, 'sheet-last:9:1'],
])('the question before %j names the event and the winner, and offers a way out', (act, words, id) => {
  const { text, rows } = ask(act);
  expect(text).toMatch(words);
  expect(text).toMatch(/Blue\*\* would win\.\n- This cannot be undone/);
  expect(rows).toMatchObject([[{ id, tone: 'danger' }, { id: 'cancel' }]]);
});

test('the question counts the proof that would go unreviewed', () => {
  expect(ask({ kind: 'end', how: 'time' }, { unreviewed: 2 }).text).toContain('2 proofs would never be reviewed');
});

test('a stop that nobody would win points to the ending that somebody would', () => {
  expect(ask({ kind: 'end', how: 'stopped' }, { winner: undefined }).text).toMatch(/Nobody would win.*event end/);
});

test('an end that no button can confirm offers none', () => {
  expect(ask(undefined)).toEqual({ text: expect.stringContaining('nothing was changed') });
});
