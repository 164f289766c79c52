import { axis, type Pen, type Point, stroke } from './pen.js';

export function drawLadder(pen: Pen, foot: Point, top: Point, width: number, edge: string): void {
  const { length, at } = axis(foot, top);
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
    stroke(
      pen,
      rail.map(({ x, y }) => ({ x: x + rim, y: y + rim * 1.5 })),
      width * 0.26,
      '#00000030',
    );
  for (const [parts, thickness, wood] of [
    [rungs, 0.13, '#f2c078'],
    [rails, 0.18, '#cf8a3c'],
  ] as const) {
    for (const part of parts) stroke(pen, part, width * thickness + rim, edge);
    for (const part of parts) stroke(pen, part, width * thickness, wood);
  }
}
