import type { Rules } from './rules.js';

// The kinds of special square. To add one, start with `KINDS`; docs/architecture.md lists the other places.

/** What a special square does to the player who lands on it. */
export interface Effect {
  /** Where the player goes. It is not checked against the board's end or its stops, as a walk is. */
  readonly to: number;
  /** How the move continues at `to`: any square acts, only a snake does, or the player walks the same roll again. */
  readonly onward?: 'any' | 'snake' | 'walk';
  /** Turns to miss. */
  readonly turns?: number;
}

/** What makes a square wrong on any board. */
export type Flaw = 'ladder-not-up' | 'snake-not-down' | 'teleport-to-itself' | 'freeze-without-turns';

type Fields<Name extends string> = { readonly at: number } & { readonly [Field in Name]: number };

interface Kind<Name extends string> {
  /** The numbers that describe it besides `at`. A field called `to` is a square. */
  readonly fields: readonly Name[];
  /** The positions at which it acts, if not just `at`. */
  starts?(square: Fields<Name>): number[];
  flaw?(square: Fields<Name>): Flaw | false;
  act?(square: Fields<Name>, landedOn: number, rules: Rules): Effect;
}

const defineKind = <Name extends string = never>(definition: Kind<Name>) => definition;

const AFTER_LADDER = { once: undefined, 'ladder-then-snake': 'snake', chain: 'any' } as const;

const KINDS = {
  ladder: defineKind({
    fields: ['to'],
    flaw: ({ at, to }) => to <= at && 'ladder-not-up',
    act: ({ to }, _, { jumps }) => ({ to, onward: AFTER_LADDER[jumps] }),
  }),
  snake: defineKind({
    fields: ['to'],
    flaw: ({ at, to }) => to >= at && 'snake-not-down',
    act: ({ to }, _, { jumps }) => ({ to, onward: jumps === 'chain' ? 'any' : undefined }),
  }),
  teleport: defineKind({
    fields: ['to'],
    starts: ({ at, to }) => (at === to ? [at] : [at, to]),
    flaw: ({ at, to }) => to === at && 'teleport-to-itself',
    act: ({ at, to }, landedOn) => ({ to: landedOn === at ? to : at }),
  }),
  spring: defineKind({
    fields: [],
    act: ({ at }) => ({ to: at, onward: 'walk' }),
  }),
  freeze: defineKind({
    fields: ['turns'],
    flaw: ({ turns }) => turns < 1 && 'freeze-without-turns',
    act: ({ at, turns }) => ({ to: at, turns }),
  }),
  // `listWays` also ends any walk that would pass it.
  stop: defineKind({
    fields: [],
    act: ({ at }) => ({ to: at }),
  }),
  // It is no step of a move. Whoever ends one on it gets an item, also at the top of a ladder.
  gift: defineKind({ fields: [] }),
};

export type SquareKind = keyof typeof KINDS;
export const SQUARE_KINDS = Object.keys(KINDS) as SquareKind[];

export type SquareOf<K extends SquareKind> = { readonly kind: K } & Fields<(typeof KINDS)[K]['fields'][number]>;
export type Square = { [K in SquareKind]: SquareOf<K> }[SquareKind];

/** Pairs a square with its kind's definition. The casts are needed because TypeScript cannot correlate the two. */
const withDefinition = (square: Square) =>
  [KINDS[square.kind] as Kind<string>, square as unknown as Fields<string>] as const;

/** The names of a kind's numbers, in the order in which they are written. */
export const getFieldNames = (name: SquareKind): readonly string[] => ['at', ...KINDS[name].fields];

export const getNumbers = (square: Square): number[] =>
  getFieldNames(square.kind).map((name) => withDefinition(square)[1][name] as number);

/** The inverse of `getNumbers`. It does not validate. */
export const makeSquare = (name: SquareKind, numbers: readonly number[]): Square =>
  Object.fromEntries([['kind', name], ...getFieldNames(name).map((field, index) => [field, numbers[index]])]);

export function getStarts(square: Square): number[] {
  const [definition, fields] = withDefinition(square);
  return definition.starts?.(fields) ?? [square.at];
}

export function findFlaw(square: Square): Flaw | false {
  const [definition, fields] = withDefinition(square);
  return definition.flaw?.(fields) ?? false;
}

export function getEffect(square: Square, landedOn: number, rules: Rules): Effect | undefined {
  const [definition, fields] = withDefinition(square);
  return definition.act?.(fields, landedOn, rules);
}
