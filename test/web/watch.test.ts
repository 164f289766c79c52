import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '../../src/app/time.js';
import { renderRefusal } from '../../src/views/refusals.js';
import { AUDIENCE_LIMITS } from '../../src/web/audience.js';
import { artOf } from '../support/art.js';
import { expectRefused, startRig } from '../support/discord.js';
import { PICTURE, press, startRace, TASKS } from '../support/events.js';
import { askToWatch, linkIn } from '../support/links.js';
import { labelsOf, playOut, textOf } from '../support/playing.js';
import { snl } from '../support/program.js';
import { follow, startWeb } from '../support/web.js';

const statusOf = async (link) => (await fetch(link)).status;
const read = async (link) => (await fetch(link)).json();

async function startWatched(options) {
  const rig = await startWeb(options);
  const board = await rig.begin([rig.ana, rig.ben], { board: 'Sprint', rules: 'plain' });
  return { rig, board, link: await askToWatch(rig.cy) };
}

test('without a public address there is no Watch', async () => {
  const rig = await startRig();
  expect(labelsOf(await rig.begin([rig.ana, rig.ben]))).not.toContain('Watch');
});

test('a page exists once someone in the channel asks, and everyone gets the same link in private', async () => {
  const rig = await startWeb();
  const board = await rig.begin([rig.ana, rig.ben]);
  const elsewhere = rig.sim.visit(rig.cy.user, rig.sim.addChannel({ server: rig.server }));
  const forged = rig.sim.world.post(elsewhere.channel, { content: 'forged', components: board.components });
  await expectRefused(elsewhere.click(forged, 'Watch'), { refused: 'played-elsewhere', channelId: rig.channel.id });
  const stranger = rig.member('Stranger', { manages: true }, rig.sim.addChannel({ server: rig.sim.addServer() }));
  await expectRefused(
    stranger.click(rig.sim.world.post(stranger.channel, { content: 'forged', components: board.components }), 'Watch'),
    'stale',
  );
  expect(await rig.bot.app.store.read.pages.getToken((await rig.game()).id)).toBeUndefined();

  const { message } = await rig.cy.click(board, 'Watch');
  const link = linkIn(message);
  expect([message.onlyFor, labelsOf(message), await askToWatch(rig.ben)]).toEqual([rig.cy.user.id, [], link]);
  expect(link).toMatch(/\/watch\/[0-9a-f]{32}\/$/);
  const { status, url, headers } = await fetch(`${link.slice(0, -1)}?overlay`);
  expect([status, url, headers.get('x-robots-tag'), headers.get('referrer-policy')]).toEqual([
    200,
    `${link}?overlay`,
    expect.stringContaining('noindex'),
    expect.stringMatching(/no-referrer|same-origin/),
  ]);
  expect(await statusOf(`${rig.address}/watch/${'0'.repeat(32)}/`)).toBe(404);
});

test("a finished race's page is given only in its own channel, though the history lists it everywhere", async () => {
  const rig = await startWeb();
  await startRace(rig);
  await rig.ana.command('snl roll');
  await press(rig.mo, (await rig.mo.command('snl-mod event end')).message, 'event-end');
  const { id } = await rig.game();
  const askFromHistory = async (member) =>
    member.click(
      (await press(member, (await member.command('snl history')).message, 'history-pick', id)).message,
      'Watch',
    );
  const outsider = rig.sim.visit(rig.cy.user, rig.sim.addChannel({ server: rig.server }));
  await expectRefused(askFromHistory(outsider), { refused: 'played-elsewhere', channelId: rig.channel.id });
  expect(await statusOf(linkIn((await askFromHistory(rig.cy)).message))).toBe(200);
});

test('a moderator replaces the link, which ends the old one for its viewers; a second press replaces nothing', async () => {
  const { rig, board, link } = await startWatched();
  const viewer = await follow(link);
  const { message } = await rig.mo.click(board, 'Watch');
  const late = structuredClone(message.components);
  const fresh = linkIn((await rig.mo.click(message, 'Replace the link')).message);
  await viewer.ended;
  const again = (member) =>
    member.click(rig.sim.world.post(rig.channel, { content: 'forged', components: late }), 'Replace the link');
  expect(linkIn((await again(rig.mo)).message)).toBe(fresh);
  expect(textOf((await again(rig.cy)).message)).toBe(
    renderRefusal({ refused: 'not-host', host: { name: 'Ana' }, anyoneLater: true }).text,
  );
  expect(await Promise.all([link, `${link}board`, `${link}stream`, fresh].map(statusOf))).toEqual([404, 404, 404, 200]);
});

test('turning pages off ends every link, and allowing them again does not bring one back', async () => {
  const { rig, board, link } = await startWatched();
  const viewer = await follow(link);
  const { message: settings } = await rig.mo.command('snl-mod settings');
  const late = structuredClone(settings.components);
  const { message } = await rig.mo.click(settings, 'Turn web pages off');
  rig.poll();
  await viewer.ended;
  await expectRefused(rig.cy.click(board, 'Watch'), 'pages-off');
  // A second press, on settings that are out of date, does not turn them on again.
  await rig.mo.click(rig.sim.world.post(rig.channel, { content: 'forged', components: late }), 'Turn web pages off');
  await expectRefused(rig.cy.click(board, 'Watch'), 'pages-off');
  await rig.mo.click(message, 'Allow web pages');
  expect([await statusOf(link), await statusOf(await askToWatch(rig.cy))]).toEqual([404, 200]);
});

test('a member who is forgotten or erased leaves the page', async () => {
  const { rig, board, link } = await startWatched();
  await playOut(board, [rig.ana, rig.ben]);
  const viewer = await follow(link);
  await viewer.until(({ players }) => players.some(({ holder }) => holder.name === 'Ben'));
  await press(rig.ben, (await rig.ben.command('snl forget')).message, 'forget');
  await rig.bot.catchUp();
  rig.poll();
  await viewer.until((view) => !JSON.stringify(view).includes('Ben'));
  expect(JSON.stringify([await read(`${link}names`), await read(`${link}log/0`)])).not.toContain('Ben');

  expect(await snl(['erase', rig.ana.user.id], { env: rig.env, cwd: rig.folder })).toMatchObject({ code: 0 });
  rig.poll();
  const { players } = await viewer.until((view) => !JSON.stringify(view).includes('Ana'));
  expect(players).toHaveLength(2);
});

test("a page expires with its server's games", async () => {
  const { rig, board, link } = await startWatched();
  await playOut(board, [rig.ana, rig.ben]);
  const viewer = await follow(link);
  rig.sim.setBotPresent(rig.server, false);
  await vi.waitFor(async () => {
    await rig.pass(31 * DAY);
    expect(await rig.game()).toBeUndefined();
  }, 10_000);
  rig.poll();
  await viewer.ended;
  expect(await statusOf(link)).toBe(404);
});

test.each([true, false])('nothing private is in any byte that is sent for a race with hidden=%s', async (hidden) => {
  const rig = await startWeb();
  const { mo, ana, ben } = rig;
  const sheet = TASKS.replace('size,10', 'size,30').replaceAll('Do it', `Ask <@${mo.user.id}> to do it`);
  const { submit, reviewer, review } = await startRace(rig, { hidden }, sheet);
  const link = await askToWatch(ana);
  const viewer = await follow(link);
  for (const member of [ana, ben]) await member.command('snl roll');
  await reviewer.click(
    await submit(ana, { note: 'Proof words', picture: { ...PICTURE, data: artOf(9, 9) } }),
    'Approve',
  );
  await reviewer.submit((await reviewer.click(await submit(ben, { note: 'Proof words' }), 'Reject')).modal, {
    reason: 'Reason words',
  });
  await mo.command('snl-mod event move', { team: 'Blue', square: 9, reason: 'Reason words' });
  const { modal } = await mo.command('snl-mod event task', { square: 10 });
  await mo.submit(modal, { title: 'Secret deed, renamed' });
  const game = await rig.game();
  await viewer.until(({ events }) => events === game.state.events);

  const paths = [
    '',
    'board',
    'names',
    'log/0',
    'search?name=e',
    ...Array.from({ length: 12 }, (_, at) => `squares/${at}`),
  ];
  const readAll = async () =>
    viewer.bytes + (await Promise.all(paths.map(async (path) => (await fetch(link + path)).text()))).join();
  const running = await readAll();
  expect(running).toContain('Blue');
  expect(['Secret deed', 'to do it'].map((text) => running.includes(text))).toEqual([!hidden, !hidden]);
  expect(running).not.toMatch(/Proof words|Reason words/);
  expect(running).not.toContain(game.secret);
  expect(running.replace(/[0-9a-f]{32,}/g, '')).not.toMatch(/\d{17}/);
  expect((await read(`${link}squares/${game.players[0].position}`)).done.holders).toMatchObject([{ name: 'Red' }]);

  await press(mo, (await mo.command('snl-mod event end')).message, 'event-end');
  await viewer.until(({ phase }) => phase === 'over');
  const over = await readAll();
  expect([over.includes(game.secret), over.includes('Secret deed')]).toEqual([true, !hidden]);
  expect(over).not.toMatch(/Proof words|Reason words/);
  for (const { id } of [rig.server, rig.channel, review, game, mo.user, ana.user, ben.user])
    expect(over).not.toContain(id);
});

test('a square lists who has done its task, until the approval is taken back', async () => {
  const rig = await startWeb();
  const { submit, reviewer } = await startRace(rig);
  const link = await askToWatch(rig.ana);
  const viewer = await follow(link);
  await rig.ana.command('snl roll');
  await reviewer.click(await submit(rig.ana), 'Approve');
  const listDone = async () => {
    const { state, players } = await rig.game();
    await viewer.until(({ events }) => events === state.events);
    return (await read(`${link}squares/${players[0].position}`)).done.total;
  };
  expect(await listDone()).toBe(1);
  await rig.mo.command('snl-mod event undo', { team: 'Red', reason: 'A slip' });
  expect(await listDone()).toBe(0);
});

test.each(['each', 'all', 'fromOneAddress'])(
  'the limit `%s` turns a viewer away until another leaves',
  async (limit) => {
    const { link } = await startWatched({ limits: { ...AUDIENCE_LIMITS, [limit]: 2 } });
    const headers = { 'x-forwarded-for': '203.0.113.7' };
    const [first] = [await follow(link, headers), await follow(link, headers)];
    const knock = async () => (await fetch(`${link}stream`, { method: 'HEAD', headers })).status;
    expect(await knock()).toBe(503);
    first.leave();
    await vi.waitFor(async () => expect(await knock()).toBe(200), 10_000);
  },
);

test('a viewer who does not read is dropped, and the others go on', async () => {
  const { rig, board, link } = await startWatched();
  const { port, pathname, host } = new URL(link);
  const stalled = connect(Number(port), '127.0.0.1');
  onTestFinished(() => void stalled.destroy());
  stalled.write(`GET ${pathname}stream HTTP/1.1\r\nHost: ${host}\r\n\r\n`);
  await once(stalled, 'readable');
  const audience = await rig.audiences().find(pathname.split('/')[2]);
  // The system's own buffers take megabytes first.
  for (let sent = 0; sent < 2000 && audience.viewers.size > 0; sent++) {
    audience.send(Buffer.alloc(64 * 1024, '\n'));
    await new Promise(setImmediate);
  }
  expect(audience.viewers.size).toBe(0);
  const viewer = await follow(link);
  await rig.ana.click(board, 'Roll');
  expect((await viewer.until(({ rolls }) => rolls > 0)).rolls).toBe(1);
});
