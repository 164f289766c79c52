import { createHash } from 'node:crypto';

/** Uniform in [0, 1), the same for the same seed. */
export function seeded(seed) {
  let block = Buffer.alloc(0);
  let [blocks, offset] = [0, 0];
  return () => {
    if (offset === block.length)
      [block, offset] = [createHash('shake256', { outputLength: 4096 }).update(`${seed}:${blocks++}`).digest(), 0];
    offset += 4;
    return block.readUInt32BE(offset - 4) / 2 ** 32;
  };
}
