import { once } from 'node:events';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { APPLICATION_ID } from '../../src/simulator/payloads.js';
import { startDiscord } from '../support/discord.js';
import { hasOpenApi, openApiProblem } from '../support/openapi.js';

/** The test plays the bot. Its requests are wrong on purpose, so they are kept off the table's own check. */
async function byHand() {
  const discord = await startDiscord();
  const { sim } = discord;
  sim.removeAllListeners('exchange');
  const call = async (method, path, body) => {
    const response = await fetch(`${sim.address}/api/v10${path}`, {
      method,
      body: JSON.stringify(body),
      headers: { authorization: `Bot ${sim.token}` },
    });
    return response.ok ? 'ok' : (await response.json()).code;
  };
  await call('PUT', `/applications/${APPLICATION_ID}/commands`, [{ name: 'go', description: 'Go' }]);
  const connect = async (identity) => {
    const socket = new WebSocket(sim.address.replace('http', 'ws'));
    await once(socket, 'message');
    socket.send(JSON.stringify({ op: 2, d: { token: sim.token, intents: 1, ...identity } }));
    return socket;
  };
  const interact = async () => {
    const socket = await connect();
    await once(socket, 'message');
    const arrived = new Promise((resolve) =>
      socket.on('message', (frame) => String(frame).includes('INTERACTION_CREATE') && resolve(JSON.parse(frame).d)),
    );
    const answer = discord.ana.command('go');
    const { id, token } = await arrived;
    return {
      answer,
      respond: (body) => call('POST', `/interactions/${id}/${token}/callback`, body),
      followUp: (body) => call('POST', `/webhooks/${APPLICATION_ID}/${token}`, body),
    };
  };
  return { ...discord, call, connect, interact };
}

test('only registered commands can be sent', async () => {
  const { ana } = await byHand();
  expect(() => ana.command('snl roll')).toThrow(/no command/);
  expect(() => ana.command('go', { far: true })).toThrow(/no option/);
});

test("a command's 8,000 characters count the longest translation of each text", async () => {
  const { call } = await byHand();
  /** With English alone, this has a few hundred. */
  const register = (...translations) => {
    const options = Array.from({ length: 25 }, (_, index) => ({
      type: 3,
      name: `o${index}`,
      description: 'x',
      description_localizations: translations[0],
      choices: [1, 2, 3].map((value) => ({ name: 'x', value: `${value}`, name_localizations: translations[1] })),
    }));
    return call('PUT', `/applications/${APPLICATION_ID}/commands`, [{ name: 'go', description: 'Go', options }]);
  };
  const long = (length) => ({ de: 'x'.repeat(length), fr: 'x'.repeat(length - 1), hi: 'x' });
  expect(await register(long(100), long(71))).toBe('ok');
  expect(await register(long(100), long(72))).toBe(50035);
  expect(await register(long(101))).toBe(50035);
  expect(await register({ es: 'x' })).toBe(50035);
});

test('an interaction is acknowledged once, and its token lasts 15 minutes', async () => {
  const { interact, clock } = await byHand();
  const { respond, followUp } = await interact();
  const data = { content: 'hello' };
  expect([
    await followUp(data),
    await respond({ type: 7, data }),
    await respond({ type: 4, data }),
    await respond({ type: 4, data }),
    await followUp(data),
  ]).toEqual([10015, 50035, 'ok', 40060, 'ok']);
  clock.now += 15 * 60_000 + 1;
  expect(await followUp(data)).toBe(50027);
});

test('an interaction that is not answered in time fails', async () => {
  const { answer, respond } = await (await byHand()).interact();
  expect((await answer).message).toBeUndefined();
  expect(await respond({ type: 4, data: { content: 'late' } })).toBe(10062);
});

const button = (id) => ({ type: 2, style: 1, label: 'x', custom_id: id });

test.each([
  [{ content: 'x'.repeat(2000) }, 'ok'],
  [{ content: 'x'.repeat(2001) }, 50035],
  [{ content: ' ' }, 50006],
  [{ embeds: [{ description: 'x'.repeat(4000) }, { description: 'x'.repeat(2001) }] }, 50035],
  [{ components: [{ type: 1, components: [...'abcdef'].map(button) }] }, 50035],
  [{ components: [{ type: 1, components: [button('a'), button('a')] }] }, 50035],
  [{ components: [{ type: 1, components: [button('a'.repeat(101))] }] }, 50035],
])('message %# is answered as Discord would', async (body, result) => {
  const { call, channel } = await byHand();
  expect(await call('POST', `/channels/${channel.id}/messages`, body)).toBe(result);
});

test('without allowed_mentions a mention pings', async () => {
  const { call, channel } = await byHand();
  await call('POST', `/channels/${channel.id}/messages`, { content: '<@1> @everyone' });
  expect(channel.messages[0].pinged).toEqual(['1', 'everyone']);
});

test.each([
  [{ token: 'wrong' }, 4004],
  [{ intents: 1 << 15 }, 4014],
])('identifying with %o closes the gateway with %d', async (identity, code) => {
  const socket = await (await byHand()).connect(identity);
  expect((await once(socket, 'close'))[0]).toBe(code);
});

test.runIf(hasOpenApi)("Discord's OpenAPI file objects to a wrong request", () => {
  expect(openApiProblem({ method: 'POST', path: '/channels/1/messages', body: { content: 'fine' } })).toBeUndefined();
  expect(openApiProblem({ method: 'POST', path: '/channels/1/messages', body: { content: 5 } })).toMatch(/content/);
  expect(openApiProblem({ method: 'POST', path: '/nowhere', body: {} })).toMatch(/not in the API/);
});

test('with limits on, a channel takes five messages in five seconds, and a bot makes fifty requests in one', async () => {
  const { sim, clock, server, channel } = await startDiscord({ limits: true });
  const post = async ({ id }) => {
    const { status, headers } = await fetch(`${sim.address}/api/v10/channels/${id}/messages`, {
      method: 'POST',
      body: JSON.stringify({ content: 'x', allowed_mentions: {} }),
      headers: { authorization: `Bot ${sim.token}` },
    });
    return status === 429
      ? `${headers.get('x-ratelimit-scope')} ${headers.get('retry-after')}`
      : headers.get('x-ratelimit-remaining');
  };
  const answers = [];
  while (answers.length < 6) answers.push(await post(channel));
  expect([answers, channel.messages.length]).toEqual([['4', '3', '2', '1', '0', 'user 5'], 5]);
  clock.now += 5000;
  const spread = await Promise.all(Array.from({ length: 51 }, () => post(sim.addChannel({ server }))));
  expect(spread.filter((answer) => answer !== '4')).toEqual(['global 1']);
});
