import { isRefusal } from '../../engine/refusal.js';
import type { CommunityEvent, Player, StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import { type Actor, type Person, toHolder } from '../actor.js';
import type { GameChange, Involved } from '../play/change.js';
import type { EventMode } from '../play/mode.js';
import type { Refusal } from '../refusal.js';
import { askToLeave, refuseTarget } from './mode.js';
import type { FieldSummary } from './model.js';

// What marathons and solo races share: each member has a seat of their own.

const LEADERS_SHOWN = 5;

type EntrantRules = Pick<EventMode, 'findPlayer' | 'join' | 'leave' | 'findNamedPlayer' | 'addMember' | 'removeMember'>;

const refuseTeam = ({ options }: CommunityEvent): Refusal => ({
  refused: 'option-unfit',
  option: 'team',
  title: options.event.title,
});

export const createEntrantRules = (most: number): EntrantRules => ({
  findPlayer: findEntrant,

  async join(change, actor) {
    const held = await findEntrant(change.queries, change.game, actor);
    if (!isRefusal(held)) return { refused: held.status === 'left' ? 'removed' : 'already-seated' };
    const entrant = await ensureEntrant(change, actor, most);
    return isRefusal(entrant) ? entrant : undefined;
  },

  async leave(change, actor, confirmed) {
    const entrant = await findEntrant(change.queries, change.game, actor);
    if (isRefusal(entrant)) return { refused: 'not-playing' };
    return (await change.act({ type: 'leave', seat: entrant.seat, why: 'left' })) ?? askToLeave(change, confirmed);
  },

  async findNamedPlayer({ seats }, game, { member, team }) {
    if (team !== undefined) return refuseTeam(game);
    if (!member) return { refused: 'whom' };
    return (await seats.findHeldBy(game, member.userId)) ?? { refused: 'target-not-seated' };
  },

  async addMember(change, moderator, member, reason, team) {
    if (team !== undefined) return refuseTeam(change.game);
    const held = await change.queries.seats.findHeldBy(change.game, member.userId);
    if (held) return change.act({ type: 'correct', what: 'readmit', seat: held.seat, reason }, { by: moderator });
    const entrant = await ensureEntrant(change, member, most, { by: moderator });
    if (isRefusal(entrant)) return entrant;
    return change.act(
      { type: 'noted', what: 'member-added', seat: entrant.seat, reason },
      { by: moderator, about: member },
    );
  },

  /** A member who is removed before joining gets a seat too, since that is what keeps them out. */
  async removeMember(change, moderator, member, reason, team) {
    if (team !== undefined) return refuseTeam(change.game);
    const entrant = await ensureEntrant(change, member, most, { by: moderator });
    if (isRefusal(entrant)) return entrant;
    const { seat, status } = entrant;
    if (status !== 'playing') return refuseTarget(entrant);
    await change.act({ type: 'noted', what: 'member-removed', seat, reason }, { by: moderator, about: member });
    return change.act({ type: 'leave', seat, why: 'kicked' }, { by: moderator });
  },
});

export async function findEntrant({ seats }: Queries, game: StoredGame, { userId }: Actor): Promise<Player | Refusal> {
  return (await seats.findHeldBy(game, userId)) ?? { refused: 'not-seated' };
}

/** Returns the member's seat, adding one if fewer than `most` are taken. */
export async function ensureEntrant(
  change: GameChange,
  person: Person,
  most: number,
  involved?: Involved,
): Promise<Player | Refusal> {
  const held = await change.queries.seats.findHeldBy(change.game, person.userId);
  if (held) return held;
  return change.game.state.seats >= most ? { refused: 'event-full' } : change.addPlayer(toHolder(person), involved);
}

/** The leaders, and a summary of where everyone else is. */
export async function summarizeField(
  { seats }: Queries,
  game: StoredGame,
  you: Player | undefined,
): Promise<{ field: FieldSummary; players: Player[] }> {
  const field = { crowds: await seats.countBySquare(game), place: you && (await seats.getRank(game, you)) };
  return { field, players: await seats.listRanked(game, 0, LEADERS_SHOWN) };
}
