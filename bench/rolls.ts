import { setTimeout as sleep } from 'node:timers/promises';
import { saveBoard } from '../test/support/events.js';
import { alternate, median, report, startRig } from './rig.js';

/** A game on it takes about 700 rolls, so that little besides rolls is measured. */
const LONG_GAMES = `square,snake\n${[50, 60, 70, 85, 88, 93, 95, 97, 99].map((square) => `${square},2`).join('\n')}\n100,`;

function compare(what, own, baseline, unit, bound) {
  report(`${what}: snl`, own, unit);
  report(`${what}: baseline`, baseline, unit);
  report(`${what}: ratio`, own / baseline, '', bound);
}

export async function rolls() {
  const starts = [[], []];
  for (let round = 0; round < 10; round++) {
    const rig = await startRig({ baseline: round % 2 === 1 });
    await sleep(300);
    starts[round % 2].push({ time: rig.startUp, memory: rig.memory() });
    await rig.stop();
  }
  const rigs = [await startRig(), await startRig({ board: 'Quest' }), await startRig({ baseline: true })];
  await saveBoard(rigs[1].visitor(undefined, { manages: true }), LONG_GAMES);
  const [own, long, baseline] = await alternate(rigs);
  await Promise.all(rigs.map((rig) => rig.stop()));
  for (const [games, result] of [
    ['Classic', own],
    ['Long games', long],
  ]) {
    compare(`${games}, rolls a second`, result.rate, baseline.rate, '', { least: 0.5 });
    compare(`${games}, p50`, result.p50, baseline.p50, 'ms');
    compare(`${games}, p99`, result.p99, baseline.p99, 'ms', { most: 2 });
    compare(`${games}, processor time a roll`, result.cpu, baseline.cpu, 'ms');
  }
  compare('Memory, idle', ...starts.map((all) => median(all.map(({ memory }) => memory))), 'MB');
  compare('Memory, loaded', own.memory, baseline.memory, 'MB', { most: 1.2 });
  compare('Start-up', ...starts.map((all) => median(all.map(({ time }) => time))), 'ms');
}

/** One full shard, which is the most that a connection may hold. */
export async function servers() {
  const memories = [];
  for (const baseline of [false, true]) {
    const rig = await startRig({ baseline, fill: (_url, _server, sim) => addServers(sim, 2499) });
    await sleep(1000);
    memories.push(rig.memory());
    await rig.stop();
  }
  compare('Memory in 2,500 servers', ...memories, 'MB');
}

function addServers(sim, amount) {
  for (let added = 0; added < amount; added++) {
    const server = sim.addServer({
      roles: Array.from({ length: 20 }, () => ({ id: sim.world.makeId(), name: 'Role' })),
    });
    for (let channel = 0; channel < 30; channel++) sim.addChannel({ server });
  }
}

/** Takes minutes, so it runs only when named. */
export async function million() {
  const rig = await startRig({ flags: ['--trace-gc'] });
  for (let part = 1; part <= 10; part++) {
    rig.output.stdout = '';
    await rig.load(50, (done) => done >= 100_000);
    const heaps = [...rig.output.stdout.matchAll(/Mark-Compact.*?-> ([\d.]+)/g)].map(([, size]) => Number(size));
    report(`Heap after full collections, up to ${part / 10} million rolls`, median(heaps), 'MB');
    report(`Memory after ${part / 10} million rolls`, rig.memory(), 'MB');
  }
  await rig.stop();
}
