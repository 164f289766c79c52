import type { GameChange } from '../../change/game-change.js';
import { formerPlayers } from './snapshot.js';

/** Numbered from 0, and as many as a game has seats. */
export const TOKEN_COUNT = 12;

interface Claim {
  readonly held?: number;
  readonly favourite?: number;
}

/**
 * A different token for each seat. A favourite stays with whoever has it already, or else goes to the earliest seat
 * that wants it. The others keep what they hold if they can.
 */
export function shareOut(claims: readonly Claim[]): number[] {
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

/** For a lobby, up to its start. */
export async function dealTokens(change: GameChange<'turns'>): Promise<void> {
  const { queries, game } = change;
  const players = await change.players();
  const favourites = await queries.favourites.of(players.flatMap(({ holder }) => holder.userId ?? []));
  const { rematchOf } = game.options;
  const former = rematchOf === undefined ? [] : await formerPlayers(queries, rematchOf);
  const lastTime = (userId: string | null) =>
    former.find(({ holder }) => userId && holder.userId === userId)?.holder.token;
  const tokens = shareOut(
    players.map(({ holder: { token, userId } }) => ({
      held: token ?? lastTime(userId),
      favourite: userId === null ? undefined : favourites.get(userId),
    })),
  );
  for (const { seat, holder } of players)
    if (holder.token !== tokens[seat]) queries.seats.setHolder(game, seat, { ...holder, token: tokens[seat] });
}
