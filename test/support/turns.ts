import { eq } from 'drizzle-orm';
import { join, roll, start } from '../../src/app/play/actions.js';
import { addComputer } from '../../src/app/turns/lobby.js';
import { openNewGame } from '../../src/app/turns/opening.js';
import { openDriver } from '../../src/store/open.js';
import { done } from './app.js';

// Games in turns, played through the use cases by the members of `startApp`.

export const SHORT = { board: 'sprint', rules: 'quick' };
/** No roll earns another, so each one passes the turn. */
export const PLAIN = { rules: 'plain' };
export const TIMED = { ...PLAIN, clock: '30s' };

/** Stands among the members for a computer player. */
export const COMPUTER = Symbol('computer');

/** Opens a lobby and seats everyone. Returns its snapshot. */
export async function gather([host, ...others], choice = {}) {
  let lobby = await done(host.does(openNewGame, choice));
  for (const other of others)
    lobby = await done(other === COMPUTER ? host.does(addComputer, lobby.game.id) : other.does(join));
  return lobby;
}

/** The same, and starts the game. */
export async function begin(members, choice) {
  await gather(members, choice);
  return done(members[0].does(start));
}

/** The name of whoever is to roll, in a snapshot or a stored game. */
export const nextIn = (shown) => shown.players[(shown.game ?? shown).state.turn]?.holder.name;

export const namesIn = ({ players }) => players.map(({ holder }) => holder.name);

/** Rolls for whoever is next until the game is over. Returns the last snapshot. */
export async function finish(snapshot, members) {
  let shown = snapshot;
  while (shown.game.state.phase !== 'over')
    shown = await done(members.find(({ name }) => name === nextIn(shown)).does(roll));
  return shown;
}

export const playWhole = async (members, choice = SHORT) => finish(await begin(members, choice), members);

/** The events of one type in the log of the channel's newest game. */
export const logged = async (rig, type, channel) =>
  (await rig.record(channel)).events.filter((event) => event.type === type);

/** Spoils the stored state of a channel's games, behind the back of the store. */
export async function damageGame({ env }, channelId) {
  const driver = await openDriver(env.DATABASE_URL);
  await driver.transaction(async ({ db, tables: { games } }) => {
    await db.update(games).set({ state: '{oops' }).where(eq(games.channelId, channelId));
  });
  await driver.close();
}
