import type { OddsView, Player } from '../../../app/model.js';
import type { Message } from '../../message.js';
import { playerName } from '../../play/players.js';
import { count, figure, lines, percent, roughPercent } from '../../text.js';

const TOO_LONG =
  'There are no odds for this game. Bumps make players affect each other, which rules out exact ones, and from here it is too long to simulate.';

export function oddsMessage(odds: OddsView): Message {
  const { players, chances, turnsLeft, sampledGames, bestPlay, beforeThrow } = odds;
  if (sampledGames === 0) return { text: TOO_LONG, private: true };
  const chanceOf = ({ seat }: Player) => chances[seat] as number;
  const playing = players.filter(({ status }) => status === 'playing').sort((a, b) => chanceOf(b) - chanceOf(a));
  const outlook = (player: Player) =>
    sampledGames
      ? roughPercent(chanceOf(player))
      : `${percent(chanceOf(player))}, about ${figure(turnsLeft[player.seat] as number)} turns from the finish`;
  return {
    text: lines(
      `**${sampledGames ? 'Estimated chances' : 'Chances'} of winning from here**`,
      ...playing.map((player) => `${playerName(player)} ${outlook(player)}`),
      `-# ${sourceOf(odds)}`,
      bestPlay && '-# They assume best play: everyone picks the die that leaves them the fewest turns.',
      beforeThrow && '-# They are from before this throw, so they do not tell which die is better.',
    ),
    private: true,
  };
}

function sourceOf({ sampledGames, exact }: OddsView): string {
  if (sampledGames)
    return `Bumps make players affect each other, so these come from ${count(sampledGames, 'simulated game')}.`;
  return exact
    ? 'Worked out exactly from the board, the rules and the die.'
    : 'This board is so slow that these are close estimates.';
}
