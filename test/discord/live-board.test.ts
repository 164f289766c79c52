import { PermissionFlagsBits as Permission } from 'discord.js';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { roll } from '../../src/app/play/actions.js';
import { HOUR, MINUTE, SECOND } from '../../src/app/time.js';
import { hashSecret } from '../../src/records/seal.js';
import { BOT_PERMISSIONS } from '../../src/simulator/world.js';
import { getTokenEmoji } from '../../src/views/play/players.js';
import { expectRefused, startRig } from '../support/discord.js';
import { controlOn, labelsOf, onTurn, rollsOn, textOf } from '../support/playing.js';
import { PLAIN } from '../support/turns.js';

const publicIn = ({ messages }) => messages.filter(({ onlyFor }) => !onlyFor);
const LIVE_CONTROLS = ['join', 'start', 'leave', 'roll', 'pick', 'resume', 'autoplay', 'roll-for', 'drop'];
const liveIn = (channel) =>
  publicIn(channel).filter((message) => LIVE_CONTROLS.some((name) => controlOn(message, name)));

async function expectOneTrueBoard(rig, channel) {
  await rig.bot.catchUp();
  const game = await rig.game(channel);
  const live = liveIn(channel);
  expect(live).toHaveLength(game && game.endedAt === null ? 1 : 0);
  const [board] = live;
  if (!board) return;
  const { state, players, options, dueAt, id } = game;
  if (state.phase === 'lobby') {
    expect(controlOn(board, 'join')).toEqual([id]);
    const seated = [...textOf(board).matchAll(/^\S+ \*\*(Ana|Ben|Cy|(?:Strong b|B)ot \d+)\*\*( \(host\))?$/gm)];
    expect(seated.map(([, name]) => name)).toEqual(players.map(({ holder }) => holder.name));
  } else {
    expect(controlOn(board, 'log')).toEqual([id, String(state.events)]);
    const next = controlOn(board, players[state.turn]?.thrown ? 'pick' : 'roll')?.slice(0, 2);
    expect(next).toEqual(state.phase === 'playing' ? [id, String(state.rolls)] : undefined);
  }
  if (state.phase === 'lobby' || (state.phase === 'playing' && options.clock > 0))
    expect(textOf(board)).toContain(`<t:${Math.ceil(dueAt / 1000)}:R>`);
}

const who = fc.constantFrom(0, 0, 1, 2);
const COMMANDS = [
  'new',
  'join',
  'join',
  'start',
  'roll',
  'roll',
  'roll',
  'board',
  'leave',
  'pause',
  'pause',
  'resume',
  'kick',
];
const step = fc.oneof(
  { weight: 6, arbitrary: fc.record({ who, command: fc.constantFrom(...COMMANDS) }) },
  { weight: 6, arbitrary: fc.record({ who, age: fc.constantFrom(0, 0, 0, 1, 3), button: fc.nat(7) }) },
  { weight: 3, arbitrary: fc.record({ who, chat: fc.constant('Hello') }) },
  { weight: 3, arbitrary: fc.record({ pass: fc.constantFrom(31 * SECOND, 61 * SECOND, 16 * MINUTE) }) },
);

/** `seen` has every live board as it once stood, the newest last. */
function take({ who, command, age, button, chat }, people, seen, clock) {
  const member = people[who];
  if (chat) return member.say(chat);
  const values = { new: { board: 'sprint', clock, rules: 'tactics' }, kick: { member: people[(who + 1) % 3].user.id } };
  if (command) return member.command(`snl ${command}`, values[command]);
  const message = seen.at(-1 - age);
  const labels = message ? labelsOf(message).filter((label) => label && !['Picture', 'Odds'].includes(label)) : [];
  return labels.length > 0 && member.click(message, labels[button < labels.length ? button : 0]);
}

test('after any mix of commands, buttons, chat, timeouts and restarts, one message is live and true', async () => {
  const rig = await startRig();
  const moment = fc.record({
    steps: fc.array(step, { minLength: 1, maxLength: 2 }),
    restart: fc.constantFrom(...new Array(40).fill(false), true),
  });
  const runs = fc.array(moment, { minLength: 25, maxLength: 25 });
  const reached = new Set();
  const property = fc.asyncProperty(
    runs,
    fc.constantFrom('none', '30s'),
    fc.boolean(),
    fc.constantFrom('classic', 'tactics'),
    async (moments, clock, begun, rules) => {
      const channel = rig.sim.addChannel({ server: rig.server });
      const people = [rig.ana, rig.ben, rig.cy].map(({ user }) => rig.sim.visit(user, channel));
      const seen = [];
      await people[0].command('snl new', { board: 'sprint', clock, rules });
      await people[1].command('snl join');
      if (begun) await people[0].command('snl start');
      for (const { steps, restart } of moments) {
        // The steps of one moment race each other.
        await Promise.all(steps.map((one) => (one.pass ? rig.pass(one.pass) : take(one, people, seen, clock))));
        if (restart) await rig.bot.catchUp().then(() => rig.restart(HOUR));
        await expectOneTrueBoard(rig, channel);
        seen.push(...structuredClone(liveIn(channel)));
        reached.add((await rig.game(channel)).state.phase).add(restart && 'restart');
      }
      await rig.sim.visit(rig.mo.user, channel).command('snl stop');
      await expectOneTrueBoard(rig, channel);
    },
  );
  await fc.assert(property, { numRuns: Number(process.env.MODEL_RUNS ?? 12), endOnFailure: true });
  expect([...reached]).toEqual(expect.arrayContaining(['lobby', 'playing', 'paused', 'over', 'restart']));
}, 600_000);

test('after chat a roll moves the board down, and the old one keeps its line of the log', async () => {
  const rig = await startRig();
  const { ana, ben, cy, channel } = rig;
  const { message: first } = await ana.click(await rig.begin([ana, ben], PLAIN), 'Roll');
  cy.say('Nice');
  const { message: second } = await ben.click(first, 'Roll');
  await expectOneTrueBoard(rig, channel);
  const [lobby, former, chat, board] = publicIn(channel);
  expect([chat.content, board.id, former.id]).toEqual(['Nice', second.id, first.id]);
  expect(former.content).toMatch(/^-# .*Ana.* rolled \*\*\d\*\*[^\n]*$/);
  expect(lobby.content).toContain(hashSecret((await rig.game()).secret));
  expect(lobby.content).toContain('A 6 is an ordinary roll.');
  expect(lobby.content).not.toMatch(/Closes|Join/);
  expect((await ana.click(second, 'Roll')).message.id).toBe(second.id);
});

test('a board that only moved down is deleted, also long after and after a restart', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana]);
  await rig.restart(HOUR);
  const { message } = await rig.cy.command('snl board');
  await rig.bot.catchUp();
  expect(publicIn(rig.channel).slice(1)).toMatchObject([{ id: message.id }]);
});

test('a timeout edits the board while that is the last message, and otherwise moves it down', async () => {
  const rig = await startRig();
  const board = await rig.begin([rig.ana, rig.ben], { ...PLAIN, clock: '30s' });
  await rig.pass(30 * SECOND);
  expect([rig.channel.messages.at(-1).id, rollsOn(rig.channel.messages.at(-1))]).toEqual([board.id, 1]);
  rig.cy.say('Anyone?');
  await rig.pass(30 * SECOND);
  expect(rollsOn(rig.channel.messages.at(-1))).toBe(2);
  await expectOneTrueBoard(rig, rig.channel);
});

test('a roll that was stored and never shown is shown at the next start', async () => {
  const rig = await startRig();
  await rig.begin([rig.ana, rig.ben], PLAIN);
  const { user, channel } = rig.ana;
  const actor = { userId: user.id, name: 'Ana', channelId: channel.id, guildId: rig.server.id, interactionId: '1' };
  await roll(rig.bot.app, actor);
  await rig.restart();
  expect(liveIn(channel).map(rollsOn)).toEqual([1]);
});

test('where the bot may not post, typed rolls and buried buttons still leave one live board', async () => {
  const rig = await startRig();
  const channel = rig.sim.addChannel();
  const [ana, ben] = [rig.ana, rig.ben].map(({ user }) => rig.sim.visit(user, channel));
  await rig.begin([ana, ben], PLAIN);
  await ana.command('snl roll');
  await expectOneTrueBoard(rig, channel);
  await rig.pass(HOUR);
  ana.say('Your turn');
  await ben.click(liveIn(channel)[0], 'Roll');
  await expectOneTrueBoard(rig, channel);
  expect(rollsOn(channel.messages.at(-1))).toBe(2);
  await rig.pass(10 * MINUTE);
  await ana.click(liveIn(channel)[0], 'Roll');
  await rig.pass(10 * MINUTE);
  await ben.command('snl roll');
  await expectOneTrueBoard(rig, channel);
  expect(rig.exchanges.filter(({ status }) => status >= 400)).toEqual([]);
});

test('the ping is the board itself, which then offers to roll for the absent and at last to drop them', async () => {
  const rig = await startRig();
  const { ana, ben, cy, channel } = rig;
  await rig.begin([ana, ben, cy], PLAIN);
  const board = () => liveIn(channel)[0];
  for (let round = 0; round < 3; round++) {
    await rig.pass(MINUTE);
    expect([liveIn(channel).length, channel.messages.at(-1).pinged]).toEqual([1, [ana.user.id]]);
    expect(labelsOf(board()).join()).not.toMatch(/Roll for them|Drop/);
    await rig.pass(MINUTE);
    expect(textOf(board()).includes('you can be dropped')).toBe(round === 2);
    expect(textOf((await cy.click(board(), 'Roll for them')).message)).toMatch(/Cy rolled \*\*\d\*\* for .*Ana/);
    for (const member of [ben, cy]) await member.click(board(), 'Roll');
  }
  await ben.click(board(), 'Drop Ana');
  expect(textOf(board())).toMatch(/Ana.* was dropped[\s\S]*\*\*Ben\*\* is now the host/);
});

test('a kick from a lobby is said there', async () => {
  const { ana, ben } = await startRig();
  await ana.command('snl new');
  await ben.command('snl join');
  expect(textOf((await ana.command('snl kick', { member: ben.user.id })).message)).toContain('**Ben** was removed');
});

const threadsIn = ({ sim }) => [...sim.world.channels.values()].filter(({ parent }) => parent);

test('a channel holds many games, each in its thread, by the option or by default', async () => {
  const rig = await startRig();
  const { message } = await rig.ana.command('snl new', { thread: true });
  await rig.mo.command('snl-mod settings', { thread: true });
  await rig.ben.command('snl new');
  await rig.cy.command('snl new', { thread: false });
  const threads = threadsIn(rig);
  for (const channel of [...threads, rig.channel]) await expectOneTrueBoard(rig, channel);
  expect(threads.map(({ messages }) => messages.flatMap(({ pinged }) => pinged))).toEqual([
    [rig.ana.user.id],
    [rig.ben.user.id],
  ]);
  expect(message).toMatchObject({ content: expect.stringContaining(`<#${threads[0].id}>`), components: [] });
  const started = await rig.sim.visit(rig.ana.user, threads[0]).click(threads[0].messages[0], 'Start');
  expect(onTurn(started.message)).toBe(rig.ana.user.id);
});

test('the channel points to its threads, and a host to the lobby that they have there', async () => {
  const rig = await startRig();
  await rig.ana.command('snl new', { thread: true });
  const [{ id }] = threadsIn(rig);
  await expectRefused(rig.ben.command('snl join'), { refused: 'games-in-threads', channelIds: [id] });
  await expectRefused(rig.ana.command('snl new', { thread: true }), { refused: 'lobby-in-thread', channelId: id });
});

test("a late press leads to the game's result, in private, which says who stopped it", async () => {
  const rig = await startRig();
  const old = await rig.begin([rig.ana]);
  await rig.mo.command('snl stop');
  const { message } = await rig.ana.click((await rig.ana.click(old, 'Roll')).message, 'Show the board');
  expect(message).toMatchObject({ onlyFor: rig.ana.user.id, content: expect.stringContaining('(Mo) stopped') });
});

test('without the permission, a thread that was asked for is refused, and a default gives way', async () => {
  const rig = await startRig();
  rig.channel.permissions = BOT_PERMISSIONS & ~Permission.CreatePublicThreads;
  await expectRefused(rig.ana.command('snl new', { thread: true }), 'no-thread-here');
  await rig.mo.command('snl-mod settings', { thread: true });
  await rig.ana.command('snl new');
  expect([threadsIn(rig), liveIn(rig.channel).length]).toEqual([[], 1]);
});

test('an idle game gives way or a thread opens, with all that was chosen', async () => {
  const rig = await startRig();
  const { ana, ben, cy, channel } = rig;
  const old = await rig.begin([ana]);
  await rig.pass(15 * MINUTE);
  const choice = { board: 'sprint', rules: 'party', six: 'none', dice: 'lucky', clock: '1 hour 30 min', theme: 'dark' };
  const chosen = {
    setup: { board: { name: 'Sprint' }, rules: { overshoot: 'bounce', six: 'none' }, die: [1, 1, 1, 1, 1, 3] },
    options: { clock: 90 * MINUTE, theme: 'dark' },
  };
  const { message: offer } = await ben.command('snl new', choice);
  await Promise.all([ben.click(offer, 'Open a thread'), ben.click(offer, 'Open a thread')]);
  expect(await Promise.all(threadsIn(rig).map((thread) => rig.game(thread)))).toMatchObject([chosen]);
  await cy.click((await cy.command('snl new', choice)).message, 'End it');
  await expectOneTrueBoard(rig, channel);
  expect(await rig.game()).toMatchObject({ ...chosen, hostId: cy.user.id });
  expect(textOf(channel.messages.find(({ id }) => id === old.id))).toContain('nobody was playing');
  expect(publicIn(channel).at(-1)).toBe(liveIn(channel)[0]);
});

test('a token that is picked while the edit for the last one is on its way still reaches the lobby', async () => {
  const rig = await startRig();
  const { message: lobby } = await rig.ana.command('snl new');
  const { message: list } = await rig.ana.click(lobby, 'Token');
  let edits = 0;
  rig.sim.fault = ({ method }) => (method === 'PATCH' && edits++ === 0 ? { delay: 300 } : undefined);
  const { message: picked } = await rig.ana.click(list, 'token-pick', '11');
  await vi.waitUntil(() => edits > 0, { interval: 5 });
  await rig.ana.click(picked, 'token-pick', '3');
  await rig.bot.catchUp();
  expect(textOf(rig.channel.messages.find(({ id }) => id === lobby.id))).toContain(getTokenEmoji(3));
});
