import type { GameView, Snapshot } from '../../../app/model.js';
import { isFair } from '../../../engine/die.js';
import { seatOf } from '../../../engine/game.js';
import { controlId } from '../../controls.js';
import type { Button, Message } from '../../message.js';
import { FINISH, grid, SHARED } from '../../play/grid.js';
import { withinReach, withRecent } from '../../play/moves.js';
import { holderOf, mention, player, tokenOf } from '../../play/players.js';
import { rulesName } from '../../play/rules.js';
import { inStyle } from '../../play/scene.js';
import { count, lines, timestamp, title } from '../../text.js';

/** The board of a game in turns that has begun. */
export function tableMessage(snapshot: Snapshot, lead?: string): Message {
  const { game } = snapshot;
  const { setup, state, seats } = game;
  const marks = new Map<number, string>();
  for (const [seat, { position, status }] of seats) {
    if (status !== 'left' && position > 0) marks.set(position, marks.has(position) ? SHARED : tokenOf(seat));
  }
  const focus = seats.get(state.turn ?? state.winner ?? 0)?.position;
  const heading = `**${title(setup.board.name)}** · ${rulesName(setup.rules)}${isFair(setup.die) ? '' : ' · ⚠️ crooked die'}`;
  const places = [...seats.keys()].map((seat) => `${player(game, seat)} ${whereabouts(game, seat, marks)}`).join('\n');
  const text = (board?: string) =>
    withRecent(snapshot, (moves) => lines(lead, heading, board, '', places, '', moves, next(game)));
  return { rows: [buttons(game)], ...inStyle(snapshot, text, () => grid(setup.board, focus, marks)) };
}

function whereabouts(game: GameView, seat: number, marks: ReadonlyMap<number, string>): string {
  const { position, status, frozen } = seatOf(game, seat);
  if (status !== 'playing') return status === 'left' ? 'is out' : `on ${position} ${FINISH}`;
  const place = position === 0 ? 'at the start' : `on ${position}`;
  return `${place}${marks.get(position) === SHARED ? ` ${SHARED}` : ''}${frozen > 0 ? `, frozen for ${count(frozen, 'turn')}` : ''}`;
}

function next(game: GameView): string | undefined {
  const { state, options, dueAt } = game;
  if (state.turn === null) return undefined;
  const who = `${tokenOf(state.turn)} ${mention(holderOf(game, state.turn))}`;
  if (state.phase === 'paused') return `\n**Paused.** The host can resume; then ${who} rolls.`;
  const clock = options.clock > 0 && dueAt !== null ? ` Time runs out ${timestamp(dueAt)}.` : '';
  return `\n**Your turn,** ${who}.${clock}\n${withinReach(game.setup, seatOf(game, state.turn))}`;
}

function buttons({ id, state }: GameView): Button[] {
  const looks: Button[] = [
    { id: controlId('picture', id), label: 'Picture' },
    { id: controlId('log', id, state.events), label: 'Log' },
  ];
  if (state.phase === 'over') return looks;
  looks.push({ id: controlId('odds', id), label: 'Odds' });
  if (state.phase === 'paused') return [{ id: controlId('resume', id), label: 'Resume', tone: 'primary' }, ...looks];
  return [{ id: controlId('roll', id, state.rolls), label: 'Roll', emoji: '🎲', tone: 'primary' }, ...looks];
}
