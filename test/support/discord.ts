import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { disableValidators, enableValidators } from '@discordjs/builders';
import { expect, inject, onTestFinished } from 'vitest';
import { loadRecord } from '../../src/app/history/records.js';
import { startBot } from '../../src/cli/bot.js';
import { makeLogger } from '../../src/cli/logger.js';
import { readSettings } from '../../src/cli/settings.js';
import { Simulator } from '../../src/simulator/simulator.js';
import { renderRefusal } from '../../src/views/refusals.js';
import { Workers } from '../../src/workers/workers.js';
import { START } from './app.js';
import { freshDatabase, migrateQuickly } from './databases.js';
import { openApiProblem } from './openapi.js';
import { textOf } from './playing.js';
import { launch } from './program.js';
import { scratch } from './scratch.js';

/** Starting a thread takes longer than most tests do, so the bots of one process share theirs. */
const workers = new Workers();

/**
 * A simulated server with a channel and four members, of whom Mo moderates. Its clock moves only when the test moves
 * it. The test fails if the bot makes a request that Discord would call malformed.
 */
export async function startDiscord({ realTime, engine = inject('engine'), start = START, ...options } = {}) {
  // `hostAhead` is how far the bot's machine is ahead of Discord.
  const clock = { now: start, hostAhead: 0 };
  const sim = await Simulator.start({ now: realTime ? Date.now : () => clock.now, ...options });
  const folder = scratch();
  const exchanges = [];
  sim.on('exchange', (exchange) => exchanges.push(exchange));
  onTestFinished(async () => {
    await sim.close();
    const malformed = exchanges
      .filter(({ error }) => [50035, 50006, 40005].includes(error?.code))
      .map(({ error }) => error.message);
    const unguarded = exchanges.filter(
      ({ body }) => (body?.data ?? body)?.content && !(body.data ?? body).allowed_mentions,
    );
    expect([...malformed, ...unguarded, ...exchanges.flatMap((exchange) => openApiProblem(exchange) ?? [])]).toEqual(
      [],
    );
  });
  const server = sim.addServer();
  const channel = sim.addChannel({ server });
  const member = (name, fields, where = channel) => sim.visit(sim.addUser(name, fields), where);
  const people = { ana: member('Ana'), ben: member('Ben'), cy: member('Cy'), mo: member('Mo', { manages: true }) };
  const env = {
    ...sim.settings,
    DATABASE_URL: await freshDatabase(engine, folder),
    RATE_LIMIT: '0',
    BACKUP_HOURS: '0',
  };

  /** Runs `snl run` as a process of its own. */
  async function spawnBot(more = {}, launchOptions = {}) {
    const program = launch(['run'], { env: { ...env, ...more }, cwd: folder, ...launchOptions });
    onTestFinished(() => program.kill());
    await program.printed(/Ready\./);
    return program;
  }

  /** The public messages of a channel that match. */
  const said = (pattern, where = channel) =>
    where.messages.filter((message) => !message.onlyFor && pattern.test(textOf(message)));

  return { sim, clock, folder, env, exchanges, server, channel, member, spawnBot, said, ...people };
}

/** The same with the bot in this process, on the test's clock and with seeded secrets. */
export async function startRig({ settings, errorsExpected, ...options } = {}) {
  const discord = await startDiscord(options);
  await migrateQuickly(discord.env.DATABASE_URL);
  const { sim, clock, env } = discord;
  const logs = [];
  // The bot's waits between attempts to connect. They are recorded, and take no time.
  const pauses = [];
  let secrets = 0;
  const surroundings = {
    log: makeLogger('info', sim.token, { write: (line) => logs.push(JSON.parse(line)) }),
    now: () => clock.now + clock.hostAhead,
    pause: async (milliseconds) => void pauses.push(milliseconds),
    createSecret: () => createHash('sha256').update(`secret ${secrets++}`).digest('hex'),
    manual: true,
    workers,
  };
  function boot() {
    // The builders take longer over the commands than most tests do, and the simulator checks those anyway.
    disableValidators();
    return startBot(readSettings({ ...env, ...settings }, join(discord.folder, '.env')), surroundings).finally(
      enableValidators,
    );
  }
  const rig = {
    ...discord,
    logs,
    pauses,
    bot: await boot(),
    /** Time passes with the bot up. */
    async pass(milliseconds) {
      clock.now += milliseconds;
      await rig.bot.app.store.write('pulse', ({ deadlines }) => deadlines.recordHeartbeat(clock.now));
      await rig.bot.catchUp();
    },
    async restart(downFor = 0) {
      await rig.bot.stop();
      clock.now += downFor;
      rig.bot = await boot();
      await rig.bot.catchUp();
    },
    /** The channel's newest game as it is stored, with its players. */
    async game(where = discord.channel) {
      const { games, seats } = rig.bot.app.store.read;
      const game = await games.get((await games.findOpenId(where.id)) ?? (await games.findLatestId(where.id)));
      return game && { ...game, players: await seats.listAll(game) };
    },
    record: async (where) => loadRecord(rig.bot.app.store.read, await rig.game(where)),
    /** Opens a game, seats everyone and starts it. Returns the board. */
    async begin([host, ...others], choices = {}) {
      await host.command('snl new', choices);
      for (const other of others) await other.command('snl join');
      const { message } = await host.command('snl start');
      // The lobby is tidied afterwards.
      await rig.bot.catchUp();
      return message;
    },
  };
  onTestFinished(async () => {
    await rig.bot.stop();
    if (!errorsExpected) expect(logs.filter(({ level }) => level === 'error')).toEqual([]);
  });
  return rig;
}

export { START };

/** Checks that an answer is private and is this refusal, however that is worded. A cause alone will do if it has no parameters. */
export async function expectRefused(answer, refusal) {
  const { message } = await answer;
  expect(textOf(message)).toBe(renderRefusal(typeof refusal === 'string' ? { refused: refusal } : refusal).text);
  expect(message.onlyFor).not.toBeNull();
}
