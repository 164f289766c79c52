import { createCipheriv } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { PermissionFlagsBits as Permission, InteractionResponseType as Type } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { DAY } from '../../src/app/time.js';
import { startRig } from '../support/discord.js';
import { controlsOf, PICTURE, saveBoard, startRace } from '../support/events.js';
import { pictureOf, zipOf } from '../support/files.js';
import { textOf } from '../support/playing.js';

// Replies that are large, slow or long.

const callbacks = (rig) => rig.exchanges.filter(({ path }) => path.endsWith('/callback'));

test('a 5 MB proof opens over a 10 Mbit/s uplink, because its reply is deferred first', async () => {
  const rig = await startRig();
  const { submit, reviewer } = await startRace(rig);
  await rig.ana.command('snl roll');
  await submit(rig.ana, { picture: { name: 'big.png', data: Buffer.alloc(5e6) } });
  const queue = (await reviewer.command('snl-mod event queue')).message;
  rig.sim.uplink = 1e7 / 8;
  const { message } = await reviewer.click(queue, 'Open one', queue.components[0].components[0].options[0].value);
  expect(message).toMatchObject({ onlyFor: reviewer.user.id, attachments: [{ size: 5e6 }] });
});

test('an export that is over the upload limit comes compressed', async () => {
  const rig = await startRig();
  await startRace(rig);
  const csv = 'a line of a sheet\n'.repeat(600_000);
  vi.spyOn(rig.bot.app, 'compute').mockResolvedValue(csv);
  const { message } = await rig.mo.command('snl-mod event export');
  expect(message.attachments.map(({ filename }) => filename)).toEqual(['results.csv.gz', 'audit.csv.gz']);
  await rig.bot.catchUp();
  const { files } = rig.exchanges.findLast((exchange) => exchange.files.length === 2);
  expect(String(gunzipSync(files[0].data)) === csv).toBe(true);
});

test('an export that is over the limit even so comes in private pieces, which join to the whole', async () => {
  const rig = await startRig();
  await startRace(rig);
  const noise = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16)).update(Buffer.alloc(22e6));
  const results = noise.toString('base64');
  vi.spyOn(rig.bot.app, 'compute').mockImplementation(async (_, __, [[first]]) => (first === 'place' ? results : 'a'));
  const { message } = await rig.mo.command('snl-mod event export');
  await rig.bot.catchUp();
  expect(message.content).toContain('in 3 messages');
  const messages = rig.mo.channel.messages
    .filter(({ attachments }) => /\.csv/.test(attachments[0]?.filename))
    .slice(-3);
  expect(messages.map(({ onlyFor, attachments }) => [onlyFor, attachments[0].filename])).toEqual(
    ['results.csv.gz.001', 'results.csv.gz.002', 'audit.csv.gz'].map((name) => [rig.mo.user.id, name]),
  );
  const pieces = rig.exchanges
    .flatMap(({ files }) => files)
    .filter(({ name }) => name.includes('.csv'))
    .slice(-3, -1);
  expect(String(gunzipSync(Buffer.concat(pieces.map(({ data }) => data)))) === results).toBe(true);
});

test('a roll with its picture is still one request', async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana], { style: 'picture' });
  await rig.ana.click(board, 'Roll');
  await rig.bot.catchUp();
  expect(rig.exchanges.at(-1)).toMatchObject({ body: { type: Type.UpdateMessage }, files: [{}] });
});

test('a slow autocomplete offers nothing, and is never deferred', async () => {
  const rig = await startRig();
  const answered = () => vi.waitFor(() => expect(callbacks(rig)).toHaveLength(1), 10_000);
  vi.spyOn(rig.bot.app.store.read.boards, 'list').mockImplementation(() => answered().then(() => []));
  expect((await rig.ana.complete('snl new', 'board', '')).choices).toEqual([]);
  await rig.bot.catchUp();
  expect(callbacks(rig).map(({ body }) => body.type)).toEqual([Type.ApplicationCommandAutocompleteResult]);
});

test('without Embed Links a long reply is shortened, says why, and keeps its ending', async () => {
  const rig = await startRig();
  const notes = Array.from({ length: 6 }, (_, index) => `note ${index + 1} ${'*'.repeat(100)}`);
  await saveBoard(rig.mo, ['size: 100', ...notes].join('\n'));
  const players = Array.from({ length: 11 }, (_, index) => rig.member(`Player ${index}`));
  await rig.begin(players, { board: 'Quest', rules: 'plain' });
  for (const player of players) await player.command('snl roll');
  expect((await rig.ana.command('snl log')).message.embeds).toHaveLength(1);
  rig.channel.permissions &= ~Permission.EmbedLinks;
  const { message } = await rig.ana.command('snl log');
  expect(message.embeds).toEqual([]);
  expect(message.content).toMatch(/Embed Links.*Player 10/s);
});

test('without Embed Links a long announcement is shortened too', async () => {
  const rig = await startRig();
  const tasks = Array.from({ length: 10 }, (_, index) => `${index + 1},Deed,${'*'.repeat(400)}`);
  const { review, submit } = await startRace(rig, {}, ['size,10', 'square,task,text', ...tasks].join('\n'));
  const proof = { note: '*'.repeat(500), link: `https://example.com/${'a'.repeat(250)}` };
  for (const member of [rig.ana, rig.ben]) await member.command('snl roll');
  expect((await submit(rig.ana, proof)).embeds).toHaveLength(1);
  review.permissions &= ~Permission.EmbedLinks;
  expect(await submit(rig.ben, proof)).toMatchObject({ content: expect.stringContaining('Embed Links'), embeds: [] });
});

test('a link to an attachment that has expired is sent as a link, with the rest of the proof', async () => {
  const rig = await startRig();
  const { review } = await startRace(rig);
  const link = rig.sim.cdn.store(PICTURE).url.replace(rig.sim.address, 'https://cdn.discordapp.com');
  await rig.pass(2 * DAY);
  await rig.ana.command('snl roll');
  const { message } = await rig.ana.command('snl submit', { link, picture: PICTURE });
  await rig.bot.catchUp();
  expect(review.messages).toMatchObject([{ content: expect.stringContaining(link), attachments: [{}] }]);
  expect(textOf(message)).toContain('link');
});

test('every member who is mentioned without a ping is named too', async () => {
  const rig = await startRig();
  const { sim, server, ana, ben, mo } = rig;
  const { submit, reviewer } = await startRace(rig);
  await ana.command('snl roll');
  await submit(ana);
  await reviewer.command('snl-mod event queue');
  await mo.command('snl-mod event member', { member: ben.user.id, team: 'Red', reason: 'Numbers' });
  await ana.command('snl log');
  const [host, guest] = [ana, ben].map(({ user }) => user);
  const other = sim.addChannel({ server });
  await rig.begin([host, guest].map((user) => sim.visit(user, other)));
  await sim.visit(guest, other).command('snl leave');
  await rig.bot.catchUp();

  const mentions = [...sim.world.channels.values()].flatMap(({ messages }) =>
    messages.flatMap((message) =>
      [...textOf(message).matchAll(/<@(\d+)>/g)]
        .filter(([, id]) => !message.pinged.includes(id))
        .map(([mention, id]) => ({
          id,
          named: textOf(message).includes(`${mention} (${sim.world.users.get(id).name})`),
        })),
    ),
  );
  expect([new Set(mentions.map(({ id }) => id)).size, mentions.filter(({ named }) => !named)]).toEqual([3, []]);
});

test('a slow import shows how far it is, lets proof through meanwhile, and ends as its preview', async () => {
  const rig = await startRig();
  await startRace(rig);
  await rig.ana.command('snl roll');
  const paths = Array.from({ length: 101 }, (_, index) => `art${1000 + index}.png`);
  const sheet = `Tile,Task,Picture\n${paths.map((path, index) => `${index + 1},Deed,${path}`).join('\n')}`;
  const data = Buffer.from(
    zipOf({ 'tiles.csv': sheet, ...Object.fromEntries(paths.map((path) => [path, pictureOf(path, 4, 4)])) }),
  );
  // The first batch of pictures lasts until the reply is deferred, and the second until the test lets it end.
  const gates = [() => vi.waitUntil(() => rig.channel.messages.at(-1).thinking, 10_000), () => ending];
  let end;
  const ending = new Promise((resolve) => {
    end = resolve;
  });
  const { compute } = rig.bot.app;
  vi.spyOn(rig.bot.app, 'compute').mockImplementation(async (owner, name, ...values) => {
    if (name === 'preparePictures') await gates.shift()();
    return compute(owner, name, ...values);
  });
  const { message } = await rig.mo.command('snl-mod board import', { file: { name: 'Many.zip', data } });
  expect(message).toMatchObject({ content: expect.stringContaining('pictures: 100 of 101'), onlyFor: rig.mo.user.id });
  await rig.ana.command('snl submit', { picture: PICTURE });
  expect((await rig.game()).players[0].task).toBe('submitted');
  end();
  await rig.bot.catchUp();
  expect(controlsOf(rig.channel.messages.find(({ id }) => id === message.id))['draft-save']).toBeDefined();
});
