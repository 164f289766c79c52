import { expect, test } from 'vitest';
import { dropPictures } from '../../src/views/notices.js';

test.each([
  [0, 'grid\n-# No picture: the bot lacks the Attach Files permission here. A moderator can grant it.'],
  [1e6, 'grid\n-# No picture: it could not be made.'],
])('with room for %i bytes, a missing picture gives way to the grid and the reason', (room, text) => {
  expect(dropPictures({ text: 'short', textAlone: () => 'grid' }, room).text).toBe(text);
});
