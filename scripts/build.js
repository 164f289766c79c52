// Makes `dist` afresh, so that nothing of a deleted source file is left in it. Arguments go to the compiler.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';

await import('./english.js');
rmSync('dist', { recursive: true, force: true });
for (const project of ['.', 'src/playground/page']) {
  execSync(['tsc', '--project', project, ...process.argv.slice(2)].join(' '), { stdio: 'inherit' });
}
await import('./bundle.js');
await import('./pages.js');
