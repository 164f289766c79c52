import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Simulator } from '../../../src/simulator/simulator.js';

export const PUBLIC_URL = 'https://snl.example.test';

const START = Date.UTC(2027, 0, 4, 6);

/** A control is asked for by its name, or as "panel-ask pause" by its name and the last value in its id. */
function controlIn({ components }, wanted) {
  const [name, last] = wanted.split(' ');
  return components
    .flatMap((row) => row.components)
    .find(
      ({ custom_id: id, disabled }) => !disabled && id.split(':')[0] === name && (!last || id.endsWith(`:${last}`)),
    );
}

/** The newest message on which a member sees that control. A list's first choice is taken unless one is given. */
function findControl({ user, channel }, wanted, choice) {
  const message = channel.messages.findLast((one) => (one.onlyFor ?? user.id) === user.id && controlIn(one, wanted));
  if (!message) throw new Error(`${user.name} sees no ${wanted} in #${channel.name}.`);
  const { custom_id: id, options } = controlIn(message, wanted);
  return { message, id, choice: choice ?? options?.[0].value };
}

/** Tells a built copy's release by its commands. */
function findRelease({ commands }) {
  const grant = commands.find(({ name }) => name === 'snl-mod event grant');
  if (!grant) return 1;
  return grant.options.some(({ name }) => name === 'item') ? 3 : 2;
}

/** A built copy of the bot in a simulated server, on a clock that only `pass` moves. */
export async function openStage(copy, DATABASE_URL) {
  const load = (path) => import(pathToFileURL(resolve(copy, 'dist/src', path)).href);
  const [{ startBot }, { makeLogger }, { readSettings }] = await Promise.all(
    ['cli/bot.js', 'cli/logger.js', 'cli/settings.js'].map(load),
  );
  const clock = { now: START };
  const sim = await Simulator.start({ now: () => clock.now });
  const server = sim.addServer();
  const cast = Object.fromEntries(
    ['Ana', 'Ben', 'Cy', 'Di', 'Mo'].map((name) => [name.toLowerCase(), sim.addUser(name, { manages: name === 'Mo' })]),
  );
  const guests = Array.from({ length: 21 }, (_, index) => sim.addUser(`Guest ${index + 1}`));

  let [secrets, outcome] = [0, ''];
  const bot = await startBot(
    readSettings({ ...sim.settings, DATABASE_URL, RATE_LIMIT: '0', PUBLIC_URL }, resolve(copy, 'dist/.env')),
    {
      log: makeLogger('error', sim.token),
      now: () => clock.now,
      createSecret: () => createHash('sha256').update(`released secret ${secrets++}`).digest('hex'),
      manual: true,
      observe(_route, latest) {
        outcome = latest;
      },
    },
  );

  async function expecting(wanted, asked) {
    const answer = await asked;
    await bot.catchUp();
    if (outcome !== wanted) throw new Error(`A step was ${outcome}, not ${wanted}: ${answer.message?.content}`);
    return answer;
  }

  function click(visitor, ...which) {
    const { message, id, choice } = findControl(visitor, ...which);
    return visitor.click(message, id, choice);
  }

  async function loadGame({ channel }) {
    const { games } = bot.app.store.read;
    return games.get((await games.findOpenId(channel.id)) ?? (await games.findLatestId(channel.id)));
  }

  const left = [];
  const by = ({ user, channel }) => ({ userId: user.id, channelId: channel.id });

  return {
    sim,
    server,
    /** A new channel, with each of the cast and the guests in it. */
    room(name) {
      const channel = sim.addChannel({ server, name });
      const people = Object.entries(cast).map(([key, user]) => [key, sim.visit(user, channel)]);
      return { channel, guests: guests.map((user) => sim.visit(user, channel)), ...Object.fromEntries(people) };
    },
    release: findRelease(sim),
    /** With any open throw, which the second release kept there and later ones keep on the seat. */
    async state(room) {
      const game = await loadGame(room);
      const seats =
        game.state.turn === null || findRelease(sim) < 3 ? [] : await bot.app.store.read.seats.listAll(game);
      return { thrown: seats[game.state.turn]?.thrown, ...game.state };
    },
    player: async (room, { user }) => bot.app.store.read.seats.findHeldBy(await loadGame(room), user.id),
    savedBoard: (name) => bot.app.store.read.boards.get(server.id, name),
    async pass(milliseconds) {
      clock.now += milliseconds;
      await bot.app.store.write('pulse', ({ deadlines }) => deadlines.recordHeartbeat(clock.now));
      await bot.catchUp();
    },
    /** Whether Discord takes messages that answer no interaction. */
    takePosts(taken) {
      sim.fault = ({ path }) => (!taken && path.startsWith('/channels/') ? { status: 500 } : undefined);
    },

    run: (visitor, ...command) => expecting('done', visitor.command(...command)),
    async tries(visitor, ...command) {
      await visitor.command(...command);
      await bot.catchUp();
      return outcome === 'done';
    },
    press: (visitor, ...which) => expecting('done', click(visitor, ...which)),
    fill: async (visitor, control, fields, choice) =>
      expecting('done', visitor.submit((await click(visitor, control, choice)).modal, fields)),
    /** For a step that is answered with a question. */
    asked: (answer) => expecting('refused', answer),
    click,

    /** Notes a control for a later release to press. It is looked for at the end, since boards move. */
    leave(visitor, ...which) {
      left.push(() => {
        const { message, id, choice } = findControl(visitor, ...which);
        return { ...by(visitor), messageId: message.id, id, choice };
      });
    },
    /** The same for a form that is still open, with what will be typed into it. */
    leaveForm(visitor, { modal: { from, ...form } }, fields) {
      left.push(() => ({ ...by(visitor), messageId: from?.id, id: form.custom_id, form, fields }));
    },

    /** The server as it stands, with the controls of its messages and without their words. */
    chat() {
      const channels = [...sim.world.channels.values()];
      const presses = left.map((find) => find());
      const needed = new Set(presses.map(({ messageId }) => messageId));
      return {
        now: clock.now,
        serverId: server.id,
        users: [...sim.world.users.values()],
        channels: channels.map(({ id, name, lastMessageId }) => ({ id, name, lastMessageId })),
        messages: channels
          .flatMap(({ messages }) => messages)
          .filter(({ id, onlyFor, components }) => needed.has(id) || (!onlyFor && components.length > 0))
          .map(({ id, channelId, onlyFor, components }) => ({ id, channelId, onlyFor, components })),
        presses,
      };
    },
    close: () => bot.stop().then(() => sim.close()),
  };
}
