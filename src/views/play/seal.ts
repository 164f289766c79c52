import type { Snapshot } from '../../app/model.js';

export const sealLine = ({ seal }: Pick<Snapshot, 'seal'>): string =>
  `-# The dice are sealed, to be checked afterwards: \`${seal.hash}\``;
