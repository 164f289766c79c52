import { expect, test } from 'vitest';
import { renderEventSuggestions } from '../../../src/views/events/replies.js';
import { renderRefusal } from '../../../src/views/refusals.js';

const game = {
  id: '7',
  kind: 'race',
  setup: { board: {}, mode: { kind: 'race' } },
  options: { event: { title: 'Winter' } },
};
const events = [
  { id: '7', title: 'Winter', channelId: '8', createdAt: Date.UTC(2027, 0, 4, 12), endedAt: null },
  { id: '6', title: 'Winter', channelId: '9', createdAt: Date.UTC(2026, 0, 4, 12), endedAt: 1 },
];
const excerpt = { entries: [{ event: { type: 'rejected', seat: 0 } }], holders: new Map([[0, { name: 'Red' }]]) };
const team = { seat: 0, holder: { name: 'Red' }, task: 'submitted' };

test.each([
  ['event-ended', { title: 'Winter' }, /This event has ended: \*\*Winter\*\*\. Nothing was changed/],
  ['which-event', { events }, /`event` option.*\n- \*\*Winter\*\* in <#8>\n- \*\*Winter\*\* in <#9>, ended$/],
  ['unknown-event', { name: 'Wnter' }, /No event here is called “Wnter”/],
  ['cannot-undo', { game, excerpt }, /Nothing was undone.*\n> Proof from .*Red.* was rejected/],
  ['confirm-leave', { game }, /Leave Winter\?.*\nYou cannot join again/],
  ['unclear-time', { text: '3/4', readings: ['2027-03-04', '2027-04-03'], zone: 'UTC' }, /`2027-03-04`, `2027-04-03`$/],
  ['bad-time', { text: 'friday', example: '2027-01-11 18:00' }, /“friday” will not do.*such as `2027-01-11 18:00`/],
  ['bad-zone', { text: 'IST' }, /“IST” is no time zone/],
  ['ends-too-soon', {}, /after the start/],
  ['removed', {}, /You are out of this event/],
  ['finished', {}, /already reached the finish/],
  ['not-yet', { until: 5000 }, /Not yet.*<t:5:R>/],
  ['off-board', { most: 99 }, /up to 99/],
  ['whom', {}, /`member` option/],
  ['race-elsewhere', { channelIds: ['8'] }, /^(?!.*snl new).*Do that in <#8>/],
  ['not-a-race', { title: 'Winter' }, /only for a race, which \*\*Winter\*\* is not/],
  ['unknown-team', { teams: ['Red', 'Blue'] }, /one of: Red, Blue\./],
  ['too-many-teams', {}, /1 to 12 teams, counting any that was removed/],
  ['confirm-new-team', { game, name: 'Blue', teams: ['Red'], returnsTo: 7 }, /was removed\. Bring it back.* on 7,/],
  ['confirm-new-team', { game, name: 'Bleu', teams: ['Red', 'Blue'] }, /no team called “Bleu”.*Red, Blue\.\nAdd it/],
  ['confirm-team-removal', { game, team, members: 2 }, /Remove .*Red[\s\S]*2 members[\s\S]*proof is withdrawn/],
])('%s', (refused, parameters, words) => {
  expect(renderRefusal({ refused, ...parameters }).text).toMatch(words);
});

test('suggestions tell events of one title apart', () => {
  expect(renderEventSuggestions(events)).toEqual([
    { value: '7', name: 'Winter · open · created 2027-01-04 12:00 UTC' },
    { value: '6', name: 'Winter · ended · created 2026-01-04 12:00 UTC' },
  ]);
});
