import type { AttemptView, DailyTurn, OpenAttempt } from '../../app/model.js';
import { move } from '../../engine/move.js';
import { SQUARE_KINDS } from '../../engine/square.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { timestamp } from '../numbers.js';
import { gridRows } from '../play/grid.js';
import { pickLabel } from '../play/pick-label.js';
import { entryInWords, entryOf, isSquareKind, kindName, LOOKS } from '../play/squares.js';
import { tokenAt } from '../play/tokens.js';
import { lines } from '../text.js';
import { resultMessage } from './result.js';
import { dailyName, sealNote } from './words.js';

/** Of a longer run of throws without a choice, the last ones are shown. */
const FORCED_SHOWN = 2;
const WARN_AT_TURNS_LEFT = 10;

export const attemptMessage = (attempt: AttemptView): Message =>
  attempt.kind === 'open' ? questionMessage(attempt) : resultMessage(attempt);

function questionMessage(attempt: OpenAttempt): Message {
  const { course, spoken, turns, at, dice, day, token, mostTurns, outdated } = attempt;
  const { emoji } = tokenAt(token);
  const number = turns.length + 1;
  const isFirst = !turns.some(({ asked }) => asked);
  const turn =
    mostTurns - turns.length <= WARN_AT_TURNS_LEFT
      ? say('daily-turn-of', { turn: number, turns: mostTurns })
      : say('daily-turn', { turn: number });
  const prompt =
    at.position === 0 ? say('daily-pick-at-start') : say('daily-pick-on-square', { square: String(at.position) });
  return {
    text: lines(
      `**${dailyName(attempt)}** · ${say('daily-ends', { when: timestamp(attempt.endsAt) })}`,
      ...(spoken ? [] : gridRows(course.board, at.position, new Map([[at.position, emoji]]))),
      ...squareKey(attempt),
      isFirst && say('daily-goal', { square: String(course.board.size) }),
      ...latest(attempt),
      outdated && `-# ${say('daily-already-played')}`,
      `**${turn}** ${spoken ? '' : `${emoji} `}${prompt}`,
      isFirst && sealNote(attempt),
    ),
    // Neither button stands out, and they come in the order in which the dice fell.
    rows: [
      dice.map((face) => ({
        id: makeControlId('daily-pick', day, number, face),
        label: pickLabel(course, at, face, spoken),
      })),
    ],
    private: true,
  };
}

function squareKey({ course: { board }, spoken }: OpenAttempt): string[] {
  return SQUARE_KINDS.flatMap((kind) => {
    const squares = board.squares.filter((square) => square.kind === kind);
    if (squares.length === 0) return [];
    return spoken
      ? say('key-spoken', { kind: kindName(kind), squares: squares.map(entryInWords).join(', ') })
      : `-# ${LOOKS[kind].icon} ${squares.map(entryOf).join(' ')}`;
  });
}

/** The last pick, and the throws since then that left no choice. */
function latest(attempt: OpenAttempt): string[] {
  const { turns } = attempt;
  const lastPick = turns.findLastIndex(({ asked }) => asked);
  const picked = turns[lastPick];
  const forced = turns.slice(lastPick + 1);
  const shown = forced.length > FORCED_SHOWN ? forced.slice(1 - FORCED_SHOWN) : forced;
  const skipped = forced.length - shown.length;
  return [
    ...(picked ? [say('daily-picked', { face: picked.face, way: wayOf(attempt, picked) })] : []),
    ...(skipped > 0 ? [say('daily-turns-passed', { turns: skipped })] : []),
    ...shown.map((turn) =>
      turn.dice[0] === turn.dice[1]
        ? say('daily-double', { face: turn.face, way: wayOf(attempt, turn) })
        : say('daily-no-choice', { first: turn.dice[0], second: turn.dice[1], way: wayOf(attempt, turn) }),
    ),
  ];
}

function wayOf({ course, spoken }: OpenAttempt, { from, face, to }: DailyTurn): string {
  const kinds = move(course, from, face).steps.map(({ kind }) => kind);
  const special = kinds.find(isSquareKind);
  if (kinds[0] === 'stay') return say('daily-way-too-far');
  const ends = { from: String(from.position), to: String(to) };
  if (spoken) return special ? say('daily-way-by', { ...ends, kind: special }) : say('daily-way-plain', ends);
  return `${from.position} → ${special ? `${LOOKS[special].icon} ` : ''}${to}`;
}
