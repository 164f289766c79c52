/** Something that the person at the terminal can fix. Its message is all that they see. */
export class Problem extends Error {}

export function explainPort(error: NodeJS.ErrnoException & { port?: number }): never {
  if (error.syscall !== 'listen') throw error;
  throw new Problem(
    `Cannot listen on port ${error.port} (${error.code}). Set PORT to another, or to 0 for any free one.`,
  );
}
