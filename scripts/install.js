// Installs what the lockfile asks for, unless that is installed already.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  execSync('npm ci --include=dev', { stdio: 'inherit' });
}
