import type { Odds } from '../../../analysis/odds.js';
import type { GameView } from '../../../app/model.js';
import { playing } from '../../../engine/game.js';
import type { Message } from '../../message.js';
import { player } from '../../play/players.js';
import { figure, lines, percent } from '../../text.js';

export function oddsMessage({ game, chances, turnsLeft, exact }: Odds & { game: GameView }): Message {
  const seats = playing(game).sort((a, b) => (chances[b] as number) - (chances[a] as number));
  return {
    text: lines(
      '**Chances of winning from here**',
      ...seats.map(
        (seat) =>
          `${player(game, seat)} ${percent(chances[seat] as number)}, about ${figure(turnsLeft[seat] as number)} turns from the finish`,
      ),
      exact
        ? '-# Worked out exactly from the board, the rules and the die.'
        : '-# This board is so slow that these are close estimates.',
    ),
    private: true,
  };
}
