import { type Board, getSquaresAt } from './board.js';
import type { Displaced, GameEvent, Play, Played, Recalled } from './events.js';
import type { State } from './game.js';
import { type Game, getSeat, type Seat } from './game.js';
import { holds, type Item, isAllowed, isItem, needsTarget, SHIELD } from './items.js';
import { listNextSquares, listPaths } from './paths.js';
import { takeBack } from './play-state.js';
import type { Refusal } from './refusal.js';
import { hasTask } from './task-state.js';

// Items that are played against a rival: a push or a swap. One lands once nobody whom it moves has a task to finish or a
// way to pick. Until then it waits in the game's state.

/** Where a push leaves a seat: back along the way that it came, but not behind the start or a stop. */
function pushBack(board: Board, { position, came }: Seat, squares: number): number {
  let square = position;
  for (let step = 0; step < squares && square > 0 && getSquaresAt(board, square)[0]?.kind !== 'stop'; step++)
    square = came?.[square] ?? findSquareBefore(board, square);
  return square;
}

/** For a seat that did not walk there. A square that nothing leads to is its own. */
function findSquareBefore(board: Board, square: number): number {
  if (listNextSquares(board, square - 1).includes(square)) return square - 1;
  return listPaths(board).findLast(({ targets }) => targets.includes(square))?.at ?? square;
}

/** Whether an item would move this rival, were they unshielded. */
export function canTarget(board: Board, player: Seat, rival: Seat, { kind, squares = 0 }: Item): boolean {
  const to = kind === 'swap' ? player.position : pushBack(board, rival, squares);
  return rival.status === 'playing' && to !== rival.position;
}

const isBusy = (seat: Seat) => hasTask(seat) || seat.thrown !== undefined;

/** Why a seat may not play an item now, apart from whose turn it is. */
export function refuseItem({ setup }: Pick<Game, 'setup'>, seat: Seat, item: Item): Refusal | undefined {
  if (!isItem(item) || item.kind === 'shield' || !holds(seat, item)) return { refused: 'no-item' };
  if (!isAllowed(setup, item)) return { refused: 'item-forbidden' };
  if (seat.thrown) return { refused: 'pick-first' };
  if (seat.hasPlayed) return { refused: 'item-played' };
  // Only a push leaves its player where they are.
  return item.kind !== 'push' && isBusy(seat) ? { refused: 'task-first' } : undefined;
}

/** The different items that a seat may play now. */
export const listPlayable = (game: Pick<Game, 'setup'>, seat: Seat): Item[] =>
  (seat.items ?? []).filter(
    (item, index, items) => !holds({ items: items.slice(0, index) }, item) && !refuseItem(game, seat, item),
  );

export function decidePlay(game: Game, { seat, item, target }: Played): GameEvent[] | Refusal {
  const player = getSeat(game, seat);
  const refusal = refuseItem(game, player, item);
  if (refusal) return refusal;
  const rival = game.seats.get(target);
  if (!needsTarget(item) || target === seat || !rival || !canTarget(game.setup.board, player, rival, item))
    return { refused: 'bad-target' };
  const played: Played = { type: 'played', seat, item, target };
  if (isBusy(rival)) return [{ ...played, waits: true }];
  return [played, ...land(game, { number: game.state.events + 1, seat, item, target })];
}

const listMoved = ({ seat, item, target }: Play) => (item.kind === 'swap' ? [target, seat] : [target]);

/**
 * Whether a waiting play can land now. It lapses if someone whom it would move is out of the race, or if a correction has
 * given a swap's own player a task, since the rival could then roll away from it.
 */
export function getPlayStatus(player: Seat, rival: Seat, { kind }: Item): 'waits' | 'ready' | 'lapsed' {
  if (rival.status !== 'playing') return 'lapsed';
  if (kind === 'swap' && (player.status !== 'playing' || isBusy(player))) return 'lapsed';
  return isBusy(rival) ? 'waits' : 'ready';
}

/** A seat cannot roll while a swap of its own waits. */
export const findWaitingSwap = ({ plays }: State, seat: number): Play | undefined =>
  plays?.find((play) => play.seat === seat && play.item.kind === 'swap');

const findWaiting = ({ state }: Game, number: number) => state.plays?.find((play) => play.number === number);

export function decideLanding(game: Game, { number }: Play): GameEvent[] | Refusal {
  const play = findWaiting(game, number);
  const isReady = play && getPlayStatus(getSeat(game, play.seat), getSeat(game, play.target), play.item) === 'ready';
  return isReady ? land(game, play) : { refused: 'bad-target' };
}

function land(game: Game, play: Play): Displaced[] {
  const [player, rival] = [getSeat(game, play.seat), getSeat(game, play.target)];
  const displace = (seat: number, to: number): Displaced => ({
    type: 'displaced',
    seat,
    play,
    from: getSeat(game, seat).position,
    to,
  });
  if (play.item.kind === 'swap') return [displace(play.target, player.position), displace(play.seat, rival.position)];
  const to = pushBack(game.setup.board, rival, play.item.squares ?? 0);
  const isBlocked = holds(rival, SHIELD) && to !== rival.position;
  return [isBlocked ? { ...displace(play.target, rival.position), blocked: true } : displace(play.target, to)];
}

/** Gives an item back to its player. If it has landed, whoever it moved goes back, unless they have acted since. */
export function decideRecall(game: Game, { play: { number, target }, reason }: Recalled): GameEvent[] | Refusal {
  const waiting = findWaiting(game, number);
  const play = waiting ?? game.seats.get(target)?.previous?.thenDisplaced;
  const moved = waiting || !play ? [] : listMoved(play).map((seat) => [seat, getSeat(game, seat)] as const);
  const isLast = moved.every(
    ([, { status, previous }]) => status === 'playing' && previous?.thenDisplaced?.number === number,
  );
  if (!play || !isLast) return { refused: 'nothing-to-undo' };
  const corrections = moved.map(([seat, { position: from, previous }]): GameEvent => {
    const { thenDisplaced: _, ...before } = previous as NonNullable<Seat['previous']>;
    const outcome = seat === play.seat ? takeBack(before, play.item) : before;
    return { type: 'corrected', seat, what: 'undo', reason: reason ?? '', from, outcome, undid: 'item' };
  });
  return [{ type: 'recalled', seat: play.seat, play, ...(reason !== undefined && { reason }) }, ...corrections];
}
