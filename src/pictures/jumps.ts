import { fillCircle, fillPolygon, makeAxis, type Pen, type Point, strokePath } from './pen.js';

// Draws ladders and snakes.

export function drawLadder(pen: Pen, foot: Point, top: Point, width: number, edge: string): void {
  const { length, at } = makeAxis(foot, top);
  const count = Math.max(2, Math.round(length / (width * 0.85)));
  const rails = [-1, 1].map((side) => [
    at(-width * 0.25, (side * width) / 2),
    at(length + width * 0.25, (side * width) / 2),
  ]);
  const rungs = Array.from({ length: count + 1 }, (_, rung) =>
    [-1, 1].map((side) => at((rung * length) / count, (side * width) / 2)),
  );
  const rim = Math.max(1.5, width * 0.11);
  for (const rail of rails)
    strokePath(
      pen,
      rail.map(({ x, y }) => ({ x: x + rim, y: y + rim * 1.5 })),
      width * 0.26,
      '#00000030',
    );
  for (const [parts, thickness, wood] of [
    [rungs, 0.13, '#f2c078'],
    [rails, 0.18, '#cf8a3c'],
  ] as const) {
    for (const part of parts) strokePath(pen, part, width * thickness + rim, edge);
    for (const part of parts) strokePath(pen, part, width * thickness, wood);
  }
}

const SKINS = [
  ['#3aa655', '#e3f59a'],
  ['#e2483d', '#ffe08a'],
  ['#8455d6', '#f3d4ff'],
  ['#1f8fd6', '#d2f1ff'],
  ['#f08c1e', '#5a2d0c'],
  ['#e2559c', '#fff0f6'],
  ['#15a89a', '#0b3d3a'],
] as const;

/** A look is a skin and one of four patterns. Consecutive looks differ in both. */
const SNAKE_LOOKS = SKINS.length * 4;

/** The centre line of a snake's body, from head to tail. */
export function traceSpine(head: Point, tail: Point, unit: number): Point[] {
  const { length, at } = makeAxis(head, tail);
  const bends = Math.max(2, Math.round(length / (unit * 1.15)));
  const sway = Math.min(unit * 0.27, length * 0.13) * (head.x > tail.x ? 1 : -1);
  const steps = Math.ceil(length / (unit * 0.07));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / steps;
    return at(share * length, sway * Math.sin(share * bends * Math.PI) * Math.min(1, 0.4 + share * bends));
  });
}

export function drawSnakeBody(pen: Pen, line: readonly Point[], girth: number, look: number, edge: string): void {
  const [skin, marking] = SKINS[look % SKINS.length]!;
  const last = line.length - 1;
  const taper = Math.min(last * 0.55, 26);
  const ribs = line.map((point, index) => ({
    at: makeAxis(point, line[index + 1] ?? makeAxis(line[index - 1]!, point).at(1e6)).at,
    half: (girth / 2) * Math.min(1, 0.08 + ((last - index) / taper) ** 0.7),
  }));
  const body = (extra: number) => [
    ...ribs.map(({ at, half }) => at(0, half + extra)),
    ...ribs.map(({ at, half }) => at(0, -half - extra)).reverse(),
  ];
  const rim = Math.max(1, girth * 0.1);
  fillPolygon(
    pen,
    body(rim).map(({ x, y }) => ({ x: x + rim, y: y + 2 * rim })),
    '#00000030',
  );
  fillPolygon(pen, body(rim), edge);
  fillPolygon(pen, body(0), skin);
  for (const { at, half } of ribs.filter((_, index) => index % 4 === 0 && index > 2)) {
    const pattern = look % 4;
    if (pattern === 0) fillCircle(pen, at(0), half * 0.48, marking);
    else if (pattern === 1) strokePath(pen, [at(0, -half * 0.75), at(0, half * 0.75)], half * 0.5, marking);
    else if (pattern === 2) fillPolygon(pen, [at(-half), at(0, half * 0.7), at(half), at(0, -half * 0.7)], marking);
    else
      strokePath(
        pen,
        [at(half * 0.4, -half * 0.65), at(-half * 0.3), at(half * 0.4, half * 0.65)],
        half * 0.36,
        marking,
      );
  }
}

export function drawSnakeHead(pen: Pen, line: readonly Point[], girth: number, look: number, edge: string): void {
  const [skin] = SKINS[look % SKINS.length]!;
  const { at: raw } = makeAxis(line[0]!, line[3] ?? line.at(-1)!);
  const at = (forward: number, across = 0) => raw(-forward * girth, across * girth);
  for (const side of [-1, 1]) strokePath(pen, [at(0.7), at(1.2), at(1.45, side * 0.2)], girth * 0.11, '#e0213a');
  const skull = (grow: number) =>
    Array.from({ length: 28 }, (_, step) => {
      const angle = (step / 28) * 2 * Math.PI;
      return at((0.95 + grow) * Math.cos(angle), (0.74 + grow) * Math.sin(angle) * (1 - 0.2 * Math.cos(angle)));
    });
  fillPolygon(pen, skull(0.1), edge);
  fillPolygon(pen, skull(0), skin);
  for (const side of [-1, 1]) {
    fillCircle(pen, at(0.05, side * 0.4), girth * 0.31, edge);
    fillCircle(pen, at(0.05, side * 0.4), girth * 0.26, '#fff');
    fillCircle(pen, at(0.13, side * 0.38), girth * 0.14, '#111');
    fillCircle(pen, at(0.68, side * 0.15), girth * 0.05, edge);
  }
}

/** Chooses a look for each snake that differs from those of the snakes it crosses. */
export function chooseSnakeLooks(ends: readonly (readonly [Point, Point])[]): number[] {
  const side = (a: Point, b: Point, c: Point) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const looks: number[] = [];
  for (const [index, [a, b]] of ends.entries()) {
    const crossed = looks.filter((_, other) => {
      const [c, d] = ends[other]!;
      return side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);
    });
    const candidates = Array.from({ length: SNAKE_LOOKS }, (_, step) => (index + step) % SNAKE_LOOKS);
    const unlike = (look: number) =>
      crossed.every((other) => other % SKINS.length !== look % SKINS.length && other % 4 !== look % 4);
    looks.push(candidates.find(unlike) ?? candidates.find((look) => !crossed.includes(look)) ?? index % SNAKE_LOOKS);
  }
  return looks;
}
