import { setTimeout as sleep } from 'node:timers/promises';
import { alternate, median, report, startRig } from './rig.js';

function compare(what, own, bare, unit, bound) {
  report(`${what}: snl`, own, unit);
  report(`${what}: bare discord.js`, bare, unit);
  report(`${what}: ratio`, own / bare, '', bound);
}

export async function rolls() {
  const starts = [[], []];
  for (let round = 0; round < 10; round++) {
    const rig = await startRig({ bare: round % 2 === 1 });
    await sleep(300);
    starts[round % 2].push({ time: rig.startUp, memory: rig.memory() });
    await rig.stop();
  }
  const rigs = [await startRig(), await startRig({ bare: true })];
  const [own, bare] = await alternate(rigs);
  await Promise.all(rigs.map((rig) => rig.stop()));
  compare('Rolls a second', own.rate, bare.rate, '', { least: 0.6 });
  compare('p50', own.p50, bare.p50, 'ms');
  compare('p99', own.p99, bare.p99, 'ms', { most: 2 });
  compare('Processor time a roll', own.cpu, bare.cpu, 'ms');
  compare('Memory, idle', ...starts.map((all) => median(all.map(({ memory }) => memory))), 'MB', { most: 1.3 });
  compare('Memory, loaded', own.memory, bare.memory, 'MB', { most: 1.3 });
  compare('Start-up', ...starts.map((all) => median(all.map(({ time }) => time))), 'ms', { most: 1.5 });
}

/** One full shard, which is the most that a connection may hold. */
export async function servers() {
  const memories = [];
  for (const bare of [false, true]) {
    const rig = await startRig({ bare, fill: (_url, _server, sim) => addServers(sim, 2499) });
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
  const rig = await startRig();
  for (let part = 1; part <= 10; part++) {
    await rig.load(50, (done) => done >= 100_000);
    report(`Memory after ${part / 10} million rolls`, rig.memory(), 'MB');
  }
  await rig.stop();
}
