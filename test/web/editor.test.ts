import { request } from 'node:http';
import { expect, test } from 'vitest';
import { erase } from '../../src/app/history/erase.js';
import { HOUR, MINUTE } from '../../src/app/time.js';
import { artOf } from '../support/art.js';
import { everythingIn } from '../support/databases.js';
import { expectRefused, startRig } from '../support/discord.js';
import { saveBoard } from '../support/events.js';
import { askForEditor } from '../support/links.js';
import { labelsOf } from '../support/playing.js';
import { startWeb } from '../support/web.js';

/** A browser's requests for one link. `through` sends them to another address, as a proxy would. */
function visit(link, through) {
  const { origin, pathname, hash } = new URL(link);
  const page = { token: hash.slice(1), cookie: '', address: (through ?? origin) + pathname };
  page.send = (path, body, headers) =>
    fetch(page.address + path, {
      body,
      method: body === undefined ? 'GET' : 'POST',
      headers: { cookie: page.cookie, origin, ...headers },
    });
  page.open = async () => {
    const response = await page.send('session', page.token);
    page.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? '';
    return response;
  };
  page.save = async (text, agreed) =>
    (await page.send('api/save', JSON.stringify({ text, rules: 'classic', agreed }))).json();
  return page;
}

async function openEditor(moderator, what) {
  const page = visit(await askForEditor(moderator, what));
  await page.open();
  return page;
}

const sizesIn = async ({ bot, server }) =>
  Object.fromEntries((await bot.app.store.read.boards.list(server.id)).map(({ name, size }) => [name, size]));

test('without PUBLIC_URL nothing offers the editor', async () => {
  const { mo } = await startRig();
  const { message } = await mo.command('snl-mod board generate');
  expect(labelsOf(message)).toEqual(['Save', 'Edit']);
});

test('a link is private, survives its preview, and works once', async () => {
  const rig = await startWeb();
  const link = await askForEditor(rig.mo);
  expect(rig.channel.messages.at(-1).onlyFor).toBe(rig.mo.user.id);
  expect((await fetch(link)).status).toBe(200);
  const pages = [visit(link), visit(link)];
  const responses = await Promise.all(pages.map((page) => page.open()));
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 401]);
  expect(responses.find(({ ok }) => ok).headers.get('set-cookie')).toMatch(
    /Path=\/editor\/\w+\/; HttpOnly; SameSite=Strict/,
  );
  const page = pages.find(({ cookie }) => cookie);
  expect((await (await page.send('api/start')).json()).upload.text).toBe('name: Fresh\nsize: 30\n');
  // Neither secret is a way in for someone who reads the log or the database, and the token is no cookie.
  const kept = JSON.stringify(rig.logs) + (await everythingIn(rig));
  expect([kept.includes(page.token), kept.includes(page.cookie.split('=')[1])]).toEqual([false, false]);
  expect((await page.send('api/start', undefined, { cookie: `snl-editor=${page.token}` })).status).toBe(401);
});

test('a link lasts 15 minutes and a session 12 hours, across a restart', async () => {
  const rig = await startWeb();
  const [early, late] = [visit(await askForEditor(rig.mo)), visit(await askForEditor(rig.mo))];
  await rig.pass(15 * MINUTE - 1);
  expect((await early.open()).status).toBe(200);
  await rig.pass(1);
  expect((await late.open()).status).toBe(401);
  await rig.restart(11 * HOUR);
  expect((await early.send('api/start')).status).toBe(200);
  await rig.pass(HOUR);
  expect(await early.save('size: 9')).toEqual({ refused: 'editor-closed' });
});

test("a session reaches nothing of another server's", async () => {
  const rig = await startWeb();
  const stranger = rig.sim.visit(rig.mo.user, rig.sim.addChannel({ server: rig.sim.addServer() }));
  const [own, other, unused] = [
    await openEditor(rig.mo),
    await openEditor(stranger),
    visit(await askForEditor(rig.mo)),
  ];
  const { name } = await (await own.send('api/art', artOf())).json();
  const statuses = [
    own.send(`api/pictures/${name}`),
    other.send(`api/pictures/${name}`),
    own.send('api/start', undefined, { cookie: other.cookie }),
    unused.send('session', visit(await askForEditor(stranger)).token),
  ];
  expect((await Promise.all(statuses)).map(({ status }) => status)).toEqual([200, 404, 401, 401]);
  expect(await other.save(`size: 4\nart ${name}\nart-grid 2 2`)).toMatchObject({ lostPictures: 1 });
  await other.save('size: 9');
  expect(await sizesIn(rig)).toEqual({});
});

test('Discord is asked at each save whether they still moderate', async () => {
  const rig = await startWeb();
  const role = { id: '77', name: 'Mods' };
  rig.server.roles.push(role);
  await rig.mo.command('snl-mod settings', { 'moderator-role': role.id });
  rig.ana.user.roles.push(role.id);
  const [byRight, byRole] = [await openEditor(rig.mo), await openEditor(rig.ana)];
  expect(await byRole.save('name: A\nsize: 9')).toMatchObject({ name: 'A' });

  rig.sim.failNext(/members/, { status: 403 });
  expect(await byRight.save('name: B\nsize: 9')).toEqual({ refused: 'rights-unknown' });
  rig.mo.user.manages = false;
  rig.sim.world.users.delete(rig.ana.user.id);
  for (const page of [byRight, byRole]) {
    expect(await page.save('name: B\nsize: 9')).toEqual({ refused: 'not-moderator' });
    expect([(await page.send('api/art', artOf())).status, (await page.send('api/start')).status]).toEqual([403, 403]);
  }
  expect(await sizesIn(rig)).toEqual({ A: 9 });
});

test('a server without the bot user is told so before any work is done', async () => {
  const { sim, mo } = await startWeb();
  const there = sim.visit(mo.user, sim.addChannel({ server: sim.addServer({ hasBot: false, commandsOnly: true }) }));
  await expectRefused(
    there.click((await there.command('snl-mod board list')).message, 'Open editor'),
    'editor-needs-bot',
  );
});

test('replacing asks first, and asks again if the board has changed since', async () => {
  const rig = await startWeb();
  await saveBoard(rig.mo, 'size: 10');
  const [one, two] = [await openEditor(rig.mo, { board: 'Quest' }), await openEditor(rig.mo, { board: 'Quest' })];
  const [first, second] = [await one.save('name: Quest\nsize: 11'), await two.save('name: Quest\nsize: 12')];
  expect([first, await sizesIn(rig)]).toMatchObject([{ replaces: ['Quest'], newer: [] }, { Quest: 10 }]);
  const saved = await one.save('name: Quest\nsize: 11', first.stakes);
  expect(saved.replaced).toEqual([{ name: 'Quest', format: 'text', text: 'name: Quest\nsize: 10\n' }]);
  expect(await two.save('name: Quest\nsize: 12', second.stakes)).toMatchObject({ newer: ['Quest'] });
  // One's own version is replaced without a question, also under a new name.
  await one.save('name: Hunt\nsize: 13', saved.stakes);
  expect(await sizesIn(rig)).toEqual({ Hunt: 13 });
  expect(await one.save('size: 9\nladder 5 2')).toMatchObject({ refused: 'unplayable' });
});

test('other sites are refused, and pages load nothing from them', async () => {
  const rig = await startWeb();
  const page = await openEditor(rig.mo);
  const body = JSON.stringify({ text: 'size: 9', rules: 'classic' });
  const withoutOrigin = fetch(`${page.address}api/save`, { method: 'POST', body, headers: { cookie: page.cookie } });
  const tries = ['http://example.test', 'null'].flatMap((origin) => [
    page.send('api/save', body, { origin }),
    page.send('api/start', undefined, { origin }),
  ]);
  expect((await Promise.all([withoutOrigin, ...tries])).map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
  expect(Object.fromEntries((await page.send('')).headers)).toMatchObject({
    'content-security-policy':
      "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
  expect(await sizesIn(rig)).toEqual({});
});

test('requests are limited in size and rate', async () => {
  const rig = await startWeb();
  const page = await openEditor(rig.mo);
  /** The answer comes before any of the body is sent. */
  const announce = (path, bytes) =>
    new Promise((resolve) => {
      const sent = request(page.address + path, {
        method: 'POST',
        headers: { cookie: page.cookie, origin: rig.address, 'content-length': bytes },
      });
      sent
        .on('response', ({ statusCode }) => resolve(sent.destroy() && statusCode))
        .on('error', () => {})
        .flushHeaders();
    });
  for (const [path, megabytes] of [
    ['session', 0.5],
    ['api/save', 3],
    ['api/art', 11],
    ['api/files', 26],
  ])
    expect(await announce(path, megabytes * 2 ** 20)).toBe(413);
  expect((await page.send('api/save', '{')).status).toBe(400);
  const statuses = [];
  for (let count = 0; count < 17; count++) statuses.push((await page.send('api/start')).status);
  expect(statuses).toEqual([...Array(16).fill(200), 429]);
  await rig.pass(10_000);
  expect((await page.send('api/start')).status).toBe(200);
});

test('erasing a member ends their sessions', async () => {
  const rig = await startWeb();
  const page = await openEditor(rig.mo);
  await erase(rig.bot.app, rig.mo.user.id);
  expect((await page.send('api/start')).status).toBe(401);
});
