import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';
const folders = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
  ...process.env.PATH.split(delimiter),
];

export const postgresFolder = folders.find((folder) =>
  ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))),
);

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A server of its own, in a temporary folder on a free loopback port. */
export async function startPostgres({ fsync = true } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'snl-postgres-'));
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  // PostgreSQL will not run as root.
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(postgresFolder, program), ['-D', 'data', ...args], { ...user, cwd: folder, stdio: 'ignore' });
  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=${fsync}`;
  const control = (...args) => run('pg_ctl', '-w', '-l', 'log', '-o', options, ...args);
  run('initdb', '-U', 'snl', '-A', 'trust', '-E', 'UTF8', '--locale', 'C', '--no-sync');
  control('start');
  return {
    url: `postgres://snl@127.0.0.1:${port}/postgres`,
    /** As after a crash: nothing is flushed first. */
    restart: () => control('-m', 'immediate', 'restart'),
    stop() {
      control('-m', 'immediate', 'stop');
      rmSync(folder, { recursive: true });
    },
  };
}
