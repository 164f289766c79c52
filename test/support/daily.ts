import { pickBest } from '../../src/analysis/best-play.js';
import { pickDailyMove, playDaily } from '../../src/app/daily/attempt.js';
import { toDay } from '../../src/app/daily/day.js';
import { toPickCode } from '../../src/engine/choice.js';
import { done, SERVER, START } from './app.js';

export const TODAY = toDay(START);

export const storedDaily = ({ app }, day = toDay(app.now()), place = SERVER) =>
  app.store.read.dailies.get({ place, day });

export const pick = (member, { day, turns }, choice) =>
  member.does(pickDailyMove, day, turns.length + 1, toPickCode(choice));

export const best = ({ turnsLeft }, { choices }) => pickBest(turnsLeft, choices);

export const worst = (puzzle, view) => view.choices.find((choice) => choice !== best(puzzle, view));

/** Stays as far back as it can. */
export const dawdling = (_puzzle, { choices }) => choices.toSorted((a, b) => a.to - b.to)[0];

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
