#!/usr/bin/env node
import { CannotOpen } from '../store/errors.js';
import { Problem } from './problem.js';
import { makeProgram } from './program.js';

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await makeProgram().parseAsync();
} catch (error) {
  if (!(error instanceof Problem || error instanceof CannotOpen)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
