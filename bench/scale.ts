import { on } from 'node:events';
import Database from 'better-sqlite3';
import { openStore } from '../dist/src/store/open.js';
import { CLAN_SHEET, controlsOf, createEvent, press, saveBoard } from '../test/support/events.js';
import { alternate, median, medianTime, quantile, report, startRig, timed } from './rig.js';

/** Finished games of 60 events each, all in one server, with one member's totals for every five games. */
const history = (games) => async (path, server) => {
  await (await openStore(path)).close();
  const file = new Database(path);
  const upTo = (name, count) => `${name}(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM ${name} WHERE n < ${count})`;
  const id = "'15' || printf('%017d', g.n)";
  const roll = JSON.stringify({
    type: 'rolled',
    seat: 0,
    roll: 3,
    from: 10,
    steps: [{ kind: 'walk', to: 13 }],
    to: 13,
    sixes: 0,
    freeze: 0,
    again: false,
    entropy: '1'.repeat(19),
    next: { seat: 1 },
  });
  const tally = JSON.stringify({
    name: 'Player',
    games: 10,
    wins: 5,
    expectedWins: 5,
    streak: 0,
    bestStreak: 2,
    snakes: 9,
    ladders: 9,
    fastest: 9,
    faces: [9, 9, 9, 9, 9, 9],
  });
  file.exec(`PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF; PRAGMA cache_size = -400000;
    WITH ${upTo('g', games)} INSERT INTO games (id, guild_id, channel_id, setup_hash, kind, secret, options, can_post, created_at, version, state, last_interaction, ended_at, played_at)
      SELECT ${id}, '${server.id}', n % 500, '', 'turns', hex(randomblob(32)), '{}', 1, n, 60, hex(randomblob(60)), '', n, n FROM g;
    WITH ${upTo('g', games)}, ${upTo('s', 2)} INSERT INTO seats (game_id, seat, kind, user_id, name, state, since)
      SELECT ${id}, s.n - 1, 'member', (g.n * 7 + s.n) % ${games / 5}, 'Player', hex(randomblob(40)), 0 FROM g CROSS JOIN s;
    WITH ${upTo('g', games)}, ${upTo('e', 60)} INSERT INTO events (game_id, number, at, interaction_id, json)
      SELECT ${id}, e.n, 0, '15' || printf('%017d', g.n * 100 + e.n), '${roll}' FROM g CROSS JOIN e;
    WITH ${upTo('m', games / 5)} INSERT INTO tallies (guild_id, user_id, period, wins, games, json) SELECT '${server.id}', n, 'all', n % 50, 60, '${tally}' FROM m;`);
  file.close();
};

export async function scale() {
  const rigs = [await startRig({ fill: history(10_000) }), await startRig({ fill: history(100_000) })];
  const [small, large] = await alternate(rigs);
  const member = rigs[1].visitor();
  report('Rolls a second with 100,000 stored games, against 10,000', large.rate / small.rate, '', { least: 0.9 });
  report('Start-up with 100,000 stored games', rigs[1].startUp, 'ms');
  await member.command('snl stats');
  report('`/snl stats` with 100,000 stored games', await medianTime(21, () => member.command('snl stats')), 'ms', {
    most: 20,
  });
  report(
    '`/snl top` with 100,000 stored games',
    await medianTime(21, () => member.command('snl top', { period: 'all' })),
    'ms',
    { most: 20 },
  );
  await Promise.all(rigs.map((rig) => rig.stop()));
}

export async function marathon() {
  const rig = await startRig();
  const roll = async (runner) => {
    const { message } = await runner.command('snl roll');
    if (!/rolled/.test(message?.content)) throw new Error(`A roll failed: ${message?.content}`);
  };
  const fieldOf = async (size) => {
    const mod = rig.visitor(undefined, { manages: true });
    await mod.click(
      (await mod.command('snl-mod event marathon', { board: 'odyssey', rules: 'plain' })).message,
      'Create',
    );
    await mod.command('snl-mod event start');
    const runners = Array.from({ length: size }, () => rig.visitor(mod.channel));
    for (let from = 0; from < size; from += 200)
      await Promise.all(runners.slice(from, from + 200).map((runner) => runner.command('snl join')));
    return runners;
  };
  const crowd = await fieldOf(10_000);
  const times = [[], []];
  for (let round = 0; round < 20; round++) {
    for (const [index, runners] of [await fieldOf(10), crowd.splice(0, 10)].entries())
      for (const runner of runners) times[index].push(await timed(() => roll(runner)));
  }
  report('A marathon roll with 10,000 players, against 10', median(times[1]) / median(times[0]), '', { most: 2 });
  report(
    'The slowest of 1,000 marathon rolls sent at once',
    quantile(await Promise.all(crowd.splice(0, 1000).map((runner) => timed(() => roll(runner)))), 1),
    'ms',
    { most: 3000 },
  );
  await rig.stop();
}

/** A thousand racers each do two tasks, one after another. */
export async function soloRace() {
  const rig = await startRig();
  const mod = rig.visitor(undefined, { manages: true });
  const reviewer = rig.sim.visit(mod.user, rig.visitor().channel);
  await saveBoard(mod, CLAN_SHEET.replace(/,\d,/g, ',1,'));
  await createEvent(mod, 'race', { board: 'Quest', review: reviewer.channel.id });
  await mod.command('snl-mod event start');
  const racers = Array.from({ length: 1000 }, () => rig.visitor(mod.channel));
  const nextProof = async () => {
    for await (const [message] of on(rig.sim.world, 'message')) if (controlsOf(message).approve) return message;
  };
  const times = [];
  for (let round = 0; round < 2; round++) {
    for (const racer of racers) {
      await racer.command('snl roll');
      const [proof] = await Promise.all([nextProof(), racer.command('snl submit', { note: 'Done' })]);
      times.push(await timed(() => press(reviewer, proof, 'approve')));
      for (const { channel } of [mod, reviewer]) channel.messages.splice(0, channel.messages.length - 20);
    }
  }
  const growth = median(times.slice(-100)) / median(times.slice(100, 200));
  report('An approval in a solo race of 1,000 with 2,000 proofs, against one of 150', growth, '', { most: 2 });
  await rig.stop();
}
