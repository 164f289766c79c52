import type { BoardFault } from '../engine/faults.js';
import type { Square } from '../engine/square.js';
import { faultInWords } from '../views/boards/faults.js';

export interface Fault {
  readonly cause: 'size' | 'not-whole' | 'off-board' | 'flawed' | 'bad-start' | 'shared-start' | 'loop' | 'trap';
  /** The board's entries that are to blame, so that a file's reader can name their lines. */
  readonly blame: readonly Square[];
  /** Names the squares, the cause and the fix. */
  readonly message: string;
}

/** Callers rely on the released causes, which are coarser than the engine's. */
const PUBLIC_CAUSES: Record<BoardFault['cause'], Fault['cause']> = {
  size: 'size',
  'not-whole': 'not-whole',
  'off-board': 'off-board',
  'off-any-board': 'off-board',
  'ladder-not-up': 'flawed',
  'snake-not-down': 'flawed',
  'teleport-to-itself': 'flawed',
  'freeze-without-turns': 'flawed',
  'on-start': 'bad-start',
  'on-finish': 'bad-start',
  'shared-start': 'shared-start',
  loop: 'loop',
  'trapped-by-squares': 'trap',
  'trapped-by-rules': 'trap',
};

export const publicFault = (fault: BoardFault): Fault => ({
  cause: PUBLIC_CAUSES[fault.cause],
  blame: fault.blame,
  message: faultInWords(fault),
});
