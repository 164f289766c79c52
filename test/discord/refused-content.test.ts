import { expect, test } from 'vitest';
import { MINUTE } from '../../src/app/time.js';
import { startRig } from '../support/discord.js';
import { PICTURE, startRace } from '../support/events.js';
import { labelsOf, onTurn, playOut, resultsIn, textOf } from '../support/playing.js';
import { SHORT } from '../support/turns.js';

// Messages that Discord's filters refuse.

const PROOF = { picture: PICTURE, link: 'https://bad.example/x', note: 'a rude note' };
const [FILES, LINKS, WORDS] = [{ files: () => true }, { links: /bad\.example/ }, { words: /rude/ }];

const partsOf = (message) =>
  [message.attachments.length > 0 && 'picture', ...(textOf(message).match(/bad\.example|rude/g) ?? [])]
    .filter(Boolean)
    .sort();

async function startFiltered(filters) {
  const rig = await startRig();
  const race = await startRace(rig);
  await rig.ana.command('snl roll');
  Object.assign(rig.sim.world.filters, filters);
  return { ...rig, ...race, proof: await race.submit(rig.ana, PROOF) };
}

test.each([
  ['an explicit picture', FILES, ['bad.example', 'rude'], /refused the pictures/],
  ['a harmful link', LINKS, ['picture', 'rude'], /refused a link/],
  ['a link that AutoMod blocks', { words: /bad\.example/ }, ['picture', 'rude'], /refused a link/],
  ['a blocked word', WORDS, ['bad.example', 'picture'], /refused some words/],
  ['all three', { ...FILES, ...LINKS, ...WORDS }, [], /refused some words/],
  ["a word of the bot's own", { words: /Proof from/ }, ['picture'], /refused this message/],
])('proof with %s reaches the reviewer with the rest, by the queue too', async (_, filters, parts, notice) => {
  const { proof, review, reviewer, ana, bot, said } = await startFiltered(filters);
  const queue = (await reviewer.command('snl-mod event queue')).message;
  const opened = await reviewer.click(queue, 'Open one', queue.components[0].components[0].options[0].value);
  for (const message of [proof, opened.message]) {
    expect([partsOf(message), labelsOf(message)]).toEqual([parts, ['Approve', 'Reject']]);
    expect(textOf(message)).toMatch(notice);
  }
  expect(said(/Discord refused part of/).map(({ pinged }) => pinged)).toEqual([[ana.user.id]]);

  await reviewer.click(proof, 'Approve');
  await bot.catchUp();
  expect(review.messages.filter(({ onlyFor }) => !onlyFor).map(labelsOf)).toEqual([[]]);
  expect(said(/Discord refused part of/)).toHaveLength(1);
  expect((await ana.command('snl roll')).message.onlyFor).toBeNull();
});

test('proof that Discord takes whole causes no notice', async () => {
  const { proof, said } = await startFiltered({});
  expect([partsOf(proof), said(/refused/)]).toEqual([['bad.example', 'picture', 'rude'], []]);
});

test('a game with a blocked name in it is played to its end, with timeouts, and the winner is pinged', async () => {
  const rig = await startRig();
  const rude = rig.member('Mr rude');
  Object.assign(rig.sim.world.filters, WORDS);
  const board = await rig.begin([rude], { ...SHORT, clock: '1m' });
  expect([onTurn(board), textOf(board)]).toEqual([rude.user.id, expect.stringContaining('🐍')]);
  await rig.pass(MINUTE);
  expect(textOf(rig.channel.messages.at(-1))).toMatch(/rolled/);
  await playOut(rig.channel.messages.at(-1), [rude]);
  await rig.bot.catchUp();
  expect(resultsIn(rig.channel).map(({ pinged }) => pinged)).toEqual([[rude.user.id]]);
});

test('a board whose picture is refused is shown as a grid', async () => {
  const rig = await startRig();
  Object.assign(rig.sim.world.filters, FILES);
  const board = await rig.begin([rig.ana], { style: 'picture' });
  const { message } = await rig.ana.click(board, 'Roll');
  expect([message.attachments, textOf(message)]).toEqual([[], expect.stringMatching(/🐍.*refused the pictures/s)]);
});

test('a thread whose name is blocked gets a plain one', async () => {
  const rig = await startRig();
  Object.assign(rig.sim.world.filters, WORDS);
  await rig.member('Mr rude').command('snl new', { thread: true });
  await rig.bot.catchUp();
  const threads = [...rig.sim.world.channels.values()].filter(({ parent }) => parent);
  expect(threads.map(({ messages }) => labelsOf(messages[0])[0])).toEqual(['Join']);
});

test('a message that is refused in every form is given up', async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana], SHORT);
  rig.sim.failNext(/^\/channels\/\d+\/messages$/, { status: 400, code: 200000 }, 100);
  await playOut(board, [rig.ana]);
  await rig.bot.catchUp();
  expect(rig.exchanges.filter(({ status }) => status === 400).length).toBeLessThan(6);
  expect(await rig.bot.app.store.read.announcements.count()).toBe(0);
});
