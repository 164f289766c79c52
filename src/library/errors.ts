import type { BoardFault } from '../engine/faults.js';
import type { Square } from '../engine/square.js';
import { describeFault } from '../views/boards/faults.js';

/** An argument was not acceptable. Nothing changed. */
export class IllegalArgumentError extends Error {
  override readonly name: string = 'IllegalArgumentError';
}

/** The call came at the wrong time, such as a roll after the end. Nothing changed. */
export class IllegalStateError extends Error {
  override readonly name = 'IllegalStateError';
}

/** A board or square was refused. `faults` has every reason. */
export class InvalidBoardError extends IllegalArgumentError {
  override readonly name = 'InvalidBoardError';

  constructor(readonly faults: readonly Fault[]) {
    super(faults.map(({ message }) => message).join('\n'));
  }
}

export function throwIfFaulty(faults: readonly BoardFault[]): void {
  if (faults.length > 0) throw new InvalidBoardError(faults.map(toFault));
}

export function requireWhole(name: string, value: number, least: number, most = Number.MAX_SAFE_INTEGER): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  throw new IllegalArgumentError(`${name} must be a whole number ${range}, not ${String(value)}.`);
}

export interface Fault {
  readonly cause: BoardFault['cause'];
  /** The squares at fault. */
  readonly blame: readonly Square[];
  /** Names the squares, the cause and the fix. */
  readonly message: string;
}

const toFault = (fault: BoardFault): Fault => ({
  cause: fault.cause,
  blame: fault.blame,
  message: describeFault(fault),
});
