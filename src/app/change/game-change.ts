import { type Action, act } from '../../engine/decide.js';
import type { Rolled, Throw } from '../../engine/events.js';
import { removeSeat, seatOf } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import { deriveRoll } from '../../records/seal.js';
import { remember } from '../../store/memo.js';
import type { Holder, LoadedGame, LogEntry, News } from '../../store/model.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../app.js';
import { timeOf } from '../community/calendar.js';
import { oweStandings } from '../community/live-standings.js';
import type { Refusal, Snapshot } from '../model.js';
import { nextDeadline, SLOW_CLOCK } from '../modes/turns/clock.js';
import { snapshotOf } from '../play/snapshot.js';

/** What brought a change about. Without an interaction, it was the passing of time. */
export interface Cause {
  readonly now: number;
  readonly interactionId?: string;
  /** The interaction through which announcements can go, where the bot may not post. */
  readonly via?: Actor;
}

/** One change to one game, gathered in memory and then written whole or not at all. */
export class Edit {
  readonly #entries: LogEntry[] = [];
  readonly #news: { news: News; channelId: string }[] = [];

  constructor(
    readonly queries: Queries,
    readonly game: LoadedGame,
    readonly cause: Cause,
  ) {
    game.lastInteraction = cause.interactionId ?? game.lastInteraction;
    game.canPost ||= cause.via?.canPost === true;
  }

  get announces(): boolean {
    return this.#news.length > 0 || (this.game.options.event !== undefined && this.game.liveMessageId === null);
  }

  /** The ids go into the log beside the event: who acted and whom it was about, where the seat does not say. */
  act(action: Action, actorId: string | null = null, subjectId: string | null = null): Refusal | undefined {
    const { game } = this;
    const before = game.state.events;
    const events = act(game, action);
    if (isRefusal(events)) {
      if (events.refused === 'too-early') return { refused: 'not-yet', until: timeOf(game.setup.mode, events.readyAt) };
      return events.refused === 'not-your-turn'
        ? { refused: events.refused, holder: game.holders.get(events.turn) as Holder }
        : events;
    }
    for (const [index, event] of events.entries()) {
      const interactionId = (this.#entries.length === 0 && this.cause.interactionId) || null;
      this.#entries.push({
        number: before + index + 1,
        at: this.cause.now,
        interactionId,
        actorId: index === 0 ? actorId : null,
        subjectId,
        event,
      });
      if (event.type === 'withdrew') removeSeat(game.holders, event.seat);
    }
    return undefined;
  }

  seat(holder: Holder, actorId: string | null = null): Refusal | undefined {
    const seat = this.game.state.seats;
    const refusal = this.act({ type: 'join', ...(holder.kind === 'computer' && { computer: true }) }, actorId);
    if (!refusal) this.game.holders.set(seat, holder);
    return refusal;
  }

  roll(seat: number, how?: Pick<Throw, 'auto' | 'at' | 'reroll'>, actorId: string | null = null): Refusal | undefined {
    const { secret, state, lastInteraction: entropy, setup } = this.game;
    return this.act(
      {
        type: 'roll',
        seat,
        roll: deriveRoll(secret, state.rolls + 1, entropy, setup.die),
        entropy,
        ...how,
      },
      actorId,
    );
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

  announce(news: News, channelId = this.game.channelId): void {
    this.#news.push({ news, channelId });
  }

  async commit(): Promise<Snapshot> {
    const { queries, game, cause } = this;
    const entries = this.#entries;
    this.playComputers();
    if (entries.length > 0) this.#followUp();
    await queries.games.save(game);
    await queries.log.append(game.id, entries);
    for (const [index, { news, channelId }] of this.#news.entries()) {
      // An interaction says nothing about any channel but its own.
      const {
        token = null,
        canPost = game.canPost,
        canAttach = true,
      } = cause.via?.channelId === channelId ? cause.via : {};
      const id = `${game.id}:${game.version}:${index}`;
      await queries.announcements.add({
        id,
        gameId: game.id,
        channelId,
        news,
        token,
        canPost,
        canAttach,
        createdAt: cause.now,
        dueAt: cause.now,
        attempts: 0,
      });
    }
    if (game.options.event && game.state.began !== null) await oweStandings(queries, game, cause.now);
    const snapshot = await snapshotOf(queries, game, entries, cause.via);
    remember(game, snapshot.recent);
    return snapshot;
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
      const told =
        ending === 'gone' ||
        (cause.interactionId !== undefined && cause.via?.channelId === game.channelId && game.state.winner === null);
      if (!told) this.announce({ kind: 'result' });
    } else if (game.options.event) {
      if (cause.via?.channelId !== game.channelId && events.some(({ type }) => type === 'started'))
        this.announce({ kind: 'board', why: 'start', since: game.state.began ?? 0 });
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
