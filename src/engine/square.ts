import type { Rules } from './rules.js';

/** What a special square does to the player who lands on it. */
export interface Effect {
  readonly to: number;
  /** What may act at `to`: any square, only a snake, or whatever the same roll leads to from there. */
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
  /** The squares on which it acts, if more than `at`. */
  starts?(square: Fields<Name>): number[];
  flaw?(square: Fields<Name>): Flaw | false;
  act(square: Fields<Name>, landedOn: number, rules: Rules): Effect;
}

const kind = <Name extends string = never>(definition: Kind<Name>) => definition;

const AFTER_LADDER = { once: undefined, 'ladder-then-snake': 'snake', chain: 'any' } as const;

const KINDS = {
  ladder: kind({
    fields: ['to'],
    flaw: ({ at, to }) => to <= at && 'ladder-not-up',
    act: ({ to }, _, { jumps }) => ({ to, onward: AFTER_LADDER[jumps] }),
  }),
  snake: kind({
    fields: ['to'],
    flaw: ({ at, to }) => to >= at && 'snake-not-down',
    act: ({ to }, _, { jumps }) => ({ to, onward: jumps === 'chain' ? 'any' : undefined }),
  }),
  teleport: kind({
    fields: ['to'],
    starts: ({ at, to }) => (at === to ? [at] : [at, to]),
    flaw: ({ at, to }) => to === at && 'teleport-to-itself',
    act: ({ at, to }, landedOn) => ({ to: landedOn === at ? to : at }),
  }),
  spring: kind({
    fields: [],
    act: ({ at }) => ({ to: at, onward: 'walk' }),
  }),
  freeze: kind({
    fields: ['turns'],
    flaw: ({ turns }) => turns < 1 && 'freeze-without-turns',
    act: ({ at, turns }) => ({ to: at, turns }),
  }),
  // It also ends a walk that would pass it.
  stop: kind({
    fields: [],
    act: ({ at }) => ({ to: at }),
  }),
};

export type SquareKind = keyof typeof KINDS;
export const SQUARE_KINDS = Object.keys(KINDS) as SquareKind[];

export type SquareOf<K extends SquareKind> = { readonly kind: K } & Fields<(typeof KINDS)[K]['fields'][number]>;
export type Square = { [K in SquareKind]: SquareOf<K> }[SquareKind];

/** The compiler cannot see that a square's kind and its fields go together, so this one place says so. */
const entry = (square: Square) => [KINDS[square.kind] as Kind<string>, square as unknown as Fields<string>] as const;

/** The names of a kind's numbers, in the order in which they are written. */
export const fieldsOf = (name: SquareKind): readonly string[] => ['at', ...KINDS[name].fields];

export const numbersOf = (square: Square): number[] =>
  fieldsOf(square.kind).map((name) => entry(square)[1][name] as number);

/** The inverse of `numbersOf`. It checks nothing. */
export const makeSquare = (name: SquareKind, numbers: readonly number[]): Square =>
  Object.fromEntries([['kind', name], ...fieldsOf(name).map((field, index) => [field, numbers[index]])]);

export function startsOf(square: Square): number[] {
  const [definition, fields] = entry(square);
  return definition.starts?.(fields) ?? [square.at];
}

export function flawOf(square: Square): Flaw | false {
  const [definition, fields] = entry(square);
  return definition.flaw?.(fields) ?? false;
}

export function effectOf(square: Square, landedOn: number, rules: Rules): Effect {
  const [definition, fields] = entry(square);
  return definition.act(fields, landedOn, rules);
}
