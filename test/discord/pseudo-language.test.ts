import { expect, test, vi } from 'vitest';
import { PayloadBuilder } from '../../src/discord/delivery/attachments.js';
import { addPseudoLanguage, PSEUDO } from '../support/catalogues.js';
import { startRig } from '../support/discord.js';
import { startTour, TOURS } from '../support/tour.js';

// In the pseudo-language no message has an ASCII letter, and the tour types none. So any that is shown was missed.

const READ = ['content', 'description', 'label', 'placeholder', 'title', 'alt', 'labels', 'fallbackTitle', 'count'];

/** Commands and the like, Discord's markup, links, seals, and the names of the built-in boards. */
const NOT_WORDS = /```.*?```|`[^`]*`|<[^\s<>]+>|https:\S+|\b(Classic|Sprint|Odyssey|Carnival|Crossroads|UTC)\b/gs;

function textsIn(value, isRead = false) {
  if (typeof value === 'string') return isRead ? [value] : [];
  if (!value || typeof value !== 'object' || ArrayBuffer.isView(value)) return [];
  return Object.entries(value).flatMap(([key, part]) => textsIn(part, isRead || READ.includes(key)));
}

const outsideCatalogue = (texts) => [
  ...new Set(
    texts
      .flatMap((text) => text.replace(NOT_WORDS, '').split('\n'))
      .filter((line) => /[a-z]/i.test(line.replace(/\{\w+\}/g, ''))),
  ),
];

async function shownIn(locale, tour) {
  const built = vi.spyOn(PayloadBuilder.prototype, 'build');
  const rig = await startRig();
  addPseudoLanguage();
  const before = rig.exchanges.length;
  await startTour(rig, locale)[tour]();
  const pictures = built.mock.calls.map(([, message]) => message.pictures);
  return textsIn([rig.exchanges.slice(before).map(({ body }) => body), pictures]);
}

test.each(TOURS)('all that is shown in %s comes from the catalogue', async (tour) => {
  const texts = await shownIn(PSEUDO, tour);
  expect(texts.length).toBeGreaterThan(30);
  expect(outsideCatalogue(texts)).toEqual([]);
});

test('the search finds English', async () => {
  expect(outsideCatalogue(await shownIn('en-US', 'the daily')).length).toBeGreaterThan(10);
});
