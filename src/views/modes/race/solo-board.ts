import type { SoloSnapshot } from '../../../app/model.js';
import { nextStep, standingsButton } from '../../community/board.js';
import { fieldBoard } from '../../community/field.js';
import { say } from '../../language.js';
import type { Message } from '../../message.js';
import { boldName, isSpoken, noTokens } from '../../play/players.js';
import { lines } from '../../text.js';
import { raceButtons } from './board.js';
import { progressOf, taskLines } from './task.js';

export function soloBoard(snapshot: SoloSnapshot, lead?: string): Message {
  const { game } = snapshot;
  const next = nextStep(snapshot, {
    tokens: noTokens,
    invitation: snapshot.acted || snapshot.you ? undefined : say('event-roll-to-join'),
    holdUp: holdUpOf(snapshot),
  });
  const more = game.state.phase === 'over' ? [] : [[standingsButton(game)]];
  return { ...fieldBoard(snapshot, lead, next), rows: [raceButtons(snapshot), ...more] };
}

function holdUpOf({ game, you, shownTask }: SoloSnapshot): string | undefined {
  const progress = you && progressOf(you, shownTask);
  if (progress && (you.done || you.task === 'submitted'))
    return say('race-has-progress', { who: boldName(you.holder), ...progress });
  if (you?.task === 'submitted') return say('race-waiting-for-review', { who: boldName(you.holder) });
  if (you?.task !== 'open') return undefined;
  if (!shownTask) return say('race-has-hidden-task', { who: boldName(you.holder) });
  return lines(taskLines(you.position, shownTask, 300, isSpoken(game)), say('race-send-proof'));
}
