import type { GameView, Player, Snapshot } from '../../../app/model.js';
import { isFair } from '../../../engine/die.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Button, Message } from '../../message.js';
import { timestamp } from '../../numbers.js';
import { inPairs } from '../../phone.js';
import { withinReach } from '../../play/ahead.js';
import { FINISH, gridRows, SHARED } from '../../play/grid.js';
import { keyButton } from '../../play/key.js';
import { isSpoken, mention, tokenMarks, tokensIn, withToken } from '../../play/players.js';
import { rulesName } from '../../play/rules.js';
import { boardPicture, inStyle } from '../../play/scene.js';
import { tokenNumber } from '../../play/tokens.js';
import { boardTitle } from '../../titles.js';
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
    places: isSpoken(game)
      ? [places.map((sentence) => say('play-full-stop', { sentence })).join(' ')]
      : inPairs(places),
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
  const name = boardTitle(board.name);
  if (isSpoken(game)) {
    const heading = say('turn-heading-spoken', { board: name, size: String(board.size), rules: rulesName(rules) });
    return isFair(die) ? heading : `${heading} ${say('turn-crooked-spoken')}`;
  }
  // The grid of a larger board may not reach the finish.
  const finish = board.size > 100 ? ` · ${FINISH} ${board.size}` : '';
  return `**${name}** · ${rulesName(rules)}${finish}${isFair(die) ? '' : ` · ⚠️ ${say('turn-crooked')}`}`;
}

function placeOf(game: GameView, player: Player, marks: ReadonlyMap<number, string>): string {
  const { position, status, frozen } = player;
  const name = shortName(game, player);
  if (status === 'left') return say('turn-place-out', { name });
  if (status === 'finished')
    return isSpoken(game)
      ? say('turn-spoken-finished', { name })
      : say('turn-place', { name, square: `${position} ${FINISH}` });
  const shared = !isSpoken(game) && marks.get(position) === SHARED;
  const values = { name, square: shared ? `${position} ${SHARED}` : `${position}`, turns: frozen };
  const id = isSpoken(game) ? (position === 0 ? 'turn-spoken-start' : 'turn-spoken-place') : 'turn-place';
  return say(frozen > 0 ? `${id}-frozen` : id, values) + absenceNote(player);
}

function whoIsNext(snapshot: Snapshot): string[] {
  const { game, players } = snapshot;
  const { state, options, dueAt } = game;
  const next = players.find(({ seat }) => seat === state.turn);
  if (!next) return [];
  const name = withToken(tokensIn(game)(tokenNumber(next)), mention(next.holder));
  if (state.phase === 'paused') return [say(state.thrown ? 'turn-paused-pick' : 'turn-paused-roll', { name })];
  const clock = options.clock > 0 && dueAt !== null ? ` ${say('turn-clock', { when: timestamp(dueAt) })}` : '';
  return [
    say('turn-yours', { name }) + clock + absenceWarning(next),
    state.thrown ? pickLine(snapshot, next) : withinReach(game, next),
  ];
}

const turnRollButton = (game: GameView): Button => ({
  id: makeControlId('roll', game.id, game.state.rolls),
  label: say('button-turn-roll'),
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
  return [pickButtons(game, next), [...lookButtons(game), ...others]];
}

const lookButtons = ({ id, state }: GameView): Button[] => [
  { id: makeControlId('picture', id), label: say('button-turn-picture') },
  { id: makeControlId('log', id, state.events), label: say('button-play-log') },
];

function buttons(game: GameView): Button[] {
  const { id, state } = game;
  const looks = lookButtons(game);
  if (state.phase === 'over') return looks;
  looks.push({ id: makeControlId('odds', id), label: say('button-turn-odds') });
  if (state.phase === 'paused')
    return [{ id: makeControlId('resume', id), label: say('button-turn-resume'), tone: 'primary' }, ...looks];
  return [turnRollButton(game), ...looks];
}
