import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { Simulator } from '../dist/src/simulator/simulator.js';
import { onTurn } from '../test/support/playing.js';
import { launch, MAIN } from '../test/support/program.js';

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
export const median = (values) => quantile(values, 0.5);

/** In milliseconds. */
export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export async function medianTime(times, work) {
  const all = [];
  while (all.length < times) all.push(await timed(work));
  return median(all);
}

/** One line of the report. Without a bound, the figure is only for reading. */
export function report(what, value, unit, { least, most } = {}) {
  const bounded = least !== undefined || most !== undefined;
  const verdict = (least === undefined ? value <= most : value >= least) ? 'met' : 'MISSED';
  const figure = Number(value.toPrecision(3)).toLocaleString('en-US');
  console.log(
    `| ${what} | ${`${figure} ${unit}`.trim()} | ${bounded ? `${least === undefined ? `≤ ${most}` : `≥ ${least}`}, ${verdict}` : ''} |`,
  );
}

/** Built like snl, so that neither side of a comparison pays for a TypeScript loader or for drizzle's many files. */
function buildBaseline() {
  const outfile = 'dist/bench/baseline.js';
  const external = ['better-sqlite3', 'discord.js'];
  buildSync({ entryPoints: ['bench/baseline.ts'], outfile, bundle: true, format: 'esm', platform: 'node', external });
  return resolve(outfile);
}

const AS_IN_THE_IMAGE = { MALLOC_MMAP_THRESHOLD_: '131072' };

/** A bot in a process of its own, with a simulator of its own. `fill` prepares its database and its Discord. `board` is the one that `load` plays. With `limits`, both keep their rate limits. */
export async function startRig({ baseline = false, board, fill, flags = [], limits = false, env } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'snl-bench-'));
  const sim = await Simulator.start({ limits });
  const server = sim.addServer();
  const DATABASE_URL = join(folder, 'snl.db');
  await fill?.(DATABASE_URL, server, sim);
  const command = [process.execPath, ...flags, baseline ? buildBaseline() : MAIN];
  const began = performance.now();
  const launchBot = () =>
    launch(['run'], {
      command,
      cwd: folder,
      env: {
        ...sim.settings,
        DATABASE_URL,
        BACKUP_HOURS: '0',
        ...AS_IN_THE_IMAGE,
        ...(!limits && { RATE_LIMIT: '0' }),
        ...env,
      },
    });
  let bot = launchBot();
  await bot.printed(/Ready\./);
  const startUp = performance.now() - began;
  const proc = (name) => readFileSync(`/proc/${bot.child.pid}/${name}`, 'utf8');
  /** Milliseconds of processor time so far, in all threads. */
  const cpu = () =>
    10 *
    proc('stat')
      .split(' ')
      .slice(13, 15)
      .reduce((sum, ticks) => sum + Number(ticks), 0);
  const visitor = (channel = sim.addChannel({ server }), fields = {}) =>
    sim.visit(sim.addUser('Player', fields), channel);
  const tables = [];

  /** Every channel presses Roll as soon as it has its answer, and opens a new game after each win. Only rolls count. */
  async function load(channels, until) {
    const latencies = [];
    while (tables.length < channels) {
      const host = visitor();
      tables.push({ players: [host, visitor(host.channel)] });
    }
    const cpuBefore = cpu();
    const elapsed = await timed(() =>
      Promise.all(
        tables.slice(0, channels).map(async (table) => {
          const [host, guest] = table.players;
          while (!until(latencies.length)) {
            if (baseline) table.board ??= (await host.command('grid')).message;
            else if (!table.board || !onTurn(table.board)) {
              host.channel.messages.length = 0;
              await host.command('snl new', board && { board });
              await guest.command('snl join');
              table.board = (await host.command('snl start')).message;
            }
            const sent = performance.now();
            table.board = (
              await (onTurn(table.board) === guest.user.id ? guest : host).click(table.board, 'Roll')
            ).message;
            latencies.push(performance.now() - sent);
            if (!table.board || table.board.onlyFor) throw new Error(`A roll failed: ${table.board?.content}`);
          }
        }),
      ),
    );
    const rolls = latencies.length;
    return {
      rate: (1000 * rolls) / elapsed,
      p50: median(latencies),
      p99: quantile(latencies, 0.99),
      worst: quantile(latencies, 1),
      cpu: (cpu() - cpuBefore) / rolls,
    };
  }

  return {
    sim,
    visitor,
    load,
    startUp,
    cpu,
    output: bot.output,
    /** Resident megabytes, worker threads included. */
    memory: () => Number(proc('status').match(/VmRSS:\s+(\d+)/)[1]) / 1024,
    peakMemory: () => Number(proc('status').match(/VmHWM:\s+(\d+)/)[1]) / 1024,
    async restart() {
      await bot.kill('SIGTERM');
      bot = launchBot();
      await bot.printed(/Ready\./);
    },
    stopBot: () => bot.kill('SIGTERM'),
    async stop() {
      await bot.kill('SIGTERM');
      await sim.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Loads each rig in turn for short rounds, after a long one for the compiler to finish, and gives each one's medians. */
export async function alternate(rigs, rounds = 7) {
  const results = rigs.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, rig] of rigs.entries()) {
      const end = performance.now() + (round === 0 ? 20_000 : 2000);
      const result = await rig.load(50, () => performance.now() > end);
      if (round > 0) results[index].push({ ...result, memory: rig.memory() });
    }
  }
  return results.map((all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((result) => result[key]))])),
  );
}
