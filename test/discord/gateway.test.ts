import { once } from 'node:events';
import { Client, Events, GatewayIntentBits } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { takeEvents } from '../../src/discord/gateway.js';
import { Simulator } from '../../src/simulator/simulator.js';

test("the listener gets a server whole, and discord.js's caches get only its id", async () => {
  const sim = await Simulator.start();
  const server = sim.addServer({ roles: [{ id: '7', name: 'Red' }] });
  sim.addChannel({ server });
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: sim.settings.DISCORD_API_URL } });
  onTestFinished(() => client.destroy().then(() => sim.close()));
  const heard = {};
  takeEvents(client, ({ t, d }) => Object.assign(heard, { [t]: d }));
  await Promise.all([once(client, Events.ClientReady), client.login(sim.token)]);

  expect(heard.GUILD_CREATE).toMatchObject({ channels: [{ name: 'general' }], roles: [{}, { name: 'Red' }] });
  expect([client.channels.cache.size, client.guilds.cache.get(server.id).roles.cache.size]).toEqual([0, 0]);
});
