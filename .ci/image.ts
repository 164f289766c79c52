// Carries out the Dockerfile without Docker: each stage in an empty folder, on the image's Node, as a user other than
// root. The last stage is left read-only but for its volume. No image is built. An unknown instruction is an error.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { drawNames } from './draw.js';
import { playAgainst } from './play.js';

const [scratch, tools] = process.argv.slice(2);
const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
const give = (path) => execFileSync('chown', ['-R', `${uid}:${gid}`, path]);
const PATH = `${tools}/bin:/usr/bin:/bin`;
const registry = execFileSync('npm', ['config', 'get', 'registry'], { encoding: 'utf8' }).trim();
const buildEnv = {
  ...process.env,
  PATH,
  HOME: join(scratch, 'home'),
  npm_config_cache: join(scratch, 'home/npm'),
  npm_config_nodedir: tools,
  npm_config_registry: registry,
  JOBS: 'max',
};
const allowed = readFileSync('.dockerignore', 'utf8').match(/(?<=^!).*/gm);
mkdirSync(buildEnv.HOME, { recursive: true });
give(buildEnv.HOME);

const stages = new Map();
let stage;
const inStage = (text) => text.replace(/(?<=^|[ =])\/(?=app|data)/g, `${stage.root}/`);

const INSTRUCTIONS = {
  FROM(rest) {
    const [, major, name = 'final'] = rest.match(/^node:(\d+)\S*(?: AS (\w+))?$/);
    assert.match(execFileSync(`${tools}/bin/node`, ['--version'], { encoding: 'utf8' }), new RegExp(`^v${major}\\.`));
    stage = { root: join(scratch, name), env: { PATH } };
    stages.set(name, stage);
  },
  WORKDIR(path) {
    stage.cwd = inStage(path);
    mkdirSync(stage.cwd, { recursive: true });
  },
  COPY(rest) {
    const words = rest.split(' ').filter((word) => !word.startsWith('--'));
    const [to, from] = [words.pop(), stages.get(rest.match(/--from=(\w+)/)?.[1])];
    for (const source of words) {
      assert.ok(from || allowed.includes(source), `.dockerignore hides ${source}`);
      const target = resolve(stage.cwd, inStage(to), to.endsWith('/') ? basename(source) : '');
      mkdirSync(dirname(target), { recursive: true });
      execFileSync('cp', ['-RPT', from ? join(from.root, source) : source, target]);
      if (rest.includes('--chown=node')) give(target);
    }
  },
  RUN(script) {
    // This machine's own compiler stands in for the image's.
    if (script.startsWith('apt-get')) return;
    give(stage.root);
    execFileSync('sh', ['-c', inStage(script)], { cwd: stage.cwd, env: buildEnv, uid, gid, stdio: 'inherit' });
  },
  ENV: (pairs) =>
    Object.assign(
      stage.env,
      Object.fromEntries(
        inStage(pairs)
          .split(' ')
          .map((pair) => pair.split('=')),
      ),
    ),
  USER: (user) => Object.assign(stage, { user }),
  VOLUME: (path) => Object.assign(stage, { volume: inStage(path) }),
  HEALTHCHECK: (rest) => Object.assign(stage, { health: JSON.parse(rest.slice(rest.indexOf('['))) }),
  ENTRYPOINT: (list) => Object.assign(stage, { command: JSON.parse(list).map(inStage) }),
  CMD: (list) => Object.assign(stage, { args: JSON.parse(list) }),
};

for (const [, instruction, rest] of readFileSync('Dockerfile', 'utf8').matchAll(/^([^#\s]+) (.*)/gm)) {
  assert.ok(INSTRUCTIONS[instruction], `Unknown instruction ${instruction}`);
  INSTRUCTIONS[instruction](rest);
}

const { root, user, volume, health, command, args, cwd } = stage;
const env = { ...stage.env, PORT: '0', HEALTH_HOST: '127.0.0.1' };
assert.equal(user, 'node');
assert.ok(!existsSync(join(root, 'app/node_modules/typescript')), 'Development packages are in the image');
await playAgainst(args, { command, cwd, env, uid, gid }, async (bot) => {
  const [, PORT] = await bot.printed(/127\.0\.0\.1:(\d+)/);
  await bot.printed(/Backed up to/);
  execFileSync(health[0], health.slice(1), { env: { ...env, PORT }, uid, gid });
  execFileSync(command[0], [...command.slice(1), 'backup'], { cwd, env, uid, gid, stdio: 'inherit' });
});
await drawNames({ command, cwd, env, uid, gid });
assert.ok(existsSync(join(volume, 'snl.db')), 'The database is outside the volume');
console.log(
  'The result played a game, served both web pages, passed its health check and took a scheduled backup and another',
);
