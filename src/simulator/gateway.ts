import type { Server as HttpServer } from 'node:http';
import { GatewayIntentBits, type GatewaySendPayload, GatewayOpcodes as Op } from 'discord-api-types/v10';
import { type WebSocket, WebSocketServer } from 'ws';
import { APPLICATION_ID, BOT_USER, toServerPayload } from './payloads.js';
import type { Server, World } from './world.js';

const PRIVILEGED = GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;
const MAX_REPLAYED_EVENTS = 2000;

interface Session {
  readonly id: string;
  readonly shard: readonly [id: number, count: number];
  /** The latest events as sent, to replay on a resume. */
  readonly sent: string[];
  sequence: number;
  socket: WebSocket | undefined;
}

/** Discord's gateway: sessions, shards, heartbeats and resuming. */
export class Gateway {
  /** A shard can have several sessions, and each gets its events. */
  readonly #sessions = new Set<Session>();
  readonly #sockets: WebSocketServer;
  /** Connections that stay open but pass nothing. */
  readonly #muted = new Set<WebSocket>();
  /** How new connections fail, during an outage of the gateway. */
  outage: 'reset' | 503 | undefined;
  dials = 0;
  identifies = 0;
  resumes = 0;

  constructor(
    http: HttpServer,
    private readonly world: World,
    private readonly token: string,
    private readonly address: () => string,
  ) {
    this.#sockets = new WebSocketServer({
      server: http,
      verifyClient: ({ origin, req }, answer) => {
        this.dials++;
        if (this.outage === 'reset') req.socket.resetAndDestroy();
        // Refuses web pages, which send an origin. A bot sends none.
        else answer(!origin && !this.outage, this.outage ?? 401);
      },
    });
    this.#sockets.on('connection', (socket) => {
      socket.on('error', () => socket.terminate());
      socket.on('message', (data) => this.#receive(socket, JSON.parse(String(data))));
      socket.on('close', (code) => {
        for (const session of this.#sessions) {
          if (session.socket !== socket) continue;
          session.socket = undefined;
          if (code === 1000 || code === 1001) this.#sessions.delete(session);
        }
      });
      socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
    });
  }

  /** Sends an event to its server's shard. If that shard is disconnected, the event waits for a resume. */
  dispatch(server: Server | undefined, name: string, data: object): void {
    for (const session of this.#sessions) if (isShardOf(session, server)) send(session, name, data);
  }

  isOnline(server?: Server): boolean {
    return [...this.#sessions].some((session) => session.socket && isShardOf(session, server));
  }

  announce(server: Server): void {
    this.dispatch(server, 'GUILD_CREATE', this.#describe(server));
  }

  /** Cuts every connection, or that of one server. With most codes the bot may resume, and then gets what it missed. */
  drop(code = 4000, server?: Server): void {
    for (const socket of this.#muted) socket.close(code);
    this.#muted.clear();
    for (const session of this.#sessions) {
      if (server && !isShardOf(session, server)) continue;
      session.socket?.close(code);
      session.socket = undefined;
    }
  }

  /** Lets every connection die silently: it stays open, and nothing passes either way. `drop` then ends it. */
  mute(): void {
    for (const session of this.#sessions) {
      if (session.socket) this.#muted.add(session.socket);
      session.socket = undefined;
    }
  }

  /** Ends every session, so that the bot must identify again. What is sent meanwhile is lost. */
  invalidate(): void {
    for (const { socket } of this.#sessions) socket?.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    this.#sessions.clear();
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  #receive(socket: WebSocket, { op, d }: GatewaySendPayload): void {
    if (this.#muted.has(socket)) return;
    if (op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    else if (op !== Op.Identify && op !== Op.Resume) return;
    else if (d.token !== this.token) socket.close(4004, 'Authentication failed');
    else if (op === Op.Resume) this.#resume(socket, d.session_id, d.seq);
    else if (d.intents & PRIVILEGED) socket.close(4014, 'Disallowed intent(s)');
    else this.#identify(socket, d.shard ?? [0, 1]);
  }

  #identify(socket: WebSocket, shard: Session['shard']): void {
    const session: Session = { id: this.world.makeId(), shard, sent: [], sequence: 0, socket };
    this.identifies++;
    for (const old of this.#sessions) if (!old.socket && old.shard[0] === shard[0]) this.#sessions.delete(old);
    this.#sessions.add(session);
    const servers = [...this.world.servers.values()].filter((server) => server.hasBot && isShardOf(session, server));
    const guilds = servers.map(({ id }) => ({ id, unavailable: true }));
    const application = { id: APPLICATION_ID, flags: 0 };
    send(session, 'READY', {
      v: 10,
      user: BOT_USER,
      guilds,
      shard,
      application,
      session_id: session.id,
      resume_gateway_url: this.address(),
    });
    for (const server of servers) {
      if (server.unavailable) send(session, 'GUILD_DELETE', { id: server.id, unavailable: true });
      else send(session, 'GUILD_CREATE', this.#describe(server));
    }
  }

  #resume(socket: WebSocket, id: string, seen: number): void {
    const session = [...this.#sessions].find((one) => one.id === id);
    if (!session || session.sequence - seen > session.sent.length) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    this.resumes++;
    session.socket = socket;
    for (const frame of session.sent.slice(session.sent.length - (session.sequence - seen))) socket.send(frame);
    send(session, 'RESUMED', {});
  }

  #describe(server: Server): object {
    return toServerPayload(
      server,
      [...this.world.channels.values()].filter((channel) => channel.server === server),
    );
  }
}

const isShardOf = ({ shard: [id, count] }: Session, server: Server | undefined) =>
  count === 1 || (server ? Number((BigInt(server.id) >> 22n) % BigInt(count)) : 0) === id;

function send(session: Session, t: string, d: object): void {
  const frame = JSON.stringify({ op: Op.Dispatch, t, s: ++session.sequence, d });
  if (session.sent.push(frame) > 2 * MAX_REPLAYED_EVENTS) session.sent.splice(0, MAX_REPLAYED_EVENTS);
  session.socket?.send(frame);
}
