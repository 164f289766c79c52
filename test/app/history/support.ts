import { join, roll, start } from '../../../src/app/play/actions.js';
import { addComputer } from '../../../src/app/turns/lobby.js';
import { openNewGame } from '../../../src/app/turns/opening.js';
import { done } from '../../support/app.js';

/** Starts a short game among these members. */
export async function begin(rig, [host, ...others], { computer, ...choice } = {}) {
  const { game } = await done(host.does(openNewGame, { board: 'sprint', rules: 'quick', ...choice }));
  for (const other of others) await done(other.does(join));
  if (computer) await done(host.does(addComputer, game.id));
  await done(host.does(start));
  await rig.pass(1000);
}

/** Plays one to its end, and returns its record. */
export async function play(rig, members, choice) {
  await begin(rig, members, choice);
  for (let game = await rig.game(); game.state.phase !== 'over'; game = await rig.game())
    await done(members[game.state.turn].does(roll));
  return rig.record();
}
