// Makes a clone ready to run: installs what the lockfile asks for if that is not installed, then builds.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// Installing builds too.
const step =
  changed('node_modules/.package-lock.json') < changed('package-lock.json') ? 'ci --include=dev' : 'run --silent build';
execSync(`npm ${step}`, { stdio: 'inherit' });
