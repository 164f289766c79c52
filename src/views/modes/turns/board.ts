import type { GameView, Player, Snapshot } from '../../../app/model.js';
import { isFair } from '../../../engine/die.js';
import { controlId } from '../../controls.js';
import type { Button, Message } from '../../message.js';
import { inPairs } from '../../phone.js';
import { withinReach } from '../../play/ahead.js';
import { FINISH, gridRows, SHARED } from '../../play/grid.js';
import { keyButton } from '../../play/key.js';
import { isSpoken, mention, tokenMarks, tokensIn, withToken } from '../../play/players.js';
import { rulesName } from '../../play/rules.js';
import { boardPicture, inStyle } from '../../play/scene.js';
import { tokenNumber } from '../../play/tokens.js';
import { count, timestamp, title } from '../../text.js';
import { absenceNote, absenceRows, absenceWarning, autoplayButtons } from './absence.js';
import { fitted } from './fit.js';
import { latestMoves, shortName } from './latest.js';
import { pickButtons, pickLine } from './picking.js';

/** The board of a game in turns that has begun. */
export function turnsBoard(snapshot: Snapshot, lead?: string): Message {
  const { game, players } = snapshot;
  const { setup, state } = game;
  const marks = tokenMarks(players);
  const focus = players[state.turn ?? state.winner ?? 0]?.position ?? 0;
  const places = players.map((player) => placeOf(game, player, marks));
  const parts = {
    lead,
    heading: headingOf(game),
    warns: !isFair(setup.die),
    places: isSpoken(game) ? [places.map((place) => `${place}.`).join(' ')] : inPairs(places),
    moves: latestMoves(snapshot),
    next: whoIsNext(snapshot),
    players: players.length,
  };
  return {
    rows:
      state.phase === 'over' ? [buttons(game), [keyButton(game)]] : [...playRows(snapshot), ...absenceRows(snapshot)],
    ...inStyle(
      game,
      (grid) => fitted({ ...parts, grid: grid?.split('\n') ?? [], pictured: !grid && !isSpoken(game) }),
      () => gridRows(setup.board, focus, marks).join('\n'),
      () => boardPicture(snapshot),
    ),
  };
}

function headingOf(game: GameView): string {
  const { board, rules, die } = game.setup;
  const name = `**${title(board.name)}**`;
  if (isSpoken(game))
    return `${name} has ${board.size} squares and ${rulesName(rules)}.${isFair(die) ? '' : ' The die is crooked.'}`;
  // The grid of a larger board may not reach the finish.
  const finish = board.size > 100 ? ` · ${FINISH} ${board.size}` : '';
  return `${name} · ${rulesName(rules)}${finish}${isFair(die) ? '' : ' · ⚠️ crooked die'}`;
}

function placeOf(game: GameView, player: Player, marks: ReadonlyMap<number, string>): string {
  const { position, status, frozen } = player;
  const name = shortName(game, player);
  if (status === 'left') return `${name} is out`;
  if (status === 'finished') return isSpoken(game) ? `${name} has finished` : `${name} on ${position} ${FINISH}`;
  const notes = `${frozen > 0 ? `, frozen for ${count(frozen, 'turn')}` : ''}${absenceNote(player)}`;
  if (isSpoken(game)) return position === 0 ? `${name} is at the start${notes}` : `${name} is on ${position}${notes}`;
  return `${name} on ${position}${marks.get(position) === SHARED ? ` ${SHARED}` : ''}${notes}`;
}

function whoIsNext(snapshot: Snapshot): string[] {
  const { game, players } = snapshot;
  const { state, options, dueAt } = game;
  const next = players.find(({ seat }) => seat === state.turn);
  if (!next) return [];
  const who = withToken(tokensIn(game)(tokenNumber(next)), mention(next.holder));
  if (state.phase === 'paused')
    return [`**Paused.** The host can resume; then ${who} ${state.thrown ? 'picks a die' : 'rolls'}.`];
  const clock = options.clock > 0 && dueAt !== null ? ` Time runs out ${timestamp(dueAt)}.` : '';
  return [
    `**Your turn,** ${who}.${clock}${absenceWarning(next)}`,
    state.thrown ? pickLine(snapshot, next) : withinReach(game, next),
  ];
}

export const turnRollButton = (game: GameView): Button => ({
  id: controlId('roll', game.id, game.state.rolls),
  label: 'Roll',
  emoji: isSpoken(game) ? undefined : '🎲',
  tone: 'primary',
});

/** Two dice take a phone's whole row. */
function playRows(snapshot: Snapshot): Button[][] {
  const { game, players } = snapshot;
  const { phase, thrown, turn } = game.state;
  const next = players.find(({ seat }) => seat === turn);
  const others = [keyButton(game), ...autoplayButtons(snapshot)];
  if (phase !== 'playing' || !thrown || !next) return [buttons(game), others];
  const [, picture, log] = buttons(game) as [Button, Button, Button];
  return [pickButtons(game, next), [picture, log, ...others]];
}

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
