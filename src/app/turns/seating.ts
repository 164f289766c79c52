import type { Departure } from '../../engine/events.js';
import { isRefusal } from '../../engine/refusal.js';
import { admitsLatecomer } from '../../engine/turns.js';
import { skipUnreadable } from '../../store/errors.js';
import type { Holder, Player, StoredGame } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { Actor, Person } from '../actor.js';
import type { GameChange } from '../play/change.js';
import type { Refusal } from '../refusal.js';

// Seats in a game in turns: who holds them, who is the host, and which token each gets.

const MAX_SEATS = 12;

export async function takeSeat(change: GameChange, holder: Holder): Promise<Refusal | undefined> {
  const { phase, seats } = change.game.state;
  if (phase === 'lobby' && seats >= MAX_SEATS) return { refused: 'lobby-full' };
  if (seats >= MAX_SEATS) return { refused: 'watching', gameId: change.game.id, canJoin: false };
  const player = await change.addPlayer(holder);
  return isRefusal(player) ? player : undefined;
}

export async function findPlayer({ seats }: Queries, game: StoredGame, { userId }: Actor): Promise<Player | Refusal> {
  const player = await seats.findHeldBy(game, userId);
  if (player || game.state.phase === 'lobby') return player ?? { refused: 'not-seated' };
  return { refused: 'watching', gameId: game.id, canJoin: isOpenToLatecomers(game, await seats.listAll(game)) };
}

export const isOpenToLatecomers = ({ setup, state }: StoredGame, players: readonly Player[]): boolean =>
  state.phase !== 'over' && state.seats < MAX_SEATS && admitsLatecomer(setup.board, players);

/** The member in a seat, unless they asked to be forgotten. */
export const toPerson = ({ holder: { userId, name, avatar } }: Player): Person | undefined =>
  userId === null ? undefined : { userId, name, avatar };

/** Whether a member left this lobby or was kicked from it. */
export async function findWithdrawal({ log }: Queries, gameId: string, userId: string): Promise<Departure | undefined> {
  const withdrawals = (await log.listAbout(gameId, userId)).filter(({ event }) => event.type === 'withdrew');
  if (withdrawals.length === 0) return undefined;
  return withdrawals.some(({ actorName }) => actorName !== null) ? 'kicked' : 'left';
}

/** If the host has left, makes the earliest remaining member the host, preferring one who is not on autoplay. */
export async function passHostOn(change: GameChange): Promise<void> {
  const { game } = change;
  const players = (await change.listPlayers()).sort(
    (a, b) => Number(a.autoplay ?? false) - Number(b.autoplay ?? false),
  );
  const staying = players.flatMap((player) => (player.status !== 'left' && toPerson(player)) || []);
  const [next] = staying;
  if (!next || staying.some(({ userId }) => userId === game.hostId)) return;
  game.hostId = next.userId;
  if (game.state.phase !== 'over') await change.act({ type: 'noted', what: 'host-passed' }, { about: next });
}

/** Tokens are numbered from 0, and there is one for each possible seat. */
export const TOKEN_COUNT = 12;

interface Claim {
  readonly held?: number;
  readonly favourite?: number;
}

/**
 * Picks a different token for each seat. A favourite stays with whoever holds it, or else goes to the earliest seat
 * that wants it. The others keep their token if they can.
 */
export function distributeTokens(claims: readonly Claim[]): number[] {
  const dealt = new Map<number, number>();
  const free = new Set(Array.from({ length: TOKEN_COUNT }, (_, token) => token));
  const deal = (wanted: (claim: Claim, seat: number) => number | undefined) => {
    for (const [seat, claim] of claims.entries()) {
      const token = dealt.has(seat) ? undefined : wanted(claim, seat);
      if (token !== undefined && free.delete(token)) dealt.set(seat, token);
    }
  };
  deal(({ held, favourite }) => (held === favourite ? held : undefined));
  deal(({ favourite }) => favourite);
  deal(({ held }) => held);
  deal((_, seat) => seat);
  deal(() => [...free][0]);
  return claims.map((_, seat) => dealt.get(seat) ?? seat);
}

/** Runs on each change of players, and at the start. From then on everyone keeps their token. */
export async function assignTokens(change: GameChange<'turns'>): Promise<void> {
  const { queries, game } = change;
  const players = await change.listPlayers();
  const favourites = await queries.favourites.getMany(players.flatMap(({ holder }) => holder.userId ?? []));
  const { rematchOf } = game.options;
  const former = rematchOf === undefined ? [] : await listFormerPlayers(queries, rematchOf);
  const findFormerToken = (userId: string | null) =>
    former.find(({ holder }) => userId && holder.userId === userId)?.holder.token;
  const isUnderWay = game.state.phase !== 'lobby' && !change.has('started');
  const tokens = distributeTokens(
    players.map(({ holder: { token, userId } }) => ({
      held: token ?? findFormerToken(userId),
      favourite: (isUnderWay ? token : undefined) ?? favourites.get(userId ?? ''),
    })),
  );
  for (const { seat, holder } of players)
    if (holder.token !== tokens[seat]) queries.seats.setHolder(game, seat, { ...holder, token: tokens[seat] });
}

export async function listFormerPlayers({ games, seats }: Queries, gameId: string): Promise<Player[]> {
  const game = await games.get(gameId).catch(skipUnreadable);
  return game ? (await seats.listAll(game)).filter(({ status }) => status !== 'left') : [];
}
