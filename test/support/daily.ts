import { findBestPick } from '../../src/analysis/best-play.js';
import { pickDailyDie, playDaily } from '../../src/app/daily/attempt.js';
import { toDay } from '../../src/app/daily/day.js';
import { move } from '../../src/engine/move.js';
import { done, SERVER, START } from './app.js';

export const TODAY = toDay(START);

export const storedDaily = ({ app }, day = toDay(app.now()), place = SERVER) =>
  app.store.read.dailies.get({ place, day });

export const pick = (member, { day, turns }, face) => member.does(pickDailyDie, day, turns.length + 1, face);

export const best = ({ setup, turnsLeft }, { at, dice }) => findBestPick(setup, turnsLeft, at, dice);
export const worst = (puzzle, view) => view.dice.find((face) => face !== best(puzzle, view));
/** Stays as far back as it can. */
export const dawdling = ({ setup }, { at, dice }) =>
  dice.toSorted((a, b) => move(setup, at, a).to - move(setup, at, b).to)[0];

/** Plays today's daily to its end, and returns the result. */
export async function playThrough(rig, member, choose = best, onEach = (_view) => {}) {
  let view = await done(member.does(playDaily));
  const { puzzle } = await storedDaily(rig, view.day, member.guildId ?? member.channelId);
  while (view.kind === 'open') {
    onEach(view);
    view = await done(pick(member, view, choose(puzzle, view)));
  }
  return view;
}
