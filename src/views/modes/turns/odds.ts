import type { OddsView, Player } from '../../../app/model.js';
import type { Message } from '../../message.js';
import { playerName } from '../../play/players.js';
import { figure, lines, percent } from '../../text.js';

export function oddsMessage({ players, chances, turnsLeft, exact }: OddsView): Message {
  const chanceOf = ({ seat }: Player) => chances[seat] as number;
  const playing = players.filter(({ status }) => status === 'playing').sort((a, b) => chanceOf(b) - chanceOf(a));
  return {
    text: lines(
      '**Chances of winning from here**',
      ...playing.map(
        (player) =>
          `${playerName(player)} ${percent(chanceOf(player))}, about ${figure(turnsLeft[player.seat] as number)} turns from the finish`,
      ),
      exact
        ? '-# Worked out exactly from the board, the rules and the die.'
        : '-# This board is so slow that these are close estimates.',
    ),
    private: true,
  };
}
