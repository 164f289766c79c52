import type { GameView, Player, Snapshot } from '../../../app/model.js';
import { isFair } from '../../../engine/die.js';
import { controlId } from '../../controls.js';
import type { Button, Message } from '../../message.js';
import { FINISH, grid, SHARED } from '../../play/grid.js';
import { withinReach, withRecent } from '../../play/moves.js';
import { mention, playerName, tokenMarks, tokenOf } from '../../play/players.js';
import { rulesName } from '../../play/rules.js';
import { boardPicture, inStyle } from '../../play/scene.js';
import { count, lines, timestamp, title } from '../../text.js';
import { absenceNote, absenceRows, autoplayButtons, isOnLastMiss, LAST_MISS } from './absence.js';

/** The board of a game in turns that has begun. */
export function turnsBoard(snapshot: Snapshot, lead?: string): Message {
  const { game, players } = snapshot;
  const { setup, state } = game;
  const marks = tokenMarks(players);
  const focus = players[state.turn ?? state.winner ?? 0]?.position;
  const heading = `**${title(setup.board.name)}** · ${rulesName(setup.rules)}${isFair(setup.die) ? '' : ' · ⚠️ crooked die'}`;
  const places = players
    .map(
      (player) =>
        `${playerName(player)} ${whereabouts(player, marks)}${player.status === 'playing' ? absenceNote(player) : ''}`,
    )
    .join('\n');
  const text = (board?: string) =>
    withRecent(snapshot, tokenOf, (moves) => lines(lead, heading, board, '', places, '', moves, whoIsNext(snapshot)));
  return {
    rows: [buttons(game), ...(state.phase === 'over' ? [] : [autoplayButtons(snapshot), ...absenceRows(snapshot)])],
    ...inStyle(
      game,
      text,
      () => grid(setup.board, focus, marks),
      () => boardPicture(snapshot),
    ),
  };
}

function whereabouts({ position, status, frozen }: Player, marks: ReadonlyMap<number, string>): string {
  if (status !== 'playing') return status === 'left' ? 'is out' : `on ${position} ${FINISH}`;
  const place = position === 0 ? 'at the start' : `on ${position}`;
  return `${place}${marks.get(position) === SHARED ? ` ${SHARED}` : ''}${frozen > 0 ? `, frozen for ${count(frozen, 'turn')}` : ''}`;
}

function whoIsNext({ game: { setup, state, options, dueAt }, players }: Snapshot): string | undefined {
  const next = players.find(({ seat }) => seat === state.turn);
  if (!next) return undefined;
  const who = `${tokenOf(next.seat)} ${mention(next.holder)}`;
  if (state.phase === 'paused') return `\n**Paused.** The host can resume; then ${who} rolls.`;
  const clock = options.clock > 0 && dueAt !== null ? ` Time runs out ${timestamp(dueAt)}.` : '';
  return `\n**Your turn,** ${who}.${clock}${isOnLastMiss(next) ? ` ${LAST_MISS}` : ''}\n${withinReach(setup, next)}`;
}

export const turnRollButton = ({ id, state }: GameView): Button => ({
  id: controlId('roll', id, state.rolls),
  label: 'Roll',
  emoji: '🎲',
  tone: 'primary',
});

function buttons(game: GameView): Button[] {
  const { id, state } = game;
  const looks: Button[] = [
    { id: controlId('picture', id), label: 'Picture' },
    { id: controlId('log', id, state.events), label: 'Log' },
  ];
  if (state.phase === 'over') return looks;
  looks.push({ id: controlId('odds', id), label: 'Odds' });
  if (state.phase === 'paused') return [{ id: controlId('resume', id), label: 'Resume', tone: 'primary' }, ...looks];
  return [turnRollButton(game), ...looks];
}
