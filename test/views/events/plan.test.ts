import { expect, test } from 'vitest';
import { DAY } from '../../../src/app/time.js';
import { renderPlan } from '../../../src/views/events/plan.js';
import { START } from '../../support/app.js';
import { questWithout, startServer } from '../../support/community.js';

const previewOf = async (kind, choice, options) => renderPlan(await (await startServer(options)).plan(kind, choice));

test.each([
  ['marathon', { title: 'Winter' }, /Preview: Winter, on Quest/],
  ['marathon', { cooldown: '6h', players: 25 }, /every 6 hours[\s\S]*with 25 players .* about \d+ hours/],
  ['marathon', { cooldown: undefined, zone: 'tokyo' }, /once a day, from midnight in Asia\/Tokyo/],
  ['marathon', { ends: '7d' }, /when a moderator presses[\s\S]*or 7 days after its start/],
  ['marathon', { starts: '1d', ends: '7d' }, new RegExp(`or <t:${(START + 8 * DAY) / 1000}:f>`)],
  ['marathon', { finishers: 5 }, /when 5 reach square 10, of whom the first wins/],
  ['race', { finishers: 5 }, /when 2 reach square 10/],
  ['race', { teams: 'A, B, C' }, /with 3 teams .* about [12]\.\d tasks\.\n/],
  ['race', { board: 'Classic' }, /This board has no tasks/],
])('the preview of a %s with %j', async (kind, choice, words) => {
  expect((await previewOf(kind, choice)).text).toMatch(words);
});

test('a preview names the squares that have no task', async () => {
  expect((await previewOf('race', {}, { design: questWithout(3, 4) })).text).toMatch(/no task.*: 3–4\./);
});

test('a preview warns of a channel that is not allowed, and of no other', async () => {
  const plan = await (await startServer()).plan('marathon');
  const warns = (outsideAllowedChannels) =>
    /not one of the channels/.test(renderPlan({ ...plan, outsideAllowedChannels }).text);
  expect([warns(true), warns(false)]).toEqual([true, false]);
});
