import { expect, test } from 'vitest';
import { join } from '../../../../src/app/play/actions.js';
import { readGame } from '../../../../src/app/play/read.js';
import { renderGame } from '../../../../src/views/play/game.js';
import { DEN, startRace, startReview, startServer } from '../../../support/community.js';

const labelsOn = ({ rows }) => rows.flat().map(({ label }) => label);

test("a lobby has each team's role, members and channel, and who has just joined", async () => {
  const rig = await startServer();
  await rig.create('race');
  await rig.team({ team: 'Red', roleId: '77', channelId: DEN });
  const { text } = renderGame(await rig.cy.does(join));
  expect(text).toContain(`🔴 **Red** · <@&77> · 1 member · <#${DEN}>\n🔷 **Blue**\n`);
  expect(text).toContain(`<@${rig.cy.userId}> (Cy) joined 🔴 **Red**`);
});

test('a roll shows its task, and offers a reroll in place of a roll', async () => {
  const rig = await startRace({ rerolls: 2 });
  const message = renderGame(await rig.rolls(rig.ana, 4));
  expect(message.text).toMatch(/on 4, doing “Deed 4”[\s\S]*📋 \*\*Square 4: Deed 4\*\*\nSend proof/);
  expect(labelsOn(message)).toEqual(['Task', 'Reroll (2 left)', 'Picture', 'Teams', 'All tasks']);
});

test('a hidden task is pointed to, and not shown', async () => {
  const rig = await startRace({ hidden: true });
  const message = renderGame(await rig.rolls(rig.ana, 4));
  expect(message.text).toMatch(/on 4, on a task[\s\S]*Press \*\*Task\*\* to see it in private/);
  expect(labelsOn(message)).toEqual(['Task', 'Picture', 'Teams', 'All tasks']);
});

test('the board says what each team is waiting for', async () => {
  const rig = await startReview();
  expect(renderGame(await rig.ben.does(readGame)).text).toMatch(/on 4, waiting for review\n.* at the start, to roll/);
});
