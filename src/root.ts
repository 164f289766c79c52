import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The path of a file that ships with the package, whether this code runs from source or from the build. */
export const resolvePackagePath = (...path: string[]): string =>
  join(dirname(createRequire(import.meta.url).resolve('snl/package.json')), ...path);

export const readPackage = (): { version: string; description: string } =>
  JSON.parse(readFileSync(resolvePackagePath('package.json'), 'utf8'));
