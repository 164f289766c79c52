import type { GameView, Player, TurnsSnapshot } from '../../app/model.js';
import { MAX_ABSENCES, MAX_MISSES } from '../../engine/decide.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button } from '../message.js';
import { clip, translateName } from '../text.js';

// The notes and buttons on a board about players who are away.

const canBeDropped = ({ status, absences = 0 }: Player) => status === 'playing' && absences >= MAX_ABSENCES;

const isOnLastMiss = ({ misses }: Player) => misses === MAX_MISSES - 1;

/** Appended to the line that says whose turn it is. */
export function warnOfAbsence(player: Player): string {
  if (isOnLastMiss(player)) return ` ${say('turn-last-miss')}`;
  return player.absences === MAX_ABSENCES - 1 ? ` ${say('turn-last-absence')}` : '';
}

/** Appended to a player's position. */
export function noteAbsence(player: Player): string {
  if (player.autoplay) return ` ${say('turn-note-autoplay')}`;
  if (canBeDropped(player)) return ` ${say('turn-note-away')}`;
  return isOnLastMiss(player) ? ` ${say('turn-note-last-miss')}` : '';
}

export const makeRollForButton = ({ id, state }: GameView): Button => ({
  id: makeControlId('roll-for', id, state.rolls),
  label: say('button-turn-roll-for'),
  tone: 'primary',
});

export function makeAutoplayButtons({ game: { id }, players }: TurnsSnapshot): Button[] {
  const anyOn = players.some(({ status, autoplay }) => status === 'playing' && autoplay);
  return [
    { id: makeControlId('autoplay', id, 1), label: say('button-turn-autoplay') },
    ...(anyOn ? [{ id: makeControlId('autoplay', id, 0), label: say('button-turn-take-over') }] : []),
  ];
}

/** One row of buttons, or none. */
export function makeAbsenceRows({ game, players, overdue }: TurnsSnapshot): Button[][] {
  const drops = players.filter(canBeDropped).map(
    ({ seat, holder }): Button => ({
      id: makeControlId('drop', game.id, seat),
      label: say('button-turn-drop', { name: clip(translateName(holder.name), 20) }),
      tone: 'danger',
    }),
  );
  const row = [...(overdue ? [makeRollForButton(game)] : []), ...drops.slice(0, 3)];
  return row.length > 0 ? [row] : [];
}
