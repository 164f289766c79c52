import type { Credit, Player } from '../../app/model.js';
import { say } from '../language.js';
import { personName, someOf } from '../text.js';
import type { Tokens } from './players.js';
import { placeLine } from './players.js';

/** What the members of all teams share of one message. */
const ROOM_FOR_NAMES = 1900;

/** A line for each place with its approved proofs, and below a team's who sent them. */
export function creditedPlaces(
  players: readonly Player[],
  first: number,
  tokens: Tokens,
  credits: readonly Credit[] = [],
): string[] {
  return players.flatMap((player, index) => {
    const own = credits.filter(({ seat }) => seat === player.seat);
    const total = own.reduce((sum, { proofs }) => sum + proofs, 0);
    const place =
      placeLine(player, first + index, tokens) + (total > 0 ? `, ${say('play-place-proofs', { proofs: total })}` : '');
    const senders = own.flatMap(({ name, proofs }) => (name === null ? [] : `${personName(name)} (${proofs})`));
    if (player.holder.kind !== 'team' || senders.length === 0) return place;
    return [place, `-# ${someOf(senders, ROOM_FOR_NAMES / players.length)}`];
  });
}
