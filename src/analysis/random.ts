/** Uniform in `[0, 1)`. It is counter-based: each draw scrambles the next multiple of an odd step. */
export function seededRandom(seed: string): () => number {
  const scramble = (value: number) => {
    const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
    const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let counter = [...seed].reduce((hash, character) => scramble(hash + character.codePointAt(0)!), 1);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / 2 ** 32;
  };
}
