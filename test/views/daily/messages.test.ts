import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeSettings } from '../../../src/app/server/settings.js';
import { DAY } from '../../../src/app/time.js';
import { listLanguages } from '../../../src/views/catalogues.js';
import { renderAttempt, renderShare } from '../../../src/views/daily/attempt.js';
import { renderDailyPost } from '../../../src/views/daily/post.js';
import { renderDailyRecord, renderDailyTable } from '../../../src/views/daily/results.js';
import { withLanguage } from '../../../src/views/language.js';
import { countEmoji, estimateHeight } from '../../../src/views/layout.js';
import { renderRefusal } from '../../../src/views/refusals.js';
import { startApp } from '../../support/app.js';
import { best, dawdling, playThrough, TODAY, worst } from '../../support/daily.js';
import { expectWithinLimits, hostileText } from '../../support/limits.js';

const seal = { hash: 'a'.repeat(64), secret: 'b'.repeat(64) };
const DAY_VIEW = { day: TODAY, startsAt: TODAY * DAY, endsAt: (TODAY + 1) * DAY, seal };

/** Every message of three members' attempts on four days. */
async function messagesOfPlay(style) {
  const rig = await startApp();
  await rig.mo.does(changeSettings, { style });
  const views = [];
  for (let day = 0; day < 4; day++, await rig.pass(DAY))
    for (const [member, choose] of [
      [rig.ana, best],
      [rig.ben, worst],
      [rig.cy, dawdling],
    ])
      views.push(await playThrough(rig, member, choose, (view) => views.push(view)));
  return views.map(renderAttempt);
}

test('every message of an attempt is private and fits a phone, and neither die stands out', async () => {
  for (const message of await messagesOfPlay('emoji')) {
    expectWithinLimits(message);
    expect(message.private).toBe(true);
    expect(estimateHeight(message.text.split('\n')), message.text).toBeLessThanOrEqual(19);
    for (const row of message.text.includes('Pick a die') ? message.rows : []) {
      expect(row.length).toBeLessThanOrEqual(2);
      for (const button of row)
        expect(button).toEqual({ id: expect.any(String), label: expect.stringMatching(/^\d( →|:) .{1,16}$/) });
    }
  }
});

test('in the text style an attempt has no emoji and no arrows', async () => {
  for (const message of await messagesOfPlay('text')) {
    expectWithinLimits(message);
    const all = [message.text, ...message.rows.flat().map(({ label }) => label)].join();
    expect([countEmoji(all), all.includes('→')]).toEqual([0, false]);
  }
});

test.each([
  [{ turns: 9, costs: [0, 0.4, 2], streak: 3 }, '9 turns, 1 under par 🟩🟨🟥 🔥3'],
  [{ turns: 10, costs: [0], streak: 1 }, '10 turns, on par 🟩'],
  [{ turns: null, costs: new Array(30).fill(1), streak: 0 }, `out of turns ${'🟥'.repeat(14)}…`],
])('the shared line for %j', (result, words) =>
  expect(renderShare({ ...DAY_VIEW, name: 'Ana', par: 10, ...result }).text).toBe(
    `🎲 Daily of 4 Jan · **Ana**: ${words}`,
  ),
);

test.each(listLanguages())('in %s, any names fit the table, the post and a shared line', (language) =>
  withLanguage(language, () =>
    fc.assert(
      fc.property(hostileText(), (name) => {
        const items = new Array(10).fill({ rank: 99_999, name, turns: null, own: true });
        const winners = { names: new Array(5).fill(name), count: 99_999, turns: 30, par: 8 };
        for (const message of [
          renderDailyTable({
            ...DAY_VIEW,
            members: 99_999,
            dayBefore: TODAY - 1,
            results: { items, page: 2, pages: 9999, par: 8 },
          }),
          renderDailyPost({ ...DAY_VIEW, yesterday: { ...DAY_VIEW, day: TODAY - 1, members: 99_999, winners } }),
          renderShare({ ...DAY_VIEW, name, turns: 30, par: 8, costs: new Array(30).fill(1), streak: 9999 }),
          renderDailyRecord({ ...DAY_VIEW, own: true, record: { id: 'daily-2027-01-04' } }),
        ]) {
          expectWithinLimits(message);
          expect(message.text).not.toMatch(/@[^\u200b]/);
        }
      }),
    ),
  ),
);

test.each([
  [undefined, /Yesterday\*\* nobody reached the finish/],
  [{ names: ['Ana'], count: 1, turns: 9, par: 9 }, /Ana won in 9 turns, on par\. 7 members played/],
  [{ names: ['Ana', 'Ben'], count: 4, turns: 8, par: 9 }, /Ana, Ben and 2 more won in 8 turns, 1 under par/],
])('the post tells of the winners %j', (winners, words) =>
  expect(renderDailyPost({ ...DAY_VIEW, yesterday: { ...DAY_VIEW, members: 7, winners } }).text).toMatch(words),
);

test.each([
  [{ refused: 'daily-over', day: TODAY }, /midnight UTC/],
  [{ refused: 'daily-sealed', until: 5000 }, /revealed <t:5:R>/],
  [{ refused: 'daily-share-elsewhere', channels: ['1', '2'] }, /`\/snl daily` in <#1> or <#2>/],
  [{ refused: 'daily-share-elsewhere', channels: [] }, /nowhere to share.*moderator/],
])('the refusal %j', (refusal, words) => {
  expect(renderRefusal(refusal).text).toMatch(words);
  expectWithinLimits(renderRefusal(refusal));
});
