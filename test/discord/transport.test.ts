import { once } from 'node:events';
import { createServer } from 'node:http';
import { REST, Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { makeRequest } from '../../src/discord/transport.js';

/** Sends one reply to a server that gives these answers in turn. */
async function reply(answers, options = {}) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    bodies.push(Buffer.concat(await request.toArray()).toString());
    answers[bodies.length - 1](response);
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const rest = new REST({ api: `http://127.0.0.1:${server.address().port}`, makeRequest, offset: 0, ...options });
  await rest.post(Routes.interactionCallback('1', 'token'), { body: { die: '🎲' }, auth: false });
  return bodies;
}

const taken = (response) => response.writeHead(204).end();

test.each([
  ['a rate limit', (response) => response.writeHead(429, { 'retry-after': '0.01' }).end('{}')],
  ['a server error', (response) => response.writeHead(502).end('<html>')],
  ['a reset', (response) => response.socket.resetAndDestroy()],
  ['silence', () => {}, { timeout: 1500 }],
])('a reply is sent again after %s', async (_, trouble, options) => {
  expect(await reply([trouble, taken], options)).toEqual(['{"die":"🎲"}', '{"die":"🎲"}']);
});

test("a refused reply fails with Discord's code", async () => {
  const refuse = (response) =>
    response.writeHead(404, { 'content-type': 'application/json' }).end('{"code":10062,"message":"Unknown"}');
  await expect(reply([refuse])).rejects.toMatchObject({ code: 10062, status: 404 });
});
