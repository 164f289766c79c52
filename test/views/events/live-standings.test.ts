import { expect, test } from 'vitest';
import { renderLiveStandings } from '../../../src/views/events/announcements.js';

test.each([
  ['playing', /^### Winter: live standings\n.*Ana.* on 4\n-# 60 taking part, 61 rolls\. .*keeps itself up to date/],
  ['over', /^### Winter: final standings\n.*Ana.* on 4\n-# 60 taking part, 61 rolls$/],
])('the standings of an event that is %s', (phase, words) => {
  const game = {
    id: '7',
    kind: 'marathon',
    setup: { mode: { kind: 'marathon' }, die: [1, 1], board: { size: 10 } },
    state: { phase, rolls: 61 },
    options: { event: { title: 'Winter' } },
  };
  const items = [{ seat: 0, holder: { name: 'Ana' }, status: 'playing', position: 4 }];
  expect(renderLiveStandings({ game, items, first: 1, total: 60 }).text).toMatch(words);
});
