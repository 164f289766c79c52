import { type Board, getSquaresAt } from './board.js';
import type { Weights } from './die.js';
import type { Seat, Setup } from './game.js';
import type { Course, MoveStart } from './move.js';

// The items that a seat can hold, and where they come from: gift squares, and the rewards of tasks.

export const ITEM_KINDS = ['shield', 'boost', 'push', 'swap'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export interface Item {
  readonly kind: ItemKind;
  /** How far a boost or a push moves. */
  readonly squares?: number;
}

/** What a task gives to a team that completes it. */
export interface Reward {
  readonly kind: ItemKind | 'skip' | 'reroll';
  readonly squares?: number;
  /** Only the first team gets it. */
  readonly firstOnly?: true;
}

export const MAX_ITEMS = 3;
export const ITEM_SQUARES = { usual: 3, most: 20 } as const;

export const makeItem = (kind: ItemKind, squares: number = ITEM_SQUARES.usual): Item =>
  kind === 'boost' || kind === 'push' ? { kind, squares } : { kind };

/** Whether a value from a record or a caller is an item. */
export function isItem(value: Partial<Reward> | undefined): value is Item {
  const kind = ITEM_KINDS.find((known) => known === value?.kind);
  const { squares = 1 } = value ?? {};
  const isInRange = Number.isInteger(squares) && squares >= 1 && squares <= ITEM_SQUARES.most;
  return kind !== undefined && isInRange && makeItem(kind, squares).squares === value?.squares;
}

export const isSameItem = (one: Reward, other: Reward): boolean =>
  one.kind === other.kind && one.squares === other.squares;

export const needsTarget = ({ kind }: Reward): boolean => kind === 'push' || kind === 'swap';

/** An organiser can forbid items against rivals. */
export const isAllowed = ({ mode }: Pick<Setup, 'mode'>, item: Reward): boolean =>
  !(needsTarget(item) && mode.kind !== 'turns' && mode.peaceful);

type Hand = Pick<Seat, 'items'>;

export const SHIELD: Item = { kind: 'shield' };

export const holds = ({ items }: Hand, item: Item): boolean => items?.some((held) => isSameItem(held, item)) ?? false;

export const hasRoom = ({ items = [] }: Hand): boolean => items.length < MAX_ITEMS;

export const withItem = (seat: Seat, item: Item): Seat => ({ ...seat, items: [...(seat.items ?? []), item] });

/** Takes one such item from a seat, if it has any. */
export function withoutItem({ items = [], ...seat }: Seat, item: Reward): Seat {
  const index = items.findIndex((held) => isSameItem(held, item));
  const rest = items.filter((_, other) => other !== index);
  return rest.length > 0 ? { ...seat, items: rest } : seat;
}

/** Gives a reward, or with -1 takes back what is left of it. */
export function withReward(seat: Seat, reward: Reward, sign: 1 | -1 = 1): Seat {
  if (reward.kind === 'skip') return { ...seat, skips: (seat.skips ?? 0) - sign };
  if (reward.kind === 'reroll') return { ...seat, rerolls: (seat.rerolls ?? 0) - sign };
  return sign > 0 ? withItem(seat, makeItem(reward.kind, reward.squares)) : withoutItem(seat, reward);
}

/** Under `gifts: sevens`, a board with no gifts of its own has one on every plain square whose number this divides. */
const GIFT_EVERY = 7;

const ownGifts = new WeakMap<Board, boolean>();

function hasOwnGifts(board: Board): boolean {
  const known = ownGifts.get(board) ?? board.squares.some(({ kind }) => kind === 'gift');
  ownGifts.set(board, known);
  return known;
}

export const hasGifts = ({ board, rules }: Course): boolean => rules.gifts === 'sevens' || hasOwnGifts(board);

export function isGift({ board, rules }: Course, square: number): boolean {
  const [special] = getSquaresAt(board, square);
  if (special) return special.kind === 'gift';
  return (
    rules.gifts === 'sevens' && square % GIFT_EVERY === 0 && square > 0 && square < board.size && !hasOwnGifts(board)
  );
}

const giftedBoards = new WeakMap<Board, Board>();

/** The same course with the gifts that its rules add as squares of its board, for drawing and listing. */
export function withGiftsShown<Of extends Course>(course: Of): Of {
  const { board, rules } = course;
  if (rules.gifts !== 'sevens' || hasOwnGifts(board)) return course;
  let shown = giftedBoards.get(board);
  if (!shown) {
    const sevens = Array.from({ length: board.size / GIFT_EVERY }, (_, index) => GIFT_EVERY * (index + 1));
    const gifts = sevens.flatMap((at) => (isGift(course, at) ? ({ kind: 'gift', at } as const) : []));
    shown = { ...board, squares: [...board.squares, ...gifts] };
    giftedBoards.set(board, shown);
  }
  return { ...course, board: shown };
}

/** How likely each kind of item is in a gift. docs/dice.md publishes these, and changing them would break records. */
const GIFT_WEIGHTS: Readonly<Record<ItemKind, number>> = { shield: 2, boost: 3, push: 3, swap: 2 };

/** A die with a face for each of `ITEM_KINDS`. In an event, only an organiser gives out a swap. */
export const getGiftDie = (setup: Setup): Weights =>
  ITEM_KINDS.map((kind) =>
    isAllowed(setup, { kind }) && (kind !== 'swap' || setup.mode.kind === 'turns') ? GIFT_WEIGHTS[kind] : 0,
  );

/** The gift for a face of that die. */
export const toGift = (face: number): Item => makeItem(ITEM_KINDS[face - 1] as ItemKind);

/** Where a player can come to stand other than by rolling: at the start, and with items anywhere. */
export const listOrigins = (course: Course): MoveStart[] =>
  Array.from({ length: hasGifts(course) ? course.board.size : 1 }, (_, position) => ({ position, sixes: 0 }));
