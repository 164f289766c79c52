import type { FileProblem } from './model.js';

/** Ends the reading of a file from any depth. `openFile` turns it into a value. */
export class Unopenable extends Error {
  constructor(readonly reason: FileProblem['cause']) {
    super(reason);
  }
}
