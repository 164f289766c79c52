import { LRUCache } from 'lru-cache';
import type { GameEvent } from '../../engine/events.js';
import { listAllTasks, type TaskSet } from '../../engine/tasks.js';
import { hashSecret } from '../../records/seal.js';
import { isKind, type Player, type StoredGame } from '../../store/model/game.js';
import type { App } from '../app.js';
import { readPictures } from '../boards/pictures.js';
import { readEvents, readLogInSlices, runSlice } from '../slices.js';
import { SECOND } from '../time.js';
import { Completions } from './completions.js';
import type { LiveView, NameList, PublicBoard, PublicPlayer, SquareDetails } from './model.js';
import { toPublicEvent, toPublicHolder, toPublicTask, withoutIds, withoutWords } from './public.js';
import { EVENTS_PER_PART } from './sizes.js';
import { describePlayer, loadLiveView, loadVisibleTasks, toPublicBoard } from './view.js';

const MAX_NAMES_LISTED = 30;
const MAX_FOUND = 10;

const fold = (name: string) =>
  name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

interface Loaded {
  readonly game: StoredGame;
  readonly tasks: TaskSet;
  readonly board: PublicBoard;
  readonly view: LiveView;
}

/** All that one game's page shows, worked out once for all who watch it. */
export class Feed {
  #loaded: Loaded | undefined;
  readonly #completions = new Completions();
  #completing: Promise<void> = Promise.resolve();
  /** Names are kept only briefly, since a member may ask to be forgotten. */
  readonly #names = new LRUCache<'names', string[]>({
    max: 1,
    ttl: 2 * SECOND,
    fetchMethod: () =>
      runSlice(async () => (await this.app.store.read.seats.listNames(this.current.game)).map(withoutIds)),
  });

  constructor(
    private readonly app: App,
    private readonly token: string,
    readonly gameId: string,
  ) {}

  /** As of the last `refresh`, which must have succeeded once. */
  get current(): Loaded {
    return this.#loaded as Loaded;
  }

  /** Reads the game again. Returns false if the address no longer leads to it. Calls must not overlap. */
  async refresh(): Promise<boolean> {
    const { read } = this.app.store;
    const game = (await read.pages.getToken(this.gameId)) === this.token && (await read.games.get(this.gameId));
    if (!game) return false;
    const before = this.#loaded;
    // Every change to the tasks leaves a note in the log.
    const isSame =
      before?.game.setupHash === game.setupHash &&
      before.game.options.theme === game.options.theme &&
      (await read.log.listNotes(game, before.game.state.events)).length === 0;
    const tasks = isSame ? before.tasks : await loadVisibleTasks(read, game);
    const board = isSame ? before.board : toPublicBoard(game, tasks);
    const boardVersion = isSame ? before.view.boardVersion : hashSecret(JSON.stringify(board)).slice(0, 12);
    this.#loaded = { game, tasks, board, view: await loadLiveView(read, game, tasks, boardVersion, this.app.now()) };
    return true;
  }

  /** Once the game is over, these are the events of its record, with the entropy that the dice came from. */
  async readPart(part: number): Promise<GameEvent[]> {
    const { game } = this.current;
    const events = await readEvents(
      this.app,
      game,
      part * EVENTS_PER_PART,
      Math.min(game.state.events, (part + 1) * EVENTS_PER_PART),
    );
    return events.map(game.state.phase === 'over' ? withoutWords : toPublicEvent);
  }

  /** By seat. */
  listNames(): Promise<string[]> {
    return this.#names.forceFetch('names');
  }

  async search(typed: string): Promise<PublicPlayer[]> {
    const { game, tasks } = this.current;
    const { seats } = this.app.store.read;
    const wanted = fold(typed.trim());
    const matches = (await this.listNames())
      .map(fold)
      .flatMap((name, seat) => (name.includes(wanted) ? { seat, name } : []));
    // Whoever typed their whole name must find it, however many others contain it.
    const best = matches.sort((a, b) => a.name.length - b.name.length).slice(0, MAX_FOUND);
    return runSlice(async () => {
      const found: PublicPlayer[] = [];
      for (const { seat } of best) {
        const player = await seats.get(game, seat);
        found.push(describePlayer(game, player, await seats.getRank(game, player), tasks, this.app.now()));
      }
      return found;
    });
  }

  async readSquare(square: number): Promise<SquareDetails> {
    const { game, tasks, view } = this.current;
    const { seats } = this.app.store.read;
    const task = tasks.tasks[square];
    const here = await runSlice(() => seats.listOnSquare(game, square, MAX_NAMES_LISTED));
    const crowd = view.crowds?.find(([at]) => at === square)?.[1] ?? 0;
    const total = Math.max(here.length, crowd + (square === game.setup.board.size ? game.state.finishers.length : 0));
    return {
      task: task && toPublicTask(task, true),
      here: { holders: here.map(({ holder }) => toPublicHolder(holder)), total },
      done: isKind(game, 'race') ? await this.#listDone(game, square) : undefined,
    };
  }

  /** The log is read at the first tap, and from then on only what is new. */
  async #listDone(game: StoredGame, square: number): Promise<NameList> {
    const catchUp = async () => {
      for await (const entries of readLogInSlices(this.app, game, this.#completions.events))
        for (const { event } of entries) this.#completions.add(event);
    };
    this.#completing = this.#completing.then(catchUp, catchUp);
    await this.#completing;
    const done = this.#completions.listSeats(square);
    const players: Player[] = [];
    for (const seat of done.slice(0, MAX_NAMES_LISTED)) players.push(await this.app.store.read.seats.get(game, seat));
    return { holders: players.map(({ holder }) => toPublicHolder(holder)), total: done.length };
  }

  /** Only a picture that the page shows, and not any other of the server's. */
  async readPicture(name: string): Promise<Uint8Array | undefined> {
    const { game, tasks, view } = this.current;
    const { art, pictures = {} } = game.setup.board;
    const shown = [
      art?.file,
      ...Object.values(pictures),
      ...listAllTasks(tasks).map(({ file }) => file),
      ...view.players.map(({ holder }) => holder.avatar),
    ];
    return shown.includes(name) ? (await readPictures(this.app.store.read, game.guildId, [name])).get(name) : undefined;
  }
}
