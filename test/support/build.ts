import { execSync } from 'node:child_process';

/** Types are left to `npm run typecheck`, so that tests also run in the middle of a change. */
function build() {
  execSync('npm run --silent build -- --noCheck', { stdio: 'inherit' });
}

/** Worker threads, the `snl` program and the playground's page run from `dist`, which must match the source. */
export function setup(project) {
  build();
  project.onTestsRerun(build);
}
