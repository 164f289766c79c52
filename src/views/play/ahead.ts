import type { GameView } from '../../app/model.js';
import { getGate } from '../../engine/decide.js';
import { listFaces } from '../../engine/die.js';
import { type MoveStart, move } from '../../engine/move.js';
import type { SquareKind } from '../../engine/square.js';
import { say } from '../language.js';
import { FINISH } from './grid.js';
import { isSpoken } from './players.js';
import { isSquareKind, LOOKS } from './squares.js';

interface Sight {
  readonly face: number;
  readonly kind: SquareKind | 'wins' | 'finishes' | 'enters' | 'restart' | 'forfeit';
  readonly to: number;
  /** The move ends on the square that it walked to. */
  readonly stays: boolean;
}

/** What each roll would run into. */
export function withinReach(game: GameView, moveStart: MoveStart, finishWins = true): string {
  const { setup } = game;
  const sights = listFaces(setup.die).flatMap((face): Sight[] => {
    const { steps, to } = move(setup, moveStart, face);
    const kinds = steps.map(({ kind }) => kind);
    const special = kinds.find(isSquareKind);
    const sight = (kind: Sight['kind']) => [{ face, kind, to, stays: to === steps[0]?.to }];
    if (to === setup.board.size) return sight(finishWins ? 'wins' : 'finishes');
    if (special) return sight(special);
    if (moveStart.position === 0 && setup.rules.enter === 'six' && to > 0) return sight('enters');
    return kinds[0] === 'restart' || kinds[0] === 'forfeit' ? sight(kinds[0]) : [];
  });
  if (isSpoken(game)) return sights.map(aloud).join(' ') || say('ahead-spoken-nothing');
  if (sights.length === 0) return say(getGate(game).hasTasks ? 'ahead-no-jump' : 'ahead-nothing');
  return say('ahead-list', { rolls: inRuns(sights).join(' · ') });
}

const aloud = ({ face, kind, to }: Sight) => say(`ahead-spoken-${kind}`, { face, to: String(to) });

function inBrief({ kind, to, stays }: Sight, faces: string): string {
  if (kind === 'wins') return say('ahead-wins', { faces, icon: FINISH });
  if (kind === 'finishes') return say('ahead-to', { faces, icon: FINISH, to: String(to) });
  if (!isSquareKind(kind)) return say(`ahead-${kind}`, { faces });
  return say(stays ? 'ahead-on' : 'ahead-to', { faces, icon: LOOKS[kind].icon, to: String(to) });
}

const areAlike = (one: Sight, other: Sight) =>
  one.kind === other.kind && one.to === other.to && (one.stays === other.stays || !isSquareKind(one.kind));

/** Faces in a row that come to the same, as before a stop, are named together. */
function inRuns(sights: readonly Sight[]): string[] {
  const runs: (Sight & { last: number })[] = [];
  for (const sight of sights) {
    const run = runs.at(-1);
    if (run && areAlike(run, sight) && run.last === sight.face - 1) run.last++;
    else runs.push({ ...sight, last: sight.face });
  }
  return runs.map((run) => inBrief(run, run.last > run.face ? `${run.face}–${run.last}` : `${run.face}`));
}
