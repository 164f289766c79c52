import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { checkDiscord } from '../../src/discord/checks.js';
import { expectRefused, startDiscord, startRig } from '../support/discord.js';
import { snl } from '../support/program.js';

const LAUNCH = { name: 'launch', description: 'Launch an activity', type: 4, handler: 2 };
const WEATHER = { name: 'weather', description: 'Rain or shine', name_localizations: { fr: 'météo' } };
const MENU = { name: 'snl', description: '', type: 2 };

async function finding({ sim }, name) {
  const findings = await checkDiscord({ token: sim.token, apiUrl: sim.settings.DISCORD_API_URL }, COMMANDS);
  return findings.find(({ subject }) => subject === name);
}

test.each([
  ['an entry point', [LAUNCH], /the entry point "launch"/],
  ["another program's commands", [WEATHER, MENU], /\/weather, the menu entry "snl"/],
])('registering keeps %s, and the log and doctor say so', async (_, others, named) => {
  const rig = await startRig();
  rig.sim.registry.add(...others);
  const before = rig.sim.registry.all;
  await rig.restart();
  await rig.restart();
  expect(rig.sim.registry.all).toEqual(before);
  expect(rig.logs.filter(({ msg }) => named.test(msg))).toHaveLength(2);
  expect(await finding(rig, 'Commands')).toMatchObject({ ok: true, text: expect.stringMatching(named) });
});

test("another program's command gets a private answer", async () => {
  const rig = await startRig();
  rig.sim.registry.add(WEATHER);
  await expectRefused(rig.ana.command('weather'), 'unknown-control');
});

test("an earlier release's commands are replaced", async () => {
  const rig = await startRig();
  rig.sim.registry.overwrite([{ name: 'snl', description: 'Old' }]);
  expect(await finding(rig, 'Commands')).toMatchObject({ ok: false, text: expect.stringMatching(/out of date/) });
  await rig.restart();
  expect(await finding(rig, 'Commands')).toMatchObject({ ok: true, text: 'They are registered and current.' });
});

test('a refused registration names its cause, and blames no network', async () => {
  const { sim, env, folder } = await startDiscord();
  sim.registry.add(...Array.from({ length: 99 }, (_, index) => ({ name: `other-${index}`, description: 'Other' })));
  expect(await snl(['run'], { env, cwd: folder })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Discord refused to register the commands \(30032.*application of its own\.\n$/),
  });
  expect(sim.registry.all).toHaveLength(99);
});

const installs = (scopes, permissions = '0') => ({ oauth2_install_params: { scopes, permissions } });

test.each([
  [{ integration_types_config: { 0: {} } }, true, /no default/],
  [{ integration_types_config: { 0: installs(['applications.commands']) } }, false, /add the scope "bot"/],
  [{ install_params: { scopes: ['applications.commands'], permissions: '0' } }, false, /add the scope "bot"/],
  [{ integration_types_config: { 0: installs(['bot'], '3072') } }, false, /add Embed Links, Attach Files, Send/],
  [{ integration_types_config: { 0: installs(['bot'], '274877959168') } }, true, /add the bot/],
  [{ integration_types_config: { 0: installs(['bot'], '8') } }, true, /add the bot/],
  [{ integration_types_config: { 1: installs(['applications.commands']) } }, false, /Turn on Guild Install/],
  [{ custom_install_url: 'https://example.test', install_params: { scopes: [] } }, true, /custom/],
])('doctor judges the install settings %j', async (settings, ok, text) => {
  const discord = await startDiscord();
  Object.assign(discord.sim.application, settings);
  expect(await finding(discord, 'Install')).toMatchObject({ ok, text: expect.stringMatching(text) });
});
