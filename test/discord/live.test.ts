import { readFileSync } from 'node:fs';
import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { expect, test, vi } from 'vitest';
import { HOUR } from '../../src/app/time.js';
import { BOARDS } from '../../src/boards/builtin.js';
import { BOT_CHECKS } from '../../src/discord/live/bot-checks.js';
import { HOST_CHECKS } from '../../src/discord/live/host-checks.js';
import { runLiveChecks } from '../../src/discord/live/run.js';
import { BOT_PERMISSIONS } from '../../src/simulator/world.js';
import { everythingIn } from '../support/databases.js';
import { startDiscord, startRig } from '../support/discord.js';
import { actAsHost } from '../support/live.js';

const SUBJECTS = ['Channel', ...[...BOT_CHECKS, ...HOST_CHECKS].map(({ subject }) => subject), 'Cleanup'];
const PICTURE = { name: 'board.jpg', data: readFileSync('docs/pictures/board.jpg') };

async function tryLive(discord, { steps, ...options } = {}) {
  const { sim, channel } = discord;
  const findings = [];
  actAsHost(discord, steps);
  await runLiveChecks({
    token: sim.token,
    apiUrl: sim.settings.DISCORD_API_URL,
    cdnUrl: sim.address,
    channelId: channel.id,
    signal: new AbortController().signal,
    board: BOARDS.classic,
    paint: async () => PICTURE,
    prompt() {},
    report: (finding) => findings.push(finding),
    ...options,
  });
  const listWith = (ok) => findings.filter((finding) => finding.ok === ok);
  return { findings, failed: listWith(false), skipped: listWith(undefined).map(({ subject }) => subject) };
}

const listMessages = ({ sim }) => [...sim.world.channels.values()].flatMap(({ messages }) => messages);

test('every check passes beside a running bot, whose game and board stay as they were', async () => {
  const rig = await startRig({ start: Date.now() });
  const board = await rig.begin([rig.ana]);
  const before = [await everythingIn(rig), structuredClone(listMessages(rig))];
  const { findings } = await tryLive(rig);
  expect(findings.map(({ subject, ok }) => [subject, ok])).toEqual(SUBJECTS.map((subject) => [subject, true]));
  expect([await everythingIn(rig), listMessages(rig)]).toEqual(before);
  expect([...rig.sim.world.channels.values()].filter(({ parent }) => parent)).toMatchObject([{ archived: true }]);
  expect((await rig.ana.click(board, 'Roll')).message.content).toContain('rolled');
});

test("it joins only the server's shard, and deletes its thread where it may", async () => {
  const discord = await startDiscord({ realTime: true, shards: 16 });
  discord.channel.permissions |= Permission.ManageThreads;
  expect(await tryLive(discord)).toMatchObject({ failed: [], skipped: [] });
  expect([discord.sim.gateway.identifies, discord.sim.world.channels.size]).toEqual([1, 1]);
});

test('the host may press samples and old questions, close a form, and pick no role', async () => {
  const discord = await startDiscord({ realTime: true });
  const { mo, channel, exchanges } = discord;
  const find = (text) => channel.messages.find(({ content }) => content.includes(text));
  const steps = {
    1: (_, act) => {
      mo.click(find('a board'), 'Sample');
      act();
    },
    2: (message, act) => mo.click(message, 'Open the first form').then(() => act()),
    3: (_, act) => {
      mo.click(find('step 2 of 3'), 'Open the first form');
      act({ role: undefined });
    },
  };
  expect(await tryLive(discord, { steps })).toMatchObject({ failed: [], skipped: [] });
  expect(exchanges.filter(({ body }) => body?.type === 6)).toHaveLength(2);
});

test('in a thread, only the opening of one is skipped', async () => {
  const discord = await startDiscord({ realTime: true });
  const channel = discord.sim.addChannel({ server: discord.server, parent: discord.channel });
  const mo = discord.sim.visit(discord.mo.user, channel);
  expect(await tryLive({ ...discord, channel, mo })).toMatchObject({ failed: [], skipped: ['Thread'] });
});

test.each([
  [new DOMException('', 'TimeoutError'), /Time ran out/],
  [undefined, /You stopped/],
])('a run that ends early with %s removes its messages', async (reason, text) => {
  const discord = await startDiscord({ realTime: true });
  const stop = new AbortController();
  // The question's own request has not been answered by then.
  const { failed, skipped } = await tryLive(discord, { signal: stop.signal, steps: { 2: () => stop.abort(reason) } });
  expect(failed).toEqual([{ subject: 'Text form', ok: false, text: expect.stringMatching(text) }]);
  expect([skipped.length, listMessages(discord)]).toEqual([5, []]);
});

// Ways for Discord, or the host's setup, to differ from what the bot assumes.

const inRequest =
  (pattern, fault) =>
  ({ sim }) => {
    sim.fault = (call) =>
      pattern.test(`${call.method} ${call.path} ${JSON.stringify(call.body)}`) ? fault : undefined;
  };
const inAnswer = (pattern, fields) => inRequest(pattern, { rewrite: (result) => ({ ...result, ...fields }) });
const inInteraction =
  (name, change) =>
  ({ sim: { gateway } }) => {
    const dispatch = gateway.dispatch.bind(gateway);
    vi.spyOn(gateway, 'dispatch').mockImplementation((server, event, data) => {
      if (data.data?.custom_id.endsWith(name)) change(data);
      dispatch(server, event, data);
    });
  };
const without =
  (permission) =>
  ({ channel }) => {
    channel.permissions = BOT_PERMISSIONS & ~permission;
  };

const FAILURES = [
  ['Channel', /Copy Channel ID/, () => ({ channelId: '123456789012345678' })],
  ['Channel', /Invite the bot/, ({ sim, server }) => sim.setBotPresent(server, false)],
  ['Channel', /a forum/, inAnswer(/^GET \/channels/, { type: 15 })],
  ['Gateway', /refused DISCORD_TOKEN/, ({ sim }) => void Object.assign(sim.gateway, { token: 'another' })],
  ['Clock', /clock is .* behind/, ({ sim }) => void Object.assign(sim.world, { now: () => Date.now() + HOUR })],
  ['Role sizes', /another form/, inAnswer(/member-counts/, { roles: [] })],
  ['Members', /another form/, inAnswer(/\/members\//, { roles: null })],
  ['Posting', /Give the bot View Channel and Send Messages/, without(Permission.SendMessages)],
  ['Last message', /sent twice/, inAnswer(/^GET \/channels/, { last_message_id: null })],
  [
    'Nonce',
    /appeared twice/,
    ({ sim }) => {
      sim.fault = ({ body }) => void delete body?.enforce_nonce;
    },
  ],
  ['Files', /Give the bot Attach Files/, inRequest(/a file\./, { status: 403, code: 50013 })],
  ['Files', /DISCORD_CDN_URL/, inAnswer(/a file\./, { attachments: [{ url: '/attachments/1/gone' }] })],
  ['Edits', /lose its pictures/, inAnswer(/^PATCH .*edited/, { attachments: [] })],
  ['Edits', /empty edit/, inAnswer(/^PATCH .* \{\}$/, { content: '' })],
  ['Edits', /pile up/, inAnswer(/^PATCH .*"attachments":\[\]/, { attachments: [{}] })],
  ['Largest upload', /Discord refused it/, inRequest(/largest upload/, { status: 413 })],
  ['Thread', /Create Public Threads/, without(Permission.CreatePublicThreads)],
  ['Thread', /may get two/, inAnswer(/threads\/active/, { threads: [] })],
  ['Menus', /changed its text or controls/, inAnswer(/menus\./, { components: [] })],
  ['Largest message', /AutoMod/, ({ sim }) => void Object.assign(sim.world.filters, { words: /only fills/ })],
  ['Picture', /alt text/, inAnswer(/a picture\./, { attachments: [{ content_type: 'image/jpeg' }] })],
  ['Board', /did not go through/, inRequest(/a board\./, { status: 502 })],
  ['Button', /too late/, inRequest(/step 1 is done/, { status: 404, code: 10062 })],
  ['Button', /Another program/, inRequest(/step 1 is done/, { status: 400, code: 40060 })],
  ['Appearance', /screenshot/, ({ mo }) => ({ steps: { 1: (message) => mo.click(message, 'Something looks wrong') } })],
  [
    'Interaction',
    /: guild_locale, attachment_size_limit\./,
    inInteraction('right', (press) => Object.assign(press, { guild_locale: undefined, attachment_size_limit: 1e7 })),
  ],
  [
    'Permissions',
    /Give the bot Attach Files in/,
    inInteraction('right', (press) =>
      Object.assign(press, { app_permissions: String(BOT_PERMISSIONS & ~Permission.AttachFiles) }),
    ),
  ],
  ['Live board', /last_message_id/, inInteraction('right', ({ channel }) => delete channel.last_message_id)],
  ['Text form', /came back changed/, () => ({ steps: { 2: (_, act) => act({ long: 'Hello' }) } })],
  ['Text form', /another form/, inInteraction('text-form', ({ data }) => data.components.pop())],
  ['Slow reply', /was public/, inAnswer(/a private reply/, { flags: 0 })],
  ['Follow-up', /pinged nobody/, inAnswer(/^GET \/webhooks/, { mentions: [] })],
  ['Form with menus', /cannot read it/, inInteraction('picker-form', ({ data }) => delete data.resolved.roles)],
  [
    'Form with menus',
    /lacks the bot's permissions/,
    inInteraction('picker-form', ({ data }) => delete Object.values(data.resolved.channels)[0].app_permissions),
  ],
  ['Reply', /second request/, inAnswer(/that was all/, { resource: undefined })],
  [
    'Form with a file',
    /no form can take one/,
    inInteraction('picker-form', ({ data }) => delete data.resolved.attachments),
  ],
  [
    'Cleanup',
    /Delete them yourself/,
    ({ sim }) => ({
      steps: {
        3: (_, act) => {
          inRequest(/^DELETE \/channels/, { status: 403 })({ sim });
          act();
        },
      },
    }),
  ],
];

test.each(FAILURES)('"%s" alone fails, with %s', async (subject, text, arrange) => {
  const discord = await startDiscord({ realTime: true });
  const { failed } = await tryLive(discord, arrange(discord));
  expect(failed).toEqual([{ subject, ok: false, text: expect.stringMatching(text) }]);
  expect(listMessages(discord).length > 0).toBe(subject === 'Cleanup');
});

test('every check is among those failures', () =>
  expect([...new Set(FAILURES.map(([subject]) => subject))]).toEqual(SUBJECTS));
