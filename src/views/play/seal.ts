import type { Snapshot } from '../../app/model.js';
import { say } from '../language.js';

export const sealLine = ({ seal }: Pick<Snapshot, 'seal'>): string => `-# ${say('play-seal', { hash: seal.hash })}`;
