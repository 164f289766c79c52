import type { ServerResponse } from 'node:http';
import type { App } from '../app/app.js';
import { SECOND } from '../app/time.js';
import { Feed } from '../app/watch/feed.js';

// The viewers of games' pages. Each change is published once, becomes one view, and the same bytes go to every viewer.

/** For one process. A household or a school may share an address. */
export const AUDIENCE_LIMITS = { each: 2000, all: 5000, fromOneAddress: 100, games: 500 };
/** Changes that come closer together share a view. */
const MIN_GAP_MS = 250;
/** How often each game is polled for changes that were not published, and its viewers get a keep-alive. */
const POLL_MS = 5 * SECOND;
/** A viewer who has left this much unread, beyond the system's own buffers, is dropped. */
const MAX_UNREAD_BYTES = 128 * 1024;

const toMessage = (event: string, data: unknown) => Buffer.from(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);

/** One link to a game's page, with its viewers. */
class Audience {
  /** Each with its network address, if that is known. */
  readonly viewers = new Map<ServerResponse, string | undefined>();
  /** Resolves to whether the link leads to a game. */
  readonly opened: Promise<boolean>;
  /** It has had a request since the last poll. */
  wasRequested = true;
  #view = Buffer.alloc(0);
  #isStale = false;
  #isRefreshing = true;

  constructor(
    private readonly app: App,
    readonly feed: Feed,
    private readonly onGone: () => void,
  ) {
    this.opened = this.#refresh().finally(() => this.#startCooldown());
  }

  add(viewer: ServerResponse, address: string | undefined): void {
    this.viewers.set(viewer, address);
    viewer.on('close', () => this.viewers.delete(viewer));
    viewer.write(Buffer.concat([toMessage('time', this.app.now()), this.#view]));
  }

  /** Has the view worked out again: at once, or after the pause that follows the last one. */
  markStale(): void {
    this.#isStale = true;
    if (this.#isRefreshing) return;
    [this.#isStale, this.#isRefreshing] = [false, true];
    this.#refresh()
      .catch((error) =>
        this.app.log.warn({ err: error, gameId: this.feed.gameId }, "A game's page could not be updated"),
      )
      .finally(() => this.#startCooldown());
  }

  send(message: Buffer): void {
    for (const viewer of this.viewers.keys()) {
      if (viewer.writableLength > MAX_UNREAD_BYTES) viewer.destroy();
      else viewer.write(message);
    }
  }

  async #refresh(): Promise<boolean> {
    if (!(await this.feed.refresh())) {
      this.onGone();
      for (const viewer of this.viewers.keys()) viewer.end();
      this.viewers.clear();
      return false;
    }
    const view = toMessage('view', this.feed.current.view);
    if (!view.equals(this.#view)) this.send(view);
    this.#view = view;
    return true;
  }

  #startCooldown(): void {
    setTimeout(() => {
      this.#isRefreshing = false;
      if (this.#isStale) this.markStale();
    }, MIN_GAP_MS).unref();
  }
}

/** The games that are being watched in this process. */
export class Audiences {
  readonly #byToken = new Map<string, Audience>();
  /** A game has two while its link is being replaced. */
  readonly #byGame = new Map<string, Set<Audience>>();
  readonly #timer = setInterval(() => this.poll(), POLL_MS).unref();

  constructor(
    private readonly app: App,
    private readonly limits = AUDIENCE_LIMITS,
  ) {
    app.store.subscribe((gameId) => {
      for (const audience of this.#byGame.get(gameId) ?? []) audience.markStale();
    });
  }

  async find(token: string): Promise<Audience | 'gone' | 'full'> {
    const gameId = this.#byToken.get(token)?.feed.gameId ?? (await this.app.store.read.pages.findGameId(token));
    if (gameId === undefined) return 'gone';
    if (!this.#byToken.has(token) && this.#byToken.size >= this.limits.games) return 'full';
    const audience = this.#byToken.get(token) ?? this.#open(token, gameId);
    audience.wasRequested = true;
    const isOpen = await audience.opened.catch((error) => {
      this.#forget(token, audience);
      throw error;
    });
    return isOpen ? audience : 'gone';
  }

  hasRoom({ viewers }: Audience, address: string | undefined): boolean {
    const all = [...this.#byToken.values()].flatMap((audience) => [...audience.viewers.values()]);
    const own = address === undefined ? 0 : all.filter((other) => other === address).length;
    return viewers.size < this.limits.each && all.length < this.limits.all && own < this.limits.fromOneAddress;
  }

  poll(): void {
    const time = toMessage('time', this.app.now());
    for (const [token, audience] of this.#byToken) {
      if (audience.viewers.size === 0 && !audience.wasRequested) this.#forget(token, audience);
      else {
        audience.wasRequested = false;
        audience.markStale();
        audience.send(time);
      }
    }
  }

  /** Pages reconnect by themselves, to this process when it is back or to another. */
  close(): void {
    clearInterval(this.#timer);
    for (const [token, audience] of this.#byToken) {
      this.#forget(token, audience);
      for (const viewer of audience.viewers.keys()) viewer.destroy();
    }
  }

  #open(token: string, gameId: string): Audience {
    const audience: Audience = new Audience(this.app, new Feed(this.app, token, gameId), () =>
      this.#forget(token, audience),
    );
    this.#byToken.set(token, audience);
    this.#byGame.set(gameId, (this.#byGame.get(gameId) ?? new Set<Audience>()).add(audience));
    return audience;
  }

  #forget(token: string, audience: Audience): void {
    const ofGame = this.#byGame.get(audience.feed.gameId);
    if (this.#byToken.get(token) === audience) this.#byToken.delete(token);
    if (ofGame?.delete(audience) && ofGame.size === 0) this.#byGame.delete(audience.feed.gameId);
  }
}
