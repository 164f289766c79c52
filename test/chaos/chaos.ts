import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Simulator } from '../../src/simulator/simulator.js';
import { openStore } from '../../src/store/open.js';
import { launch } from '../support/program.js';
import { seeded } from '../support/random.js';
import { audit, claimOf, offerOf } from './audit.js';
import { Room } from './players.js';

/** Discord's rate limit sets the pace, so a backlog may take its time, for as long as it keeps shrinking. */
async function drains({ read }) {
  let [least, giveUp] = [Infinity, Infinity];
  while (least > 0 && Date.now() < giveUp) {
    const owed = await read.announcements.count();
    if (owed < least) [least, giveUp] = [owed, Date.now() + 60_000];
    await sleep(100);
  }
  return least === 0;
}

/**
 * Plays many games at once through real bot processes, while Discord misbehaves and the processes are killed. The seed
 * fixes every choice; timing and the dice still vary. With `postgres`, two processes share it and it is crashed too.
 */
export async function chaos({ seed, actions, kills, rooms: roomCount, postgres, command }) {
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const folder = mkdtempSync(join(tmpdir(), 'snl-chaos-'));
  const sim = await Simulator.start({ limits: true });
  const servers = Array.from({ length: Math.ceil(roomCount / 4) }, (_, index) =>
    sim.addServer({ id: String(BigInt(1000 + index) << 22n) }),
  );
  const kindOf = (index) => ({ 3: 'marathon', 4: 'race', 6: 'race', 9: 'race' })[index % 10] ?? 'turns';
  const rooms = Array.from(
    { length: roomCount },
    (_, index) =>
      new Room(
        sim,
        servers[index >> 2],
        kindOf(index),
        seeded(`${seed}:${index}`),
        { 4: 'trust', 9: 'long' }[index % 10],
      ),
  );
  const [claims, offers, wins, problems] = [[], [], new Map(), []];
  sim.world.on('message', (message) => {
    const claim = !message.onlyFor && claimOf(message);
    const [, won] =
      (!message.onlyFor &&
        message.content.includes('🏆') &&
        JSON.stringify(message.components).match(/"verify:(\d+)"/)) ||
      [];
    if (claim) claims.push(claim);
    if (offerOf(message)) offers.push(offerOf(message));
    if (won) wins.set(won, [...(wins.get(won) ?? []), message.channelId]);
  });
  sim.on('exchange', ({ error, body }) => {
    if (error?.code === 50035) problems.push(`${error.message}: ${JSON.stringify(body)}`);
  });

  const env = {
    ...sim.settings,
    DATABASE_URL: postgres?.url ?? join(folder, 'snl.db'),
    RATE_LIMIT: '0',
    BACKUP_HOURS: '0',
  };
  const shards = postgres ? ['0', '1'].map((SHARDS) => ({ SHARDS, SHARD_COUNT: '2' })) : [{}];
  const start = async (index) => {
    const bot = launch(['run'], { env: { ...env, ...shards[index] }, cwd: folder, command });
    await bot.printed(/Ready\./);
    return bot;
  };
  const bots = await Promise.all(shards.map((_, index) => start(index)));
  const abandon = () => bots.map((bot) => bot.kill());
  process.once('exit', abandon);
  const end = async (index, signal) => {
    const { stdout, stderr, code } = await bots[index].kill(signal);
    if (stderr || (code !== null && signal === 'SIGKILL')) problems.push(`A bot crashed: ${stderr}`);
    // Trouble with a database that was crashed on purpose is expected. Any other error is a bug.
    problems.push(
      ...stdout
        .split('\n')
        .filter(
          (line) =>
            line.includes('"level":"error"') &&
            !(postgres && /terminat|ECONN|EPIPE|unavailable|database system|not queryable/.test(line)),
        ),
    );
  };

  const FAULTS = [{ status: 429 }, { status: 502 }, { status: 500, applied: true }, { delay: 300 }, { delay: 3200 }];
  sim.fault = ({ path }) => (!/^\/(gateway|applications)/.test(path) && random() < 0.01 ? pick(FAULTS) : undefined);
  const spoil = (room, how) => how(Object.assign(room, { spoiled: true }).channel);
  const MISHAPS = [
    () => sim.gateway.drop(),
    () => sim.gateway.invalidate(),
    () => sim.interactions.expireAll(),
    ({ channel }) => channel.messages.slice(-2).map((message) => sim.world.deleteMessage(message)),
    ({ channel }) => Object.assign(channel, { archived: true }),
    (room) => spoil(room, (channel) => Object.assign(channel, { permissions: 0n })),
    (room) => spoil(room, (channel) => sim.deleteChannel(channel)),
    ({ channel: { server } }) => {
      for (const room of rooms) if (room.channel.server === server) room.spoiled = true;
      for (const present of [false, true]) sim.setBotPresent(server, present);
    },
  ];

  let [done, killed, picksAtKills] = [0, 0, 0];
  const alive = ({ channel }) => sim.world.channels.has(channel.id);
  const playing = rooms.map(async (room) => {
    while ((done < actions || killed < kills) && alive(room)) {
      const count = sim.gateway.isOnline(room.channel.server) ? await room.act() : await sleep(50, 0);
      done += count;
    }
  });
  const reach = async (share) => {
    while (done < actions * share) await sleep(5);
  };
  for (; killed < kills; killed++) {
    await reach((killed + 0.4 * random()) / kills);
    MISHAPS[killed % MISHAPS.length](pick(rooms));
    if (killed % 4 === 2) postgres?.restart();
    await reach((killed + 0.5 + 0.5 * random()) / kills);
    const index = Math.floor(random() * bots.length);
    await end(index, 'SIGKILL');
    picksAtKills += rooms.filter(({ channel }) => channel.messages.slice(-5).some(offerOf)).length;
    bots[index] = await start(index);
  }
  await Promise.all(playing);

  sim.fault = () => undefined;
  for (const room of rooms.filter(alive)) {
    await room.stop();
    const [opened, started, rolled] = [
      await room.mod.command('snl new'),
      await room.mod.command('snl start'),
      await room.mod.command('snl roll'),
    ];
    if (![opened, started, rolled].every(({ message }) => message && !message.onlyFor))
      problems.push(`Channel ${room.channel.id} is stuck`);
  }
  const store = await openStore(env.DATABASE_URL);
  const backlog = await store.read.announcements.count();
  if (!(await drains(store))) problems.push('Announcements are still owed');
  await Promise.all(bots.map((_, index) => end(index, 'SIGTERM')));
  const audited = await audit(store, rooms, claims, wins, offers);
  await Promise.all([store.close(), sim.close()]);
  process.off('exit', abandon);
  rmSync(folder, { recursive: true });
  return {
    problems: [...problems, ...audited.problems],
    totals: { actions: done, kills: killed, picksAtKills, backlog, boardsChecked: claims.length, ...audited.totals },
  };
}
