import { LRUCache } from 'lru-cache';
import type { GameView } from '../../app/model.js';
import { listMovesOfRoll, pickFurthest } from '../../engine/choice.js';
import { getGate } from '../../engine/decide.js';
import { listFaces } from '../../engine/die.js';
import type { Setup } from '../../engine/game.js';
import { isGift } from '../../engine/items.js';
import type { MoveStart } from '../../engine/move.js';
import { hasMoved, usesShield } from '../../engine/move.js';
import type { SquareKind } from '../../engine/square.js';
import { getCurrentLanguage, joinWords, say } from '../language.js';
import { formatList } from '../text.js';
import { FINISH } from './grid.js';
import { ITEM_ICONS } from './items.js';
import { isSpoken } from './players.js';
import { FORK, isSquareKind, SQUARE_STYLES } from './squares.js';

// Where a player's next roll could lead.

interface Prospect {
  readonly face: number;
  readonly kind: SquareKind | 'wins' | 'finishes' | 'enters' | 'restart' | 'forfeit' | 'fork' | 'shield';
  readonly to: number;
  /** The move ends on the square that the player walked to. */
  readonly stays: boolean;
}

/** The lines of the courses that were played last. Each depends only on what its key names. */
const known = new LRUCache<Setup, Map<string, string>>({ max: 100 });

/** Lists the rolls that would hit something, such as a ladder or the finish. */
export function describeProspects(game: GameView, moveStart: MoveStart, finishWins = true): string {
  if (moveStart.items?.length) return wordProspects(game, moveStart, finishWins);
  const lines = known.get(game.setup) ?? new Map<string, string>();
  const key = `${getCurrentLanguage()} ${isSpoken(game)} ${finishWins} ${moveStart.position} ${moveStart.sixes}`;
  const line = lines.get(key) ?? wordProspects(game, moveStart, finishWins);
  known.set(game.setup, lines.set(key, line));
  return line;
}

function wordProspects(game: GameView, moveStart: MoveStart, finishWins: boolean): string {
  const { setup } = game;
  const prospects = listFaces(setup.die).flatMap((face): Prospect[] => {
    const moves = listMovesOfRoll(setup, moveStart, face);
    const made = pickFurthest(setup, moves);
    const { steps, to } = made;
    if (moves.length > 1 && to !== setup.board.size) return [{ face, kind: 'fork', to: 0, stays: false }];
    const kinds = steps.map(({ kind }) => kind);
    const special = kinds.find(isSquareKind);
    const toProspect = (kind: Prospect['kind']) => [{ face, kind, to, stays: to === steps[0]?.to }];
    if (to === setup.board.size) return toProspect(finishWins ? 'wins' : 'finishes');
    if (special) return toProspect(special);
    if (usesShield(made)) return toProspect('shield');
    if (hasMoved(made) && isGift(setup, to)) return toProspect('gift');
    if (moveStart.position === 0 && setup.rules.enter === 'six' && to > 0) return toProspect('enters');
    return kinds[0] === 'restart' || kinds[0] === 'forfeit' ? toProspect(kinds[0]) : [];
  });
  if (isSpoken(game)) return describeInWords(prospects) || say('ahead-spoken-nothing');
  if (prospects.length === 0) return say(getGate(game).hasTasks ? 'ahead-no-jump' : 'ahead-nothing');
  return say('ahead-list', { rolls: formatRuns(prospects).join(' · ') });
}

function describeInWords(prospects: readonly Prospect[]): string {
  const atFork = prospects.flatMap(({ kind, face }) => (kind === 'fork' ? String(face) : []));
  return joinWords(
    ...prospects.map(({ face, kind, to }) => kind !== 'fork' && say(`ahead-spoken-${kind}`, { face, to: String(to) })),
    atFork.length > 0 && say('ahead-spoken-fork', { face: formatList(atFork, 'or') }),
  );
}

function formatBrief({ kind, to, stays }: Prospect, faces: string): string {
  if (kind === 'wins') return say('ahead-wins', { faces, icon: FINISH });
  if (kind === 'finishes') return say('ahead-to', { faces, icon: FINISH, to: String(to) });
  if (kind === 'fork') return say('ahead-fork', { faces, icon: FORK });
  if (kind === 'shield') return say('ahead-on', { faces, icon: ITEM_ICONS.shield, to: String(to) });
  if (kind === 'gift') return `**${faces}** ${SQUARE_STYLES.gift.icon}`;
  if (!isSquareKind(kind)) return say(`ahead-${kind}`, { faces });
  return say(stays ? 'ahead-on' : 'ahead-to', { faces, icon: SQUARE_STYLES[kind].icon, to: String(to) });
}

const areAlike = (one: Prospect, other: Prospect) =>
  one.kind === other.kind && one.to === other.to && (one.stays === other.stays || !isSquareKind(one.kind));

/** Groups consecutive faces with the same result, as before a stop. */
function formatRuns(prospects: readonly Prospect[]): string[] {
  const runs: (Prospect & { last: number })[] = [];
  for (const prospect of prospects) {
    const run = runs.at(-1);
    if (run && areAlike(run, prospect) && run.last === prospect.face - 1) run.last++;
    else runs.push({ ...prospect, last: prospect.face });
  }
  return runs.map((run) => formatBrief(run, run.last > run.face ? `${run.face}–${run.last}` : `${run.face}`));
}
