import type { Snapshot } from '../../app/model.js';
import { facesOf } from '../../engine/die.js';
import { type Course, type MoveStart, move } from '../../engine/move.js';
import { MESSAGE_ROOM } from '../message.js';
import { count, hasRoomForEmoji } from '../text.js';
import { FINISH } from './grid.js';
import { tell } from './narration.js';
import type { Tokens } from './players.js';
import { voiceOf } from './players.js';
import { isSquareKind, LOOKS } from './squares.js';

/** A message around the latest events. Where they do not all fit, it keeps the first and the last ones. */
export function withRecent({ game, recent }: Snapshot, tokens: Tokens, compose: (moves: string) => string): string {
  const voice = voiceOf(game, recent.holders, tokens);
  const told = recent.entries.flatMap((entry) => tell(entry.event, voice, entry) ?? []);
  for (let cut = 0; ; cut = Math.max(cut + 1, told.length - 24)) {
    const kept =
      cut === 0
        ? told
        : [
            ...told.slice(0, cut < told.length ? 1 : 0),
            `-# …${count(cut, 'line')} more in \`/snl log\``,
            ...told.slice(cut + 1),
          ];
    const text = compose(kept.join('\n'));
    if (cut >= told.length || (text.length <= MESSAGE_ROOM && hasRoomForEmoji(text))) return text;
  }
}

/** What each roll would run into. */
export function withinReach(course: Course, moveStart: MoveStart, finishWins = true): string {
  const sights = facesOf(course.die).flatMap((face) => {
    const { steps, to } = move(course, moveStart, face);
    const kinds = steps.map(({ kind }) => kind);
    const special = kinds.find(isSquareKind);
    if (to === course.board.size) return `**${face}** ${FINISH} ${finishWins ? 'wins' : `to ${to}`}`;
    if (special) return `**${face}** ${LOOKS[special].icon} ${to === steps[0]?.to ? 'on' : 'to'} ${to}`;
    if (kinds[0] === 'restart' || kinds[0] === 'forfeit')
      return `**${face}** ${kinds[0] === 'restart' ? 'back to the start' : 'is lost'}`;
    return [];
  });
  return `Within one roll: ${sights.join(' · ') || 'only plain squares'}`;
}
