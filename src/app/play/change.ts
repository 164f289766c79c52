import { listSeatChoices, type Picked } from '../../engine/choice.js';
import type { Action } from '../../engine/decide.js';
import type { GameEvent, RollDetails, Throw, Thrown } from '../../engine/events.js';
import type { ModeKind } from '../../engine/game.js';
import { earnsMoves, getThrowNumber } from '../../engine/game.js';
import { hasGifts } from '../../engine/items.js';
import { getEarnedRoll, listRerollFaces } from '../../engine/race.js';
import { isRefusal } from '../../engine/refusal.js';
import { deriveDice, deriveGift, deriveParts, deriveReroll, deriveRoll } from '../../records/seal.js';
import type { Notice, PendingAnnouncement, Topic } from '../../store/model/announcement.js';
import { type Holder, isKind, type LogEntry, type Player, type StoredGame } from '../../store/model/game.js';
import type { RaceContents } from '../../store/model/race.js';
import type { Queries } from '../../store/store.js';
import type { Actor, Person } from '../actor.js';
import { createPending } from '../announcements/enqueue.js';
import type { App } from '../app.js';
import type { Refusal } from '../refusal.js';
import { fromTick } from '../schedule/ticks.js';

/** What caused a change. Without an interaction, it was a deadline or an event from Discord. */
export interface Cause {
  readonly now: number;
  readonly interactionId?: string;
  /** The interaction whose token can send announcements where the bot may not post. */
  readonly via?: Actor;
}

/** Who did something and to whom, for the log. */
export interface Involved {
  readonly by?: Person;
  readonly about?: Person;
}

/** One change to one game. It gathers new events and announcements until `commit` writes them. */
export class GameChange<Kind extends ModeKind = ModeKind> {
  readonly entries: LogEntry[] = [];
  readonly pending: PendingAnnouncement[] = [];
  /** The length of the log before this change. */
  readonly since: number;
  readonly formerFinishers: readonly number[];
  /** Set for a moderator's change to a race. */
  formerContents?: RaceContents;
  /** What the change means for others. An event's follow-up finds these. */
  readonly notices: Notice[] = [];

  constructor(
    readonly queries: Queries,
    readonly game: StoredGame<Kind>,
    readonly cause: Cause,
  ) {
    this.since = game.state.events;
    this.formerFinishers = game.state.finishers;
    game.lastInteraction = cause.interactionId ?? game.lastInteraction;
    game.canPost ||= cause.via?.canPost === true;
  }

  get events(): GameEvent[] {
    return this.entries.map(({ event }) => event);
  }

  has(...types: GameEvent['type'][]): boolean {
    return this.entries.some(({ event }) => types.includes(event.type));
  }

  /** Whether the reply to this change is visible to everyone in that channel. */
  isAnsweredIn(channelId: string): boolean {
    const { interactionId, via } = this.cause;
    return interactionId !== undefined && via?.channelId === channelId && !via.repliesPrivately;
  }

  getPlayer(seat: number): Promise<Player> {
    return this.queries.seats.get(this.game, seat);
  }

  listPlayers(): Promise<Player[]> {
    return this.queries.seats.listAll(this.game);
  }

  /** Has the engine decide an action, and gathers its events. Returns a refusal, or undefined on success. */
  async act(action: Action, { by, about }: Involved = {}): Promise<Refusal | undefined> {
    const events = await this.queries.seats.act(this.game, action);
    if (isRefusal(events)) {
      if (events.refused === 'too-early')
        return { refused: 'not-yet', until: fromTick(this.game.setup, events.readyAt) };
      if (events.refused === 'not-your-turn')
        return { refused: events.refused, holder: (await this.getPlayer(events.turn)).holder };
      if (events.refused === 'too-late') return { refused: 'watching', gameId: this.game.id, canJoin: false };
      if (events.refused === 'swap-waiting') return { refused: events.refused, gameId: this.game.id };
      return events;
    }
    for (const [index, event] of events.entries()) {
      this.entries.push({
        number: this.since + this.entries.length + 1,
        at: this.cause.now,
        interactionId: (this.entries.length === 0 && this.cause.interactionId) || null,
        actorId: (index === 0 && by?.userId) || null,
        subjectId: about?.userId ?? null,
        actorName: (index === 0 && by?.name) || null,
        subjectName: about?.name ?? null,
        event,
      });
    }
    return undefined;
  }

  async addPlayer(holder: Holder, involved?: Involved): Promise<Player | Refusal> {
    const seat = this.game.state.seats;
    const refusal = await this.act({ type: 'join', ...(holder.kind === 'computer' && { computer: true }) }, involved);
    if (refusal) return refusal;
    this.queries.seats.setHolder(this.game, seat, holder);
    return this.getPlayer(seat);
  }

  /** Derives a seat's next throw. It counts only once it is logged. */
  async deriveThrow(seat: number): Promise<Throw> {
    const { secret, state, lastInteraction: entropy, setup } = this.game;
    const number = getThrowNumber(state);
    if (earnsMoves(setup)) return { roll: getEarnedRoll(setup, await this.getPlayer(seat)), entropy };
    if (setup.rules.throw === 'pick') return { dice: deriveDice(secret, number, entropy, setup.die), entropy };
    const roll = deriveRoll(secret, number, entropy, setup.die);
    return { roll, parts: deriveParts(secret, number, entropy, setup.die), entropy };
  }

  /** Throws for a seat. A throw that allows several moves is stored, and waits for a pick. */
  async roll(seat: number, how?: Pick<Thrown, 'at' | 'auto'>, involved?: Involved): Promise<Refusal | undefined> {
    return this.#play(seat, { ...(await this.deriveThrow(seat)), ...how }, involved);
  }

  /** Replaces a team's last roll by one that leads elsewhere. */
  async reroll(seat: number, at: number, involved?: Involved): Promise<Refusal | undefined> {
    const { secret, state, lastInteraction, setup } = this.game;
    const faces = listRerollFaces(setup, await this.getPlayer(seat));
    const derived = deriveReroll(secret, getThrowNumber(state), lastInteraction, setup.die, faces);
    const parts = deriveParts(secret, getThrowNumber(state), derived.entropy, setup.die);
    return this.#play(seat, { ...derived, parts, at, reroll: true }, involved);
  }

  /** Plays a boost, which is a throw with no die. */
  boost(seat: number, squares: number, at?: number, involved?: Involved): Promise<Refusal | undefined> {
    return this.#play(seat, { roll: squares, boost: true, entropy: this.game.lastInteraction, at }, involved);
  }

  async #play(seat: number, thrown: Throw, involved?: Involved): Promise<Refusal | undefined> {
    const player = await this.getPlayer(seat);
    this.#updateName(player);
    const [only, other] = listSeatChoices(this.game.setup, player, thrown);
    if (only && !other && !player.thrown) return this.move(seat, thrown, only, involved);
    return this.act({ type: 'thrown', seat, ...thrown }, involved);
  }

  /** A game can last weeks, so a member's seat takes their present name when they roll. */
  #updateName({ seat, holder }: Player): void {
    const { via } = this.cause;
    if (via?.userId === holder.userId && via.name !== holder.name)
      this.queries.seats.setHolder(this.game, seat, { ...holder, name: via.name });
  }

  /** Makes one of a throw's moves. */
  move(
    seat: number,
    thrown: Throw & Pick<RollDetails, 'auto' | 'standIn'>,
    { roll, way }: Picked,
    involved?: Involved,
  ): Promise<Refusal | undefined> {
    const { secret, state, setup } = this.game;
    const gift = hasGifts(setup) ? deriveGift(secret, state.events + 1, thrown.entropy ?? '', setup) : undefined;
    return this.act({ type: 'roll', seat, ...thrown, roll, way, gift }, involved);
  }

  async setOptions(options: StoredGame<Kind>['options']): Promise<void> {
    await this.queries.games.amend(this.game, { options });
  }

  announce(topic: Topic, channelId = this.game.channelId): void {
    const { game, cause } = this;
    // An interaction's token and permissions apply only to its own channel.
    const {
      token = null,
      canPost = game.canPost,
      canAttach = true,
    } = cause.via?.channelId === channelId ? cause.via : {};
    // Announcements that fall due together are sent in the order of their ids.
    const id = [game.id, ...[game.version, this.pending.length].map((count) => String(count).padStart(9, '0'))].join(
      ':',
    );
    this.pending.push(createPending(cause.now, { id, gameId: game.id, channelId, topic, token, canPost, canAttach }));
  }
}

export const beginChange = <Kind extends ModeKind>(
  app: App,
  actor: Actor,
  queries: Queries,
  game: StoredGame<Kind>,
): GameChange<Kind> =>
  new GameChange(queries, game, { now: app.now(), interactionId: actor.interactionId, via: actor });

export const isChangeOf = <Kind extends ModeKind>(change: GameChange, kind: Kind): change is GameChange<Kind> =>
  isKind(change.game, kind);
