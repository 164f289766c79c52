import type { Credit, Player, Standings } from '../../app/model.js';
import type { Course } from '../../engine/move.js';
import { formatPageNumber, makeControlId, makePager } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { getModeView } from '../modes.js';
import { fitItems, formatName, joinLines } from '../text.js';
import { chooseTokens, formatPlace, type Tokens } from './players.js';

export const formatStandingsLines = ({ game, items, first, credits }: Standings): string =>
  formatPlaces(game.setup, items, first, chooseTokens(game, getModeView(game).getToken), credits).join('\n') ||
  say('play-standings-empty');

export const renderStandings = (standings: Standings): Message => ({
  text: joinLines(`**${say('play-standings')}**${formatPageNumber(standings)}`, formatStandingsLines(standings)),
  rows: makePager(standings, (page, slot) => makeControlId('standings-page', standings.game.id, page, slot)),
  private: true,
});

/** The characters that the senders' names of all teams share in one message. */
const ROOM_FOR_NAMES = 1900;

/** One line for each place with its approved proofs and, below a team's, who sent them. */
export function formatPlaces(
  course: Course,
  players: readonly Player[],
  first: number,
  tokens: Tokens,
  credits: readonly Credit[] = [],
): string[] {
  return players.flatMap((player, index) => {
    const own = credits.filter(({ seat }) => seat === player.seat);
    const total = own.reduce((sum, { proofs }) => sum + proofs, 0);
    const place =
      formatPlace(course, player, first + index, tokens) +
      (total > 0 ? `, ${say('play-place-proofs', { proofs: total })}` : '');
    const senders = own.flatMap(({ name, proofs }) => (name === null ? [] : `${formatName(name)} (${proofs})`));
    if (player.holder.kind !== 'team' || senders.length === 0) return place;
    return [place, `-# ${fitItems(senders, ROOM_FOR_NAMES / players.length)}`];
  });
}
