import { expect, test } from 'vitest';
import { pauseEvent } from '../../../../src/app/events/moderate.js';
import { readGame } from '../../../../src/app/play/read.js';
import { HOUR } from '../../../../src/app/time.js';
import { renderGame } from '../../../../src/views/play/game.js';
import { START } from '../../../support/app.js';
import { startMarathon } from '../../../support/community.js';

const boardFor = async (member) => renderGame(await member.does(readGame)).text;

test('the board shows crowds, the leaders and you', async () => {
  const rig = await startMarathon();
  for (const face of [6, 5, 4, 3, 3, 3, 2]) await rig.rolls(rig.member('Runner'), face);
  await rig.rolls(rig.ana, 1);
  const text = await boardFor(rig.ana);
  expect(text).toMatch(/8 players[\s\S]*📍👤👥🥉🥈🥇◽[\s\S]*biggest crowd is 3, on 3/);
  expect(text).toMatch(/\*\*5\.\*\* .* on 3\n\*\*8\.\*\* \*\*Ana\*\* on 1/);
});

test('the next roll has a time only while that lies ahead', async () => {
  const rig = await startMarathon();
  expect(renderGame(await rig.rolls(rig.ana, 1)).text).toContain(
    `Next roll for **Ana**: <t:${(START + HOUR) / 1000}:R>`,
  );
  await rig.pass(2 * HOUR);
  expect(await boardFor(rig.ana)).toContain('**Ana** can roll now.');
});

test('no next roll is promised after the end', async () => {
  const rig = await startMarathon({ ends: '30m' });
  expect(renderGame(await rig.rolls(rig.ana, 1)).text).toMatch(/ends <t:\d+:R>, before \*\*Ana\*\* could roll again/);
});

test('a roll to the finish is said to win only until someone has won', async () => {
  const rig = await startMarathon({ finishers: 2 });
  await rig.rolls(rig.ana, 6);
  expect(await boardFor(rig.ana)).toContain('**4** 🏁 wins');
  await rig.finishes(rig.ben);
  expect(await boardFor(rig.ana)).toContain('**4** 🏁 to 10');
});

test('an onlooker is invited, unless the marathon is paused', async () => {
  const rig = await startMarathon();
  expect(await boardFor(rig.ana)).toMatch(/Roll to join\.$/);
  await rig.mo.does(pauseEvent, 'pause');
  expect(await boardFor(rig.ana)).toMatch(/Paused\.\*\* A moderator can resume\.$/);
});
