/** Sorted squares as "1–4, 9", cut short after a dozen runs. */
export function ranges(squares: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const square of squares) {
    const run = runs.at(-1);
    if (run && run[1] === square - 1) run[1] = square;
    else runs.push([square, square]);
  }
  const names = runs.map(([first, last]) => (first === last ? `${first}` : `${first}–${last}`));
  return (names.length > 12 ? [...names.slice(0, 11), '…', names.at(-1)] : names).join(', ');
}
