import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A file that ships with the package, whether this code runs from its source or from its build. */
export const inPackage = (...path: string[]): string =>
  join(dirname(createRequire(import.meta.url).resolve('snl/package.json')), ...path);
