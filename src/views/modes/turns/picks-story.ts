import type { CostlyPick } from '../../../analysis/skill.js';
import type { Story } from '../../../analysis/story.js';
import type { Snapshot } from '../../../app/model.js';
import { say } from '../../language.js';
import { figure } from '../../numbers.js';
import { isSpoken, tokenOf } from '../../play/players.js';
import { tokenNumber } from '../../play/tokens.js';

/** More players go by their tokens alone, to fit a phone. */
const NAMED = 4;
/** Less would be shown as 0.0. */
const WORTH_TELLING = 0.05;

/** As it is shown. */
export const toTenths = (turns: number): number => (Math.sign(turns) * Math.round(Math.abs(turns) * 10)) / 10;

/** What the players' own picks cost them, the best player first. */
export function pickLines(
  { game, players }: Snapshot,
  { givenAway, costliestPick }: Story,
  nameOf: (seat: number) => string,
): string[] {
  const judged = players
    .flatMap((player) => {
      const turns = givenAway[player.seat];
      return typeof turns === 'number' ? { player, turns } : [];
    })
    .sort((a, b) => a.turns - b.turns);
  if (judged.length === 0) return [];
  const named = judged.length <= NAMED || isSpoken(game);
  const entries = judged.map(
    ({ player, turns }) => `${named ? nameOf(player.seat) : tokenOf(tokenNumber(player))} ${figure(turns, 1)}`,
  );
  const told = costliestPick && costliestPick.turns >= WORTH_TELLING ? [costliestLine(costliestPick, nameOf)] : [];
  return [say('result-picks', { players: entries.join(', ') }), ...told];
}

function costliestLine({ seat, from, picked, better, turns }: CostlyPick, nameOf: (seat: number) => string): string {
  const pick = say('result-costliest', { name: nameOf(seat), face: picked, square: String(from) });
  return `${pick} ${say('result-better-pick', { face: better, turns: figure(turns, 1), count: toTenths(turns) })}`;
}
