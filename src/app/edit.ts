import { type Action, act } from '../engine/decide.js';
import type { Rolled } from '../engine/events.js';
import { removeSeat, seatOf } from '../engine/game.js';
import { isRefusal } from '../engine/refusal.js';
import { deriveRoll } from '../records/proof.js';
import type { LoadedGame } from '../store/games.js';
import type { Holder, LogEntry, News } from '../store/model.js';
import type { Queries } from '../store/store.js';
import type { Actor } from './app.js';
import { nextDeadline, SLOW_CLOCK } from './clock.js';
import type { Refusal, Snapshot } from './model.js';
import { snapshotOf } from './snapshot.js';

/** What brought a change about. Without an interaction, it was the passing of time. */
export interface Cause {
  readonly now: number;
  readonly interactionId?: string;
  /** The interaction through which announcements can go, where the bot may not post. */
  readonly via?: Pick<Actor, 'token' | 'canPost' | 'canAttach' | 'userId'>;
}

/** One change to one game, gathered in memory and then written whole or not at all. */
export class Edit {
  readonly #entries: LogEntry[] = [];
  readonly #news: News[] = [];

  constructor(
    readonly queries: Queries,
    readonly game: LoadedGame,
    readonly cause: Cause,
  ) {
    game.lastInteraction = cause.interactionId ?? game.lastInteraction;
  }

  get announces(): boolean {
    return this.#news.length > 0;
  }

  /** `actorId` goes into the log beside the event, for acts that are not a seat holder's own. */
  act(action: Action, actorId: string | null = null): Refusal | undefined {
    const { game } = this;
    const before = game.state.events;
    const events = act(game, action);
    if (isRefusal(events)) {
      return events.refused === 'not-your-turn'
        ? { refused: events.refused, holder: game.holders.get(events.turn) as Holder }
        : events;
    }
    for (const [index, event] of events.entries()) {
      this.#entries.push({
        number: before + index + 1,
        at: this.cause.now,
        actorId: index === 0 ? actorId : null,
        event,
      });
      if (event.type === 'withdrew') removeSeat(game.holders, event.seat);
    }
    return undefined;
  }

  seat(holder: Holder): Refusal | undefined {
    const seat = this.game.state.seats;
    const refusal = this.act({ type: 'join', ...(holder.kind === 'computer' && { computer: true }) });
    if (!refusal) this.game.holders.set(seat, holder);
    return refusal;
  }

  roll(seat: number, auto?: true): Refusal | undefined {
    const { secret, state, lastInteraction: entropy, setup } = this.game;
    return this.act({
      type: 'roll',
      seat,
      roll: deriveRoll(secret, state.rolls + 1, entropy, setup.die),
      entropy,
      auto,
    });
  }

  /** The latest roll of this change. */
  get rolled(): Rolled | undefined {
    return this.#entries.map(({ event }) => event).findLast((event) => event.type === 'rolled');
  }

  /** Rolls for computer players until it is a person's turn. */
  playComputers(): void {
    const { game } = this;
    while (game.state.phase === 'playing' && game.state.turn !== null && seatOf(game, game.state.turn).computer) {
      this.roll(game.state.turn);
    }
  }

  announce(news: News): void {
    this.#news.push(news);
  }

  async commit(): Promise<Snapshot> {
    const { queries, game, cause } = this;
    const entries = this.#entries;
    this.playComputers();
    if (entries.length > 0) this.#followUp();
    await queries.games.save(game);
    await queries.log.append(game.id, entries, cause.interactionId ?? null);
    for (const [index, news] of this.#news.entries()) {
      await queries.announcements.add({
        id: `${game.id}:${game.version}:${index}`,
        gameId: game.id,
        channelId: game.channelId,
        news,
        token: cause.via?.token ?? null,
        canPost: cause.via?.canPost ?? game.canPost,
        canAttach: cause.via?.canAttach ?? true,
        createdAt: cause.now,
        dueAt: cause.now,
        attempts: 0,
      });
    }
    return snapshotOf(queries, game, entries);
  }

  /** What follows from the new events outside the engine: the deadline, and who must be told. */
  #followUp(): void {
    const { game, cause } = this;
    const { phase, ending, turn, rolls } = game.state;
    const events = this.#entries.map(({ event }) => event);
    game.dueAt = nextDeadline(game, events, cause.now);
    if (phase === 'over') {
      game.endedAt = cause.now;
      // Whoever stopped or deserted a game got a public reply that says so, and a channel that is gone cannot be told.
      const told = ending === 'gone' || (cause.interactionId !== undefined && game.state.winner === null);
      if (!told) this.announce({ kind: 'result' });
    } else if (
      game.options.clock >= SLOW_CLOCK &&
      game.canPost &&
      turn !== null &&
      events.some((event) => 'next' in event)
    ) {
      if (game.holders.get(turn)?.userId !== cause.via?.userId) this.announce({ kind: 'turn', seat: turn, rolls });
    }
  }
}
