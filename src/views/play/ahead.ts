import type { GameView } from '../../app/model.js';
import { gateOf } from '../../engine/decide.js';
import { facesOf } from '../../engine/die.js';
import { type MoveStart, move } from '../../engine/move.js';
import { FINISH } from './grid.js';
import { isSpoken } from './players.js';
import { aFace } from './rules.js';
import { isSquareKind, LOOKS } from './squares.js';

interface Sight {
  readonly face: number;
  readonly short: string;
  readonly spoken: string;
}

/** What each roll would run into. */
export function withinReach(game: GameView, moveStart: MoveStart, finishWins = true): string {
  const { setup } = game;
  const sights = facesOf(setup.die).flatMap((face): Sight[] => {
    const { steps, to } = move(setup, moveStart, face);
    const kinds = steps.map(({ kind }) => kind);
    const special = kinds.find(isSquareKind);
    const sight = (short: string, spoken: string) => [{ face, short, spoken }];
    if (to === setup.board.size)
      return finishWins
        ? sight(`${FINISH} wins`, `A ${face} wins.`)
        : sight(`${FINISH} to ${to}`, `A ${face} reaches the finish.`);
    if (special)
      return sight(
        `${LOOKS[special].icon} ${to === steps[0]?.to ? 'on' : 'to'} ${to}`,
        LOOKS[special].foretell(face, to),
      );
    if (moveStart.position === 0 && setup.rules.enter === 'six' && to > 0)
      return sight('leaves the start', `Only ${aFace(face)} leaves the start.`);
    if (kinds[0] === 'restart') return sight('back to the start', `A ${face} goes back to the start.`);
    return kinds[0] === 'forfeit' ? sight('is lost', `A ${face} is lost.`) : [];
  });
  if (isSpoken(game)) return sights.map(({ spoken }) => spoken).join(' ') || 'Only plain squares are within one roll.';
  return `Ahead: ${inRuns(sights).join(' · ') || (gateOf(game).hasTeams ? 'no jump or stop' : 'only plain squares')}`;
}

/** Faces in a row that come to the same, as before a stop, are named together. */
function inRuns(sights: readonly Sight[]): string[] {
  const runs: (Sight & { last: number })[] = [];
  for (const sight of sights) {
    const run = runs.at(-1);
    if (run?.short === sight.short && run.last === sight.face - 1) run.last++;
    else runs.push({ ...sight, last: sight.face });
  }
  return runs.map(({ face, last, short }) => `**${face}${last > face ? `–${last}` : ''}** ${short}`);
}
