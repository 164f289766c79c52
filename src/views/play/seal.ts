import type { Snapshot } from '../../app/model.js';

export const sealLine = ({ seal }: Snapshot): string =>
  `-# The dice are sealed, to be checked afterwards: \`${seal.hash}\``;
