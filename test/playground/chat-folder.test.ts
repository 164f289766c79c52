import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ChatFolder, SAVE_LIMITS } from '../../src/playground/saved-chat.js';
import { addTestServer } from '../../src/playground/test-server.js';
import { Simulator } from '../../src/simulator/simulator.js';
import { scratch } from '../support/scratch.js';

async function start(folder) {
  const sim = await Simulator.start();
  onTestFinished(() => sim.close());
  addTestServer(sim);
  const [general] = sim.world.channels.values();
  const chat = new ChatFolder(sim, folder);
  const attach = (data) =>
    sim.world.post(general, { attachments: [sim.cdn.store({ name: 'a.png', data }, 'A board')] });
  const addThread = (name) => sim.addChannel({ name, parent: general, server: general.server });
  return { sim, world: sim.world, general, chat, attach, addThread, found: chat.load() };
}

test('threads, messages, files and last message ids come back, and an unfinished reply does not', async () => {
  const folder = scratch();
  const before = await start(folder);
  const [user] = before.world.users.values();
  const thread = before.addThread('Game');
  before.sim.visit(user, thread).say('hello');
  before.world.post(thread, { onlyFor: user.id, embeds: [{ description: 'Psst', color: 1 }] });
  const { attachments } = before.attach(Buffer.from('picture'));
  before.world.post(before.general, { thinking: true });
  before.world.deleteMessage(before.world.post(before.general, { content: 'gone' }));
  before.chat.save();
  const after = await start(folder);
  expect([before.found, after.found]).toEqual(['missing', 'loaded']);
  expect(after.world.channels.get(thread.id)).toEqual({ ...thread, parent: after.general });
  expect(after.general.lastMessageId).toBe(before.general.lastMessageId);
  expect(after.general.messages).toMatchObject([{ attachments: [{ id: attachments[0].id, description: 'A board' }] }]);
  expect(await (await fetch(after.general.messages[0].attachments[0].url)).text()).toBe('picture');
});

test('only the newest messages, threads and files are kept', async () => {
  const folder = scratch();
  const before = await start(folder);
  const threads = Array.from({ length: SAVE_LIMITS.threads + 1 }, (_, number) => before.addThread(`Game ${number}`));
  for (let number = 0; number < SAVE_LIMITS.messages; number++)
    before.world.post(threads[0], { content: String(number) });
  const large = Buffer.alloc(SAVE_LIMITS.fileBytes / 2 + 1);
  before.attach(large);
  before.chat.save();
  const { attachments } = before.attach(large);
  before.chat.save();
  expect(readdirSync(folder).sort()).toEqual([attachments[0].id, 'chat.json']);
  const { world, general } = await start(folder);
  expect(threads.filter(({ id }) => !world.channels.has(id))).toEqual([threads[1]]);
  expect(world.channels.get(threads[0].id).messages[0].content).toBe('2');
  expect(general.messages.map((message) => message.attachments.length)).toEqual([0, 1]);
});

test('a message comes back without a file that is gone', async () => {
  const folder = scratch();
  const before = await start(folder);
  const { id, attachments } = before.attach(Buffer.from('picture'));
  before.chat.save();
  rmSync(join(folder, attachments[0].id));
  expect((await start(folder)).general.messages).toMatchObject([{ id, attachments: [] }]);
});

test.each(['', '{"channels":[', 'null', '{"channels":[],"messages":[{"id":"1"}]}'])('%j is damaged', async (text) => {
  const folder = scratch();
  writeFileSync(join(folder, 'chat.json'), text);
  expect(await start(folder)).toMatchObject({ found: 'damaged', general: { messages: [] } });
});

test('a save that fails is told once, and leaves the last one whole', async () => {
  const folder = scratch();
  const { world, general, chat } = await start(folder);
  world.post(general, { content: 'saved' });
  chat.save();
  mkdirSync(join(folder, 'unfinished'));
  const failures = [];
  const stop = chat.keepSaved((error) => failures.push(error));
  world.post(general, { content: 'lost' });
  stop();
  expect(failures).toHaveLength(1);
  expect((await start(folder)).general.messages).toMatchObject([{ content: 'saved' }]);
});
