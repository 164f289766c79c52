import { expect, test } from 'vitest';
import { startRig } from '../support/discord.js';
import { createEvent, press, startRace } from '../support/events.js';
import { labelsOf, onTurn, playOut, resultsIn, textOf } from '../support/playing.js';

const NOT_FOR_READING_ALOUD = /\p{Extended_Pictographic}|[→←⇄]/u;

test('the key is private, has the whole board, and leads to the game in words', async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana, rig.ben], { board: 'odyssey' });
  const key = (await rig.cy.click(board, 'Key')).message;
  expect([key.onlyFor, labelsOf(key)]).toEqual([rig.cy.user.id, ['As text', 'Token']]);
  expect(textOf(key)).toMatch(/Ladders:\*\* 5 to 37, .* 221 to 242\./);
  const words = (await rig.cy.click(key, 'As text')).message;
  expect([words.onlyFor, labelsOf(words)]).toEqual([rig.cy.user.id, ['Refresh', 'Key']]);
  expect(textOf(words)).toContain('**Ana** is at the start.');
});

test('/snl board text:true is for the member alone', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana, rig.ben]);
  await rig.ana.command('snl roll');
  const { message } = await rig.cy.command('snl board', { text: true });
  expect(message.onlyFor).toBe(rig.cy.user.id);
  expect(textOf(message)).toMatch(/\*\*Ana\*\* rolled \*\*\d\*\*: from 0 to \d/);
});

test("with text as the server's style, a game has no arrow or emoji from its lobby to its result", async () => {
  const rig = await startRig();
  const { ana, ben, mo, channel } = rig;
  await mo.command('snl-mod settings', { style: 'text' });
  const seen = [];
  await playOut(await rig.begin([ana, ben], { board: 'carnival', rules: 'party' }), [ana, ben], (visitor, board) => {
    seen.push(textOf(board));
    return visitor.click(board, 'Roll');
  });
  await rig.pass(1000);
  await ana.click(resultsIn(channel)[0], 'Log');
  expect([...seen, ...channel.messages.map(textOf)].filter((text) => NOT_FOR_READING_ALOUD.test(text))).toEqual([]);
});

test('a token that is picked in the lobby is on the board, also after a restart', async () => {
  const rig = await startRig();
  const { ana } = rig;
  const lobby = (await ana.command('snl new')).message;
  const list = (await ana.click(lobby, 'Token')).message;
  const picked = (await ana.click(list, 'token-pick', '11')).message;
  expect([picked.id, textOf(picked)]).toEqual([list.id, 'Your token is **🚀 Rocket**.']);
  await ana.command('snl start');
  await rig.restart();
  const board = (await ana.command('snl roll')).message;
  expect(onTurn(board)).toBe(ana.user.id);
  expect(textOf(board)).toMatch(/◽🚀|🚀◽/);
  expect(textOf(board)).not.toContain('🔴');
});

test.each([
  ['race', (rig) => startRace(rig, { style: 'text' })],
  ['marathon', async ({ mo }) => press(mo, await createEvent(mo, 'marathon', { style: 'text' }), 'start')],
])("a %s's boards in the text style have no arrow or emoji", async (_, begin) => {
  const rig = await startRig();
  await begin(rig);
  const rolled = textOf((await rig.ana.command('snl roll')).message);
  expect(rolled).toContain('from 0 to');
  expect(rolled + textOf((await rig.ana.command('snl board')).message)).not.toMatch(NOT_FOR_READING_ALOUD);
});
