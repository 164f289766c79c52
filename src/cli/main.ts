#!/usr/bin/env node
import { CannotOpen } from '../store/errors.js';
import { makeProgram } from './program.js';
import { UserError } from './terminal.js';

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await makeProgram().parseAsync();
} catch (error) {
  if (!(error instanceof UserError || error instanceof CannotOpen)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
