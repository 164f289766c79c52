/** Valid, but five of every six squares are snakes to the start. */
export const ENDLESS = {
  name: 'Endless',
  size: 1000,
  squares: Array.from({ length: 999 }, (_, index) => ({ kind: 'snake', at: index + 1, to: 0 })).filter(
    ({ at }) => at > 800 && at % 6 !== 0,
  ),
};
