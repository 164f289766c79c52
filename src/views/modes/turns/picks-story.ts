import type { CostlyPick } from '../../../analysis/skill.js';
import type { Story } from '../../../analysis/story.js';
import type { Snapshot } from '../../../app/model.js';
import { isSpoken, tokenOf } from '../../play/players.js';
import { aFace } from '../../play/rules.js';
import { tokenNumber } from '../../play/tokens.js';
import { figure } from '../../text.js';

/** More players go by their tokens alone, to fit a phone. */
const NAMED = 4;
/** Less would be shown as 0.0. */
const WORTH_TELLING = 0.05;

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
  return [`**Turns lost by picks:** ${entries.join(', ')}.`, ...told];
}

const costliestLine = ({ seat, from, picked, better, turns }: CostlyPick, nameOf: (seat: number) => string) =>
  `**Costliest:** ${nameOf(seat)} took ${aFace(picked)} on ${from}. The ${better} was ${figure(turns, 1)} turns better.`;
