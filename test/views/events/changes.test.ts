import { expect, test } from 'vitest';
import { renderEventChange, renderFinisher, renderReceipt } from '../../../src/views/events/announcements.js';

const game = {
  id: '7',
  kind: 'marathon',
  channelId: '8',
  setup: { board: {}, mode: { kind: 'marathon' } },
  options: { event: { title: 'Winter' } },
};
const excerpt = { entries: [{ event: { type: 'paused', reason: 'Lunch' } }], holders: new Map() };
const player = { seat: 0, holder: { name: 'Ana', userId: '1' } };

test('a change is told under the title of its event', () => {
  expect(renderEventChange({ game, excerpt, notices: [] }).text).toBe('**Winter**\nThe game was paused: Lunch');
});

test.each([
  [true, '**Winter** in <#8>:\nThe game was paused: Lunch'],
  [false, 'Nothing changed in **Winter** in <#8>.'],
])('a receipt names the event, and what was done if acted is %s', (acted, text) => {
  expect(renderReceipt({ game, recent: excerpt, acted })).toEqual({ text, private: true });
});

test.each([
  [{ place: 1 }, /is the first to finish \*\*Winter\*\*, and wins it\.$/],
  [{ place: 2 }, /has finished \*\*Winter\*\*, in place 2\.$/],
  [{ place: 2, closesAt: 5000 }, /it ends <t:5:R> unless more take part/],
])('a finisher with %j is named and pinged', (fields, words) => {
  expect(renderFinisher({ game, player, ...fields })).toMatchObject({
    text: expect.stringMatching(words),
    pings: ['1'],
  });
});
