import { expect, test } from 'vitest';
import { DAY } from '../../../src/app/time.js';
import { tellEvent } from '../../../src/views/play/narration.js';
import { formatPlace, getNoToken, makeVoice } from '../../../src/views/play/players.js';

const voiceIn = (kind, name) =>
  makeVoice({ setup: { board: {}, mode: { kind } }, options: {} }, new Map([[0, { name }]]), getNoToken);
const [race, marathon] = [voiceIn('race', 'Red'), voiceIn('marathon', 'Ana')];

const byMo = { actorId: '1', actorName: 'Mo', subjectId: '2', subjectName: 'Cy' };
const [MO, CY] = ['<@1> (Mo)', '<@2> (Cy)'];

const corrected = (what, undid) => ({ type: 'corrected', seat: 0, what, undid, from: 9, outcome: { position: 4 } });
const noted = (what, fields) => ({ type: 'noted', what, seat: 0, ...fields });

test.each([
  [corrected('move'), 'moved **Red** from 9 to 4'],
  [corrected('undo', 'roll'), 'undid the last roll of **Red**, who was on 9 and is now on 4'],
  [corrected('undo', 'move'), 'undid the move of **Red**, who was on 9 and is now on 4'],
  [corrected('undo', 'approval'), 'undid the approval of the proof from **Red** on 4'],
  [corrected('undo'), 'undid the last step of **Red**, who is now on 4'],
  [corrected('readmit'), 'brought **Red** back'],
  [noted('member-added'), `put ${CY} on **Red**`],
  [noted('member-removed'), `removed ${CY} from **Red**`],
  [noted('member-removed', { seat: undefined }), `removed ${CY} from the event`],
  [noted('rescheduled', { endsAt: 5000 }), 'changed the schedule, so that it ends <t:5:f>'],
  [
    noted('rescheduled', { startsAt: 5000, runsFor: DAY }),
    'changed the schedule, so that it starts <t:5:f> and ends 1 day after its start',
  ],
  [{ type: 'ended', how: 'time', winner: null }, 'ended the event'],
])('a line says who, what and why: %j', (event, deed) => {
  expect(tellEvent({ ...event, reason: 'So *there*' }, race, byMo)).toBe(`${MO} ${deed}: So \\*there\\*`);
});

test.each([
  [noted('team-set'), `${MO} set up **Red**.`],
  [noted('team-added', { name: 'Red' }), `${MO} added the team Red.`],
  [noted('team-renamed', { name: 'Red', formerName: 'Rde' }), `${MO} renamed the team Rde to Red.`],
  [noted('task-set', { square: 4 }), `${MO} edited the task on 4.`],
  [noted('review-moved'), `${MO} moved the review to another channel.`],
  [noted('end-fixed', { endsAt: 5000 }), 'It ends <t:5:f>.'],
  [noted('member-added'), `${CY} joined **Red**.`],
  [noted('member-removed'), `${CY} left **Red**.`],
  [{ type: 'approved', seat: 0 }, `Proof from **Red** was approved by ${MO}.`],
  [{ type: 'left', seat: 0, why: 'kicked' }, `**Red** was removed from the game by ${MO}.`],
  [{ type: 'paused', reason: 'Lunch' }, `The game was paused by ${MO}: Lunch`],
  [{ type: 'resumed' }, `The game was resumed by ${MO}.`],
])('a line of a race: %j', (event, line) => {
  expect(tellEvent(event, race, byMo)).toBe(line);
});

test("a marathon's runner is added or removed by name", () => {
  const lines = ['member-added', 'member-removed'].map((what) =>
    tellEvent(noted(what, { reason: 'Why' }), marathon, byMo),
  );
  expect(lines).toEqual([`${MO} added **Ana**: Why`, `${MO} removed **Ana**: Why`]);
});

test.each([
  ['whose name was not kept', { actorId: '1', actorName: null }, '<@1>'],
  ['who was forgotten', { actorId: null, actorName: null }, 'A moderator'],
])('a moderator %s', (_, people, who) => {
  expect(tellEvent(corrected('readmit'), race, people)).toBe(`${who} brought **Red** back.`);
});

test.each([
  ['left', 'left'],
  ['kicked', 'was removed'],
  ['missed', 'missed three turns'],
  [undefined, 'is out'],
])('in the standings, a player whose departure is %s %s', (departure, words) => {
  const player = { seat: 0, holder: { name: 'Ana' }, status: 'left', position: 7, departure };
  expect(formatPlace({ board: { size: 100 } }, player, 2, getNoToken)).toBe(`**2.** **Ana** ${words}`);
});
