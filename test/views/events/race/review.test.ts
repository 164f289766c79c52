import { expect, test } from 'vitest';
import { renderDecision, renderQueue, renderSubmission } from '../../../../src/views/events/race/proof.js';

const gameWith = (phase = 'playing', hidden = false) => ({
  id: '7',
  state: { phase },
  setup: { mode: {}, die: [1, 1] },
  channelId: '8',
  options: { event: { title: 'Winter', hidden } },
});
const submission = { id: '9', square: 4, userId: '2', reason: 'Blurry', taskTitle: 'Deed', squares: null };
const teamWith = (task) => ({ seat: 0, holder: { name: 'Red' }, status: 'playing', position: 4, task });

const viewOf = (status, type, fields) => ({
  game: gameWith(),
  submission,
  outcome: { status, entry: { event: { type }, actorId: '1', actorName: 'Mo' } },
  team: teamWith('open'),
  task: { title: 'Deed', text: 'Do it' },
  ...fields,
});

test('waiting proof shows its task, its note and its link, with the two decisions', () => {
  const sent = { ...submission, note: 'See *this*', link: 'https://example.test/@a' };
  const { text, rows } = renderSubmission(viewOf('waiting', 'submitted', { submission: sent }));
  expect(text).toMatch(
    /sent by <@2>\n-# .+ · <#\d+>\n.*Square 4: Deed.*\n> Do it\nNote: See \\\*this\\\*\nhttps:\/\/example.test\/%40a$/,
  );
  expect(rows).toMatchObject([[{ id: 'approve:9' }, { id: 'reject:9' }]]);
});

test.each([
  ['approved', 'approved', /Approved\*\* by <@1> \(Mo\)$/],
  ['rejected', 'rejected', /Rejected\*\* by <@1> \(Mo\): Blurry$/],
  ['undone', 'corrected', /approval was undone\*\* by <@1>/],
  ['withdrawn', 'waived', /Withdrawn.*removed the task/],
  ['withdrawn', 'left', /Withdrawn.*removed the team/],
  ['withdrawn', 'corrected', /Withdrawn.*corrected the team's position/],
  ['unreviewed', 'ended', /Not reviewed.*the race ended first/],
])('proof that is %s after "%s" says so, and has no buttons', (status, type, words) => {
  expect(renderSubmission(viewOf(status, type))).toMatchObject({ text: expect.stringMatching(words), rows: [] });
});

test('proof whose task has gone still says what it was for', () => {
  expect(renderSubmission(viewOf('withdrawn', 'waived', { task: undefined })).text).toContain('Square 4: Deed');
});

test('proof that is too long with its task keeps all that the team sent', () => {
  const sent = { ...submission, note: '*'.repeat(500), link: `https://a.test/${'*'.repeat(485)}` };
  const task = { title: 'Deed', text: '*'.repeat(1000), picture: `https://b.test/${'*'.repeat(285)}` };
  const { text } = renderSubmission(viewOf('waiting', 'submitted', { submission: sent, task }));
  expect(text).toMatch(/Square 4: Deed\*\*\nNote: (\\\*){500}\nhttps:\/\/a.test\/(%2A){485}$/);
});

test.each([
  ['approved', { team: teamWith('none') }, /was approved\. You can roll\.$/, ['Roll']],
  ['approved', { team: teamWith('none'), readyAt: 5000 }, /was approved\. You are frozen until <t:5:f>\.$/, ['Roll']],
  ['approved', { team: teamWith('none'), game: gameWith('paused') }, /was approved\.$/, []],
  ['approved', { team: { ...teamWith('none'), status: 'finished' } }, /was approved\.$/, []],
  ['rejected', {}, /was rejected\.\n> Blurry\nSend new proof/, ['Task']],
  ['rejected', { game: gameWith('playing', true) }, /was rejected\.\nPress \*\*Task\*\* to read why/, ['Task']],
  ['rejected', { game: gameWith('playing', true), inTeamChannel: true }, /> Blurry/, ['Task']],
  ['undone', {}, /approval was undone.*\nSend new proof/, ['Task']],
  ['withdrawn', {}, /was withdrawn, because a moderator corrected/, ['Task']],
  ['waiting', { team: teamWith('submitted') }, /is waiting for review again\.$/, []],
])('a team is told that its proof is %s, and what it can do (%#)', (status, fields, words, labels) => {
  const { text, rows, pings } = renderDecision(viewOf(status, 'corrected', fields));
  expect(text).toMatch(words);
  expect([rows.flat().map(({ label }) => label), pings]).toEqual([labels, ['2']]);
});

test.each([
  ['rejected', teamWith('none')],
  ['approved', { ...teamWith('open'), position: 9 }],
])('a late notice that proof was %s says nothing of what to do next', (status, team) => {
  const { text, rows } = renderDecision(viewOf(status, status, { team }));
  expect([text.match(/can roll|new proof/), rows]).toEqual([null, []]);
});

test.each([
  [[], /^No proof is waiting in \*\*Winter\*\*\.$/],
  [[{ submission, team: teamWith('submitted') }], /1 proof waiting.*\n.*Red\*\* on 4, sent by <@2>$/],
])('the queue says what is waiting (%#)', (waiting, words) => {
  expect(renderQueue({ game: gameWith(), waiting }).text).toMatch(words);
});

test('proof says so if its task has since been replaced', () => {
  const { text } = renderSubmission(viewOf('waiting', 'submitted', { task: { title: 'Feat' } }));
  expect(text).toMatch(/Square 4: Feat.*\n.*It was sent for “Deed”/);
});
