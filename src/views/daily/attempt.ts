import type { AttemptView, DailyTurn, EndedAttempt, OpenAttempt, SharedResult } from '../../app/model.js';
import { move } from '../../engine/move.js';
import { SQUARE_KINDS } from '../../engine/square.js';
import { makeControlId } from '../controls.js';
import { joinWords, roundTo, say } from '../language.js';
import type { Message } from '../message.js';
import { formatFigure, formatTimestamp } from '../numbers.js';
import { drawGridRows } from '../play/grid.js';
import { formatPickLabel } from '../play/prospects.js';
import { describeSquare, formatSquare, getKindName, isSquareKind, SQUARE_STYLES } from '../play/squares.js';
import { getToken } from '../play/tokens.js';
import { formatName, joinLines } from '../text.js';
import {
  compareToPar,
  formatDailyName,
  formatSeal,
  formatSecret,
  makePlayButton,
  makeRecordButton,
  makeTableButton,
} from './common.js';

// A member's attempt at the daily: while it is open, once it has ended, and when it is shared.

/** Of a longer run of throws without a choice, only the last are shown. */
const FORCED_SHOWN = 2;
const WARN_AT_TURNS_LEFT = 10;

export const renderAttempt = (attempt: AttemptView): Message =>
  attempt.kind === 'open' ? renderOpenAttempt(attempt) : renderEndedAttempt(attempt);

function renderOpenAttempt(attempt: OpenAttempt): Message {
  const { course, spoken, turns, at, dice, day, token, mostTurns, outdated } = attempt;
  const { emoji } = getToken(token);
  const number = turns.length + 1;
  const isFirst = !turns.some(({ asked }) => asked);
  const turn =
    mostTurns - turns.length <= WARN_AT_TURNS_LEFT
      ? say('daily-turn-of', { turn: number, turns: mostTurns })
      : say('daily-turn', { turn: number });
  const prompt =
    at.position === 0 ? say('daily-pick-at-start') : say('daily-pick-on-square', { square: String(at.position) });
  return {
    text: joinLines(
      `**${formatDailyName(attempt)}** · ${say('daily-ends', { when: formatTimestamp(attempt.endsAt) })}`,
      ...(spoken ? [] : drawGridRows(course.board, at.position, new Map([[at.position, emoji]]))),
      ...formatSquareKey(attempt),
      isFirst && say('daily-goal', { square: String(course.board.size) }),
      ...describeLatestTurns(attempt),
      outdated && `-# ${say('daily-already-played')}`,
      `**${turn}** ${spoken ? '' : `${emoji} `}${prompt}`,
      isFirst && formatSeal(attempt),
    ),
    // The buttons look alike and keep the order of the throw, so that nothing hints at the better die.
    rows: [
      dice.map((face) => ({
        id: makeControlId('daily-pick', day, number, face),
        label: formatPickLabel(course, at, face, spoken),
      })),
    ],
    private: true,
  };
}

function formatSquareKey({ course: { board }, spoken }: OpenAttempt): string[] {
  return SQUARE_KINDS.flatMap((kind) => {
    const squares = board.squares.filter((square) => square.kind === kind);
    if (squares.length === 0) return [];
    return spoken
      ? say('key-spoken', { kind: getKindName(kind), squares: squares.map(describeSquare).join(', ') })
      : `-# ${SQUARE_STYLES[kind].icon} ${squares.map(formatSquare).join(' ')}`;
  });
}

/** The last pick, and the throws since then that offered no choice. */
function describeLatestTurns(attempt: OpenAttempt): string[] {
  const { turns } = attempt;
  const lastPick = turns.findLastIndex(({ asked }) => asked);
  const picked = turns[lastPick];
  const forced = turns.slice(lastPick + 1);
  const shown = forced.length > FORCED_SHOWN ? forced.slice(1 - FORCED_SHOWN) : forced;
  const skipped = forced.length - shown.length;
  return [
    ...(picked ? [say('daily-picked', { face: picked.face, way: describeMove(attempt, picked) })] : []),
    ...(skipped > 0 ? [say('daily-turns-passed', { turns: skipped })] : []),
    ...shown.map((turn) =>
      turn.dice[0] === turn.dice[1]
        ? say('daily-double', { face: turn.face, way: describeMove(attempt, turn) })
        : say('daily-no-choice', { first: turn.dice[0], second: turn.dice[1], way: describeMove(attempt, turn) }),
    ),
  ];
}

function describeMove({ course, spoken }: OpenAttempt, { from, face, to }: DailyTurn): string {
  const kinds = move(course, from, face).steps.map(({ kind }) => kind);
  const special = kinds.find(isSquareKind);
  if (kinds[0] === 'stay') return say('daily-way-too-far');
  const ends = { from: String(from.position), to: String(to) };
  if (spoken) return special ? say('daily-way-by', { ...ends, kind: special }) : say('daily-way-plain', ends);
  return `${from.position} → ${special ? `${SQUARE_STYLES[special].icon} ` : ''}${to}`;
}

/** A pick that costs fewer turns than this would be shown as 0.0, and counts as best play. */
const SLIP = 0.05;
const BLUNDER = 1;
const MAX_MARKS = 14;

const toMark = (cost: number) => (cost < SLIP ? '🟩' : cost < BLUNDER ? '🟨' : '🟥');

const formatMarks = (costs: readonly number[]) =>
  costs.slice(0, MAX_MARKS).map(toMark).join('') + (costs.length > MAX_MARKS ? '…' : '');

function renderEndedAttempt(result: EndedAttempt): Message {
  const { day, spoken, turns, finished, par, picks, standing, streak, seal, endsAt } = result;
  const withIcon = (emoji: string) => (spoken ? '' : `${emoji} `);
  const over = seal.secret !== null;
  const { side, score } = compareToPar(turns.length, par);
  const marked = !spoken && picks.length > 0;
  return {
    text: joinLines(
      `**${formatDailyName(result)}**`,
      finished
        ? `${withIcon('🏁')}**${say(`daily-took-${side}`, score)}**`
        : `**${say('daily-ran-out', { turns: turns.length, square: String(turns.at(-1)?.to) })}**`,
      `-# ${joinWords(say('daily-par-explained', { par }), marked && say('daily-green-pick'))}`,
      marked && formatMarks(picks.map(({ cost }) => cost)),
      ...describeCosts(result),
      finished && standing && formatRankLine(standing, over),
      streak && `${withIcon('🔥')}${formatStreakLine(streak)}`,
      !over && say('daily-next', { when: formatTimestamp(endsAt) }),
      formatSeal(result),
      formatSecret(result),
    ),
    rows: [
      [
        { id: makeControlId('daily-share', day), label: say('button-daily-share'), tone: 'success' },
        makeTableButton(day),
      ],
      ...(over ? [[makePlayButton('button-daily-play-today'), makeRecordButton(day)]] : []),
    ],
    private: true,
  };
}

function formatRankLine({ rank, of, sharedWith }: NonNullable<EndedAttempt['standing']>, over: boolean): string {
  const id = sharedWith > 0 ? 'daily-joint-rank' : 'daily-rank';
  return say(over ? id : `${id}-so-far`, { rank, members: of });
}

const formatStreakLine = ({ days, best }: NonNullable<EndedAttempt['streak']>) =>
  best > days ? say('daily-streak-and-best', { days, best }) : say('daily-streak', { days });

const toTurnValues = (cost: number) => ({ turns: formatFigure(cost, 1), amount: roundTo(cost, 1) });

function describeCosts({ course, spoken, picks }: EndedAttempt): string[] {
  const [worst] = picks.toSorted((a, b) => b.cost - a.cost);
  if (!worst || worst.cost < SLIP) return [say('daily-gave-nothing')];
  const total = picks.reduce((sum, { cost }) => sum + cost, 0);
  const formatPick = (face: number) => formatPickLabel(course, worst.from, face, spoken);
  const better = worst.dice.find((face) => face !== worst.face) as number;
  const pick = { taken: formatPick(worst.face), better: formatPick(better), ...toTurnValues(worst.cost) };
  const { position } = worst.from;
  return [
    say('daily-gave-away', toTurnValues(total)),
    position === 0
      ? say('daily-costliest-at-start', pick)
      : say('daily-costliest-on-square', { ...pick, square: String(position) }),
  ];
}

export function renderShare(result: SharedResult): Message {
  const { name, turns, par, costs, streak } = result;
  const against = turns === null ? undefined : compareToPar(turns, par);
  const outcome = against ? say(`daily-score-${against.side}`, against.score) : say('daily-score-none');
  return {
    text: `🎲 ${formatDailyName(result)} · **${formatName(name)}**: ${outcome} ${formatMarks(costs)}${streak > 1 ? ` 🔥${formatFigure(streak)}` : ''}`,
    rows: [[makePlayButton()]],
  };
}
