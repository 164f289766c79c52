import { PermissionFlagsBits as Permission } from 'discord.js';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { PayloadBuilder } from '../../src/discord/payload-builder.js';
import { startRig } from '../support/discord.js';
import { labelsOf, playOut, textOf } from '../support/playing.js';

const imageIn = ({ sim }, message) => sharp(sim.cdn.read(message.attachments[0].id).data);

test('in picture style each roll replaces the picture, which shows avatars and has alt text', async () => {
  const rig = await startRig();
  const avatar = await sharp({ create: { width: 64, height: 64, channels: 3, background: '#f0f' } })
    .png()
    .toBuffer();
  const players = [rig.member('Pink', { avatar }), rig.member('Broken', { avatar: Buffer.from('no picture') })];
  const board = await rig.begin(players, { style: 'picture', rules: 'plain' });
  const { message } = await players[0].click(board, 'Roll');
  expect(message.content).not.toContain('◽');
  expect(message.attachments).toMatchObject([
    { description: expect.stringMatching(/Pink is on \d+\. Broken is on 0\..*Snakes: 16 to 6/) },
  ]);
  expect(message.attachments[0].size).toBeLessThan(250_000);
  const pixels = await imageIn(rig, message).raw().toBuffer();
  expect(
    pixels.filter((red, at) => at % 3 === 0 && red > 235 && pixels[at + 1] < 30 && pixels[at + 2] > 235).length,
  ).toBeGreaterThan(500);
});

test('without permission to attach files the game goes on with the grid', async () => {
  const rig = await startRig();
  rig.channel.permissions &= ~Permission.AttachFiles;
  const board = await rig.begin([rig.ana, rig.ben], { style: 'picture', board: 'sprint' });
  expect(board.content).toMatch(/◽[\s\S]*lacks the Attach Files permission/);
  await playOut(board, [rig.ana, rig.ben]);
  await rig.bot.catchUp();
  expect(rig.said(/🏆[\s\S]*Luckiest/)).toHaveLength(1);
  expect(rig.exchanges.filter(({ status }) => status === 403)).toEqual([]);
});

test('when drawing fails, the text goes out alone', async () => {
  const errors = [];
  const payloads = new PayloadBuilder({ error: (_, message) => errors.push(message) }, () =>
    Promise.reject(new Error('out of ink')),
  );
  const { body, files } = await payloads.build(
    { text: 'short', textAlone: () => 'grid', pictures: [{ kind: 'heat' }] },
    1e6,
  );
  expect([body.content, files, errors.length]).toEqual(['grid\n-# No picture: it could not be made.', [], 1]);
});

test('the winner comes with the story, and the buttons give a picture and a replay', async () => {
  const rig = await startRig();
  const { ana, ben, cy } = rig;
  const last = await playOut(await rig.begin([ana, ben], { board: 'sprint', rules: 'quick' }), [ana, ben]);
  await rig.bot.catchUp();
  const [result] = rig.said(/🏆/);
  expect(textOf(result)).toMatch(/Turning point, roll \d+[\s\S]*Luckiest[\s\S]*Unluckiest/);
  expect(result.attachments[0].description).toMatch(/chance of winning.*peaked at 100/);
  expect(labelsOf(result)).toEqual(['Rematch', 'Replay', 'Verify', 'Log']);
  expect((await imageIn(rig, (await cy.click(last, 'Picture')).message).metadata()).width).toBe(1000);
  const replay = await imageIn(rig, (await cy.click(result, 'Replay')).message).metadata();
  expect(replay).toMatchObject({ format: 'gif', pages: (await rig.record()).moves.length + 1 });
});

test("a moderator's preview has the board, a chart of length and a heat map", async () => {
  const { message } = await (await startRig()).mo.command('snl-mod board show', { board: 'carnival' });
  expect(message.attachments.map(({ filename, description }) => description && filename)).toEqual([
    'board.jpg',
    'lengths.jpg',
    'heat.jpg',
  ]);
});
