import type { GameView } from '../../app/model.js';
import { facesOf } from '../../engine/die.js';
import { type MoveStart, move } from '../../engine/move.js';
import { FINISH } from './grid.js';
import { isSpoken } from './players.js';
import { isSquareKind, LOOKS } from './squares.js';

/** What each roll would run into. */
export function withinReach(game: GameView, moveStart: MoveStart, finishWins = true): string {
  const { setup } = game;
  const sights = facesOf(setup.die).flatMap((face): { short: string; spoken: string }[] => {
    const { steps, to } = move(setup, moveStart, face);
    const kinds = steps.map(({ kind }) => kind);
    const special = kinds.find(isSquareKind);
    const sight = (short: string, spoken: string) => [{ short: `**${face}** ${short}`, spoken }];
    if (to === setup.board.size)
      return finishWins
        ? sight(`${FINISH} wins`, `A ${face} wins.`)
        : sight(`${FINISH} to ${to}`, `A ${face} reaches the finish.`);
    if (special)
      return sight(
        `${LOOKS[special].icon} ${to === steps[0]?.to ? 'on' : 'to'} ${to}`,
        LOOKS[special].foretell(face, to),
      );
    if (kinds[0] === 'restart') return sight('back to the start', `A ${face} goes back to the start.`);
    return kinds[0] === 'forfeit' ? sight('is lost', `A ${face} is lost.`) : [];
  });
  if (isSpoken(game)) return sights.map(({ spoken }) => spoken).join(' ') || 'Only plain squares are within one roll.';
  return `Ahead: ${sights.map(({ short }) => short).join(' · ') || 'only plain squares'}`;
}
