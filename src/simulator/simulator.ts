import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { APIInteractionResponse } from 'discord-api-types/v10';
import { Cdn } from './cdn.js';
import { ApiError, throwApiError } from './errors.js';
import { Gateway } from './gateway.js';
import { answerCall, type Call, type Exchange, type Fault, readCall } from './http.js';
import { Interactions } from './interactions.js';
import { type Draft, Messages } from './messages.js';
import {
  APPLICATION_ID,
  BOT_USER,
  toChannelPayload,
  toFetchedMember,
  toFetchedServer,
  toMessagePayload,
} from './payloads.js';
import { RateLimits } from './rate-limits.js';
import { type Registered, Registry } from './registry.js';
import { Threads } from './threads.js';
import { type Listed, Visitor } from './visitor.js';
import { BOT_PERMISSIONS, type Channel, type Server, type User, World } from './world.js';

const MAX_REQUEST_BYTES = 25 * 2 ** 20;

export interface Options {
  readonly now?: () => number;
  /** How many shards it recommends. */
  readonly shards?: number;
  /** Whether it enforces rate limits. A bot waits them out by its own clock, so `now` should keep pace with that. */
  readonly limits?: boolean;
}

/** A simulated Discord on a loopback port, which an unmodified bot can log in to. */
export class Simulator extends EventEmitter<{ exchange: [Exchange] }> {
  readonly token = 'simulated.discord.token';
  readonly world: World;
  readonly cdn: Cdn;
  readonly gateway: Gateway;
  readonly interactions: Interactions;
  /** What the developer portal would set. */
  readonly application: Record<string, unknown> = {
    id: APPLICATION_ID,
    name: 'snl',
    flags: 0,
    bot: BOT_USER,
    integration_types_config: { 0: {}, 1: {} },
  };
  readonly registry: Registry;
  /** Called for each request, to decide whether to inject a fault. */
  fault: (call: Call) => Fault | undefined = () => undefined;
  /** Bytes a second that the bot can upload. An upload's time counts towards an interaction's three seconds. */
  uplink = Number.POSITIVE_INFINITY;
  /** Whether rate limits are enforced now. */
  limits: boolean;
  readonly #messages: Messages;
  readonly #threads: Threads;
  readonly #shards: number;
  readonly #buckets: RateLimits;
  readonly #http = createServer((request, response) => this.#serve(request, response).catch(() => response.destroy()));

  private constructor({ now = Date.now, shards = 1, limits = false }: Options) {
    super();
    this.limits = limits;
    this.#buckets = new RateLimits(now);
    this.#shards = shards;
    this.world = new World(now);
    this.registry = new Registry(this.world);
    this.cdn = new Cdn(this.world, () => this.address);
    this.gateway = new Gateway(this.#http, this.world, this.token, () => this.address.replace('http', 'ws'));
    this.#messages = new Messages(this.world, this.cdn);
    this.#threads = new Threads(this.world, this.gateway);
    this.interactions = new Interactions(this.world, this.gateway, this.#messages);
  }

  static async start(options: Options = {}): Promise<Simulator> {
    const simulator = new Simulator(options);
    simulator.#http.keepAliveTimeout = 60_000;
    await once(simulator.#http.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
    return simulator;
  }

  get address(): string {
    return `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}`;
  }

  get commands(): readonly Listed[] {
    return this.registry.listed;
  }

  /** The settings that point a bot here. */
  get settings() {
    return { DISCORD_TOKEN: this.token, DISCORD_API_URL: `${this.address}/api`, DISCORD_CDN_URL: this.address };
  }

  addServer(fields: Partial<Server> = {}): Server {
    const server = { id: this.world.makeId(), name: 'Server', roles: [], hasBot: true, ...fields };
    this.world.servers.set(server.id, server);
    if (server.hasBot) this.gateway.announce(server);
    return server;
  }

  /** A channel without a server is a group DM. */
  addChannel(fields: Partial<Channel> = {}): Channel {
    const channel = { id: this.world.makeId(), name: 'general', messages: [], permissions: BOT_PERMISSIONS, ...fields };
    this.world.channels.set(channel.id, channel);
    return channel;
  }

  addUser(name: string, fields: Partial<User> = {}): User {
    const user = { id: this.world.makeId(), name, roles: [], manages: false, ...fields };
    this.world.users.set(user.id, user);
    return user;
  }

  visit(user: User, channel: Channel): Visitor {
    return new Visitor(this, user, channel);
  }

  deleteChannel(channel: Channel): void {
    this.world.channels.delete(channel.id);
    this.gateway.dispatch(
      channel.server,
      channel.parent ? 'THREAD_DELETE' : 'CHANNEL_DELETE',
      toChannelPayload(channel),
    );
  }

  setBotPresent(server: Server, present: boolean): void {
    server.hasBot = present;
    if (present) this.gateway.announce(server);
    else this.gateway.dispatch(server, 'GUILD_DELETE', { id: server.id });
  }

  /** Starts or ends an outage of one server. */
  setAvailable(server: Server, available: boolean): void {
    server.unavailable = !available;
    if (available) this.gateway.announce(server);
    else this.gateway.dispatch(server, 'GUILD_DELETE', { id: server.id, unavailable: true });
  }

  /** Changes what the bot may do in a channel, and tells it as Discord would. */
  setPermissions(channel: Channel, permissions: bigint): void {
    channel.permissions = permissions;
    this.gateway.dispatch(channel.server, 'CHANNEL_UPDATE', toChannelPayload(channel));
  }

  setBotInThread(thread: Channel, hasBot: boolean): void {
    const { id, server } = thread;
    thread.privateThread = { hasBot };
    if (hasBot) this.gateway.dispatch(server, 'THREAD_CREATE', toChannelPayload(thread));
    else
      this.gateway.dispatch(server, 'THREAD_MEMBERS_UPDATE', {
        id,
        guild_id: server?.id,
        removed_member_ids: [BOT_USER.id],
      });
  }

  /** Injects a fault into the next `times` requests whose path matches. */
  failNext(path: RegExp, fault: Fault, times = 1): void {
    let left = times;
    this.fault = (call) => (path.test(call.path) && left-- > 0 ? fault : undefined);
  }

  async close(): Promise<void> {
    this.interactions.expireAll();
    this.gateway.close();
    this.#http.closeAllConnections();
    await new Promise((resolve) => this.#http.close(resolve));
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url?.startsWith('/api/')) {
      const call = await readCall(request);
      const uploading = (1000 * call.files.reduce((bytes, { data }) => bytes + data.length, 0)) / this.uplink;
      if (uploading > 0) await sleep(uploading);
      const { headers = {}, refusal } = this.limits ? this.#buckets.take(call) : {};
      response.setHeader('date', new Date(this.world.now()).toUTCString());
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
      const fault = refusal ?? this.fault(call);
      this.emit('exchange', await answerCall(call, response, () => this.#route(call), fault));
      return;
    }
    try {
      const { data } = this.cdn.serve(new URL(request.url as string, this.address));
      response.writeHead(200, { 'content-type': 'application/octet-stream' }).end(data);
    } catch (error) {
      response.writeHead(error instanceof ApiError ? error.status : 400).end();
    }
  }

  #route(call: Call): unknown {
    const [, kind, id = '', third = '', fourth = '', fifth = ''] = call.path.split('/');
    const draft = call as Draft;
    if (call.bytes > MAX_REQUEST_BYTES) throwApiError('tooLarge');
    if (call.path === '/gateway') return { url: this.address.replace('http', 'ws') };
    if (kind === 'interactions' && fourth === 'callback') {
      const message = this.interactions.respond(third, call.body as APIInteractionResponse, call.files);
      if (call.query.get('with_response') !== 'true') return undefined;
      const resource = message && {
        type: (call.body as APIInteractionResponse).type,
        message: toMessagePayload(message),
      };
      return { interaction: { id, response_message_id: message?.id }, resource };
    }
    if (kind !== 'webhooks' && call.authorization !== `Bot ${this.token}`) throwApiError('unauthorized');
    switch (`${call.method} ${call.path.replaceAll(APPLICATION_ID, 'app').replace(/\/(token-)?\d+/g, '/*')}`) {
      case 'GET /gateway/bot': {
        const limit = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 };
        return { url: this.address.replace('http', 'ws'), shards: this.#shards, session_start_limit: limit };
      }
      case 'GET /applications/@me':
        return this.application;
      case 'PUT /applications/app/commands':
        return this.registry.overwrite(call.body as Registered[]);
      case 'GET /applications/app/commands':
        return this.registry.read(call.query.get('with_localizations') === 'true');
      case 'GET /guilds/*/roles/member-counts': {
        const server = this.world.servers.get(id);
        if (!server?.hasBot) throwApiError('noAccess');
        const users = [...this.world.users.values()];
        return Object.fromEntries(
          server.roles.map((role) => [role.id, users.filter(({ roles }) => roles.includes(role.id)).length]),
        );
      }
      case 'GET /guilds/*/members/app':
        return { user: BOT_USER, roles: [] };
      case 'GET /guilds/*':
      case 'GET /guilds/*/members/*': {
        const server = this.world.servers.get(id);
        if (!server?.hasBot) throwApiError('unknownServer');
        return third
          ? toFetchedMember(this.world.users.get(fourth) ?? throwApiError('unknownMember'))
          : toFetchedServer(server);
      }
      case 'POST /webhooks/app/*':
        return toMessagePayload(this.interactions.followUp(third, draft));
      case 'GET /webhooks/app/*/messages/@original':
      case 'GET /webhooks/app/*/messages/*':
        return toMessagePayload(this.interactions.read(third, fifth));
      case 'PATCH /webhooks/app/*/messages/@original':
      case 'PATCH /webhooks/app/*/messages/*':
        return toMessagePayload(this.interactions.edit(third, fifth, draft));
      case 'DELETE /webhooks/app/*/messages/@original':
      case 'DELETE /webhooks/app/*/messages/*':
        return this.interactions.delete(third, fifth);
      case 'GET /channels/*':
        return toChannelPayload(this.#messages.getVisibleChannel(id));
      case 'GET /guilds/*/threads/active':
        return { threads: this.#threads.listActive(id).map(toChannelPayload), members: [] };
      case 'PATCH /channels/*':
        return toChannelPayload(this.#threads.change(this.#messages.getVisibleChannel(id), call.body as Channel));
      case 'DELETE /channels/*':
        return toChannelPayload(this.#threads.remove(this.#messages.getVisibleChannel(id)));
      case 'POST /channels/*/threads':
        return toChannelPayload(
          this.#threads.open(this.#messages.getVisibleChannel(id), call.body as { name: string }),
        );
      case 'DELETE /channels/*/messages/*':
        return this.#messages.remove(id, fourth);
      case 'POST /channels/*/messages':
        return toMessagePayload(this.#messages.send(id, draft));
      case 'PATCH /channels/*/messages/*':
        return toMessagePayload(this.#messages.editInChannel(id, fourth, draft));
      default:
        return throwApiError('notFound');
    }
  }
}
