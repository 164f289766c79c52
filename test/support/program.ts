import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../../dist/bin/snl.js', import.meta.url));

/** Starts the built program with no settings but those given. `command` replaces "node snl.js". */
export function launch(args, { env = {}, cwd, command = [process.execPath, MAIN], ...options } = {}) {
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    ...options,
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
  /** Resolves with the match once the program has printed it, and fails if the program ends first. */
  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () =>
        pattern.test(output.stdout) && child.stdout.off('data', look) && resolve(output.stdout.match(pattern));
      child.stdout.on('data', look);
      look();
      ended.then(({ stderr }) => reject(new Error(`It ended without printing ${pattern}: ${stderr}`)));
    });
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  return { child, output, ended, printed, kill };
}

export const snl = (args, options) => launch(args, options).ended;
