import { PermissionFlagsBits as Permission } from 'discord.js';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { PayloadBuilder } from '../../src/discord/delivery/attachments.js';
import { dropPictures } from '../../src/views/notices.js';
import { FINISH } from '../../src/views/play/grid.js';
import { makeAltText, toPictureTokens } from '../../src/views/play/pictures.js';
import { Busy } from '../../src/workers/queue.js';
import { startRig } from '../support/discord.js';
import { labelsOf, playOut, resultsIn } from '../support/playing.js';
import { PLAIN, SHORT } from '../support/turns.js';

const PICTURED = { ...PLAIN, style: 'picture' };

const imageIn = ({ sim }, message) => sharp(sim.cdn.read(message.attachments[0].id).data);

test('in picture style a roll replaces the picture with a small one that has alt text', async () => {
  const rig = await startRig();
  const { message } = await rig.ana.click(await rig.begin([rig.ana, rig.ben], PICTURED), 'Roll');
  const { setup, players } = await rig.game();
  expect(message.attachments).toMatchObject([{ description: makeAltText(setup.board, toPictureTokens(players)) }]);
  expect(message.attachments[0].size).toBeLessThan(250_000);
});

test('a picture shows an avatar, even beside one that is broken', async () => {
  const rig = await startRig();
  const avatar = await sharp({ create: { width: 64, height: 64, channels: 3, background: '#f0f' } })
    .png()
    .toBuffer();
  const players = [rig.member('Pink', { avatar }), rig.member('Broken', { avatar: Buffer.from('no picture') })];
  const { message } = await players[0].click(await rig.begin(players, PICTURED), 'Roll');
  const pixels = await imageIn(rig, message).raw().toBuffer();
  const pink = pixels.filter((red, at) => at % 3 === 0 && red > 235 && pixels[at + 1] < 30 && pixels[at + 2] > 235);
  expect(pink.length).toBeGreaterThan(500);
});

describe('without permission to attach files', () => {
  async function startUnpermitted() {
    const rig = await startRig();
    rig.channel.permissions &= ~Permission.AttachFiles;
    return { ...rig, board: await rig.begin([rig.ana, rig.ben], { ...PICTURED, ...SHORT }) };
  }

  test('the board has the grid, and says why', async () => {
    const { board } = await startUnpermitted();
    expect(board).toMatchObject({ attachments: [], content: expect.stringContaining(FINISH) });
    expect(board.content).toContain(dropPictures({ text: '' }, 0).text);
  });

  test('the result comes with its story and no chart, and Discord refuses no request', async () => {
    const { ana, ben, board, bot, channel, exchanges } = await startUnpermitted();
    await playOut(board, [ana, ben]);
    await bot.catchUp();
    expect(resultsIn(channel)).toMatchObject([{ attachments: [] }]);
    expect(labelsOf(resultsIn(channel)[0])).not.toContain('Story');
    expect(exchanges.filter(({ status }) => status === 403)).toEqual([]);
  });
});

test('when drawing fails, that is logged and the text goes out alone', async () => {
  const errors = [];
  const payloads = new PayloadBuilder({ error: (_, message) => errors.push(message) }, () =>
    Promise.reject(new Error('out of ink')),
  );
  const message = { text: 'short', textAlone: () => 'grid', pictures: [{ kind: 'heat' }] };
  const { body, files } = await payloads.build({}, message, 1e6);
  expect([body.content, files, errors.length]).toEqual([dropPictures(message, 1e6).text, [], 1]);
});

test('when the painter is busy, the text goes out alone and says so, and nothing is logged', async () => {
  const errors = [];
  const payloads = new PayloadBuilder({ error: (_, message) => errors.push(message) }, () =>
    Promise.reject(new Busy()),
  );
  const { body } = await payloads.build(
    {},
    { text: 'short', textAlone: () => 'grid', pictures: [{ kind: 'heat' }] },
    1e6,
  );
  expect([body.content, errors]).toEqual([expect.stringMatching(/^grid\n.*busy/), []]);
});

describe('after a win', () => {
  async function startWon() {
    const rig = await startRig();
    const board = await playOut(await rig.begin([rig.ana, rig.ben], SHORT), [rig.ana, rig.ben]);
    await rig.bot.catchUp();
    return { ...rig, board, result: resultsIn(rig.channel)[0] };
  }

  test('the result has a chart with alt text', async () => {
    const { result } = await startWon();
    expect(result.attachments).toMatchObject([{ filename: 'story.jpg', description: expect.stringContaining('Ana') }]);
  });

  test('Picture draws the last board', async () => {
    const rig = await startWon();
    const { message } = await rig.cy.click(rig.board, 'Picture');
    expect((await imageIn(rig, message).metadata()).width).toBe(1000);
  });

  test('Replay has a frame for the start and for each roll', async () => {
    const rig = await startWon();
    const { message } = await rig.cy.click(rig.result, 'Replay');
    const pages = (await rig.record()).moves.length + 1;
    expect(await imageIn(rig, message).metadata()).toMatchObject({ format: 'gif', pages });
  });
});

test("a moderator's preview has the board, a chart of length and a heat map", async () => {
  const { message } = await (await startRig()).mo.command('snl-mod board show', { board: 'carnival' });
  expect(message.attachments.map(({ filename, description }) => description && filename)).toEqual([
    'board.jpg',
    'lengths.jpg',
    'heat.jpg',
  ]);
});
