import type { AttemptView, DailyTurn, EndedAttempt, OpenAttempt, SharedResult } from '../../app/model.js';
import { type Choice, toPickCode } from '../../engine/choice.js';
import { makeControlId } from '../controls.js';
import { joinWords, roundTo, say } from '../language.js';
import type { Message } from '../message.js';
import { formatFigure, formatTimestamp } from '../numbers.js';
import { drawGridRows } from '../play/grid.js';
import { arrangePicks, formatPickLabel, formatPickLabels } from '../play/picks.js';
import { isSquareKind, listKeyLines, SQUARE_STYLES } from '../play/squares.js';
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
  const { course, spoken, turns, position, choices, day, token, mostTurns, outdated } = attempt;
  const { emoji } = getToken(token);
  const number = turns.length + 1;
  const isFirst = !turns.some(wasAsked);
  const turn =
    mostTurns - turns.length <= WARN_AT_TURNS_LEFT
      ? say('daily-turn-of', { turn: number, turns: mostTurns })
      : say('daily-turn', { turn: number });
  const onSquare = choices.some(({ way }) => way !== undefined) ? 'daily-pick-way' : 'daily-pick-on-square';
  const prompt = position === 0 ? say('daily-pick-at-start') : say(onSquare, { square: String(position) });
  const labels = formatPickLabels(course, choices, spoken);
  return {
    text: joinLines(
      `**${formatDailyName(attempt)}** · ${say('daily-ends', { when: formatTimestamp(attempt.endsAt) })}`,
      ...(spoken ? [] : drawGridRows(course.board, position, new Map([[position, emoji]]))),
      ...formatSquareKey(attempt),
      isFirst && say('daily-goal', { square: String(course.board.size) }),
      ...describeLatestTurns(attempt),
      outdated && `-# ${say('daily-already-played')}`,
      `**${turn}** ${spoken ? '' : `${emoji} `}${prompt}`,
      isFirst && formatSeal(attempt),
    ),
    // The buttons look alike and keep the order of the throw, so that nothing hints at the better move.
    rows: arrangePicks(
      choices.map((choice, index) => ({
        id: makeControlId('daily-pick', day, number, toPickCode(choice)),
        label: labels[index] as string,
      })),
    ),
    private: true,
  };
}

const wasAsked = ({ choices }: DailyTurn) => choices.length > 1;

const formatSquareKey = ({ course: { board }, spoken }: OpenAttempt): string[] =>
  listKeyLines(board, spoken, spoken ? ', ' : ' ').map(({ icon, kind, squares }) =>
    spoken ? say('key-spoken', { kind, squares }) : `-# ${icon} ${squares}`,
  );

/** The last pick, and the throws since then that offered no choice. */
function describeLatestTurns(attempt: OpenAttempt): string[] {
  const { turns } = attempt;
  const lastPick = turns.findLastIndex(wasAsked);
  const picked = turns[lastPick];
  const forced = turns.slice(lastPick + 1);
  const shown = forced.length > FORCED_SHOWN ? forced.slice(1 - FORCED_SHOWN) : forced;
  const skipped = forced.length - shown.length;
  return [
    ...(picked ? [say('daily-picked', { face: picked.made.roll, way: describeMove(attempt, picked) })] : []),
    ...(skipped > 0 ? [say('daily-turns-passed', { turns: skipped })] : []),
    ...shown.map((turn) =>
      turn.dice[0] === turn.dice[1]
        ? say('daily-double', { face: turn.made.roll, way: describeMove(attempt, turn) })
        : say('daily-no-choice', { first: turn.dice[0], second: turn.dice[1], way: describeMove(attempt, turn) }),
    ),
  ];
}

function describeMove({ spoken }: OpenAttempt, { from, made: { steps, to } }: DailyTurn): string {
  const kinds = steps.map(({ kind }) => kind);
  const special = kinds.find(isSquareKind);
  if (kinds[0] === 'stay') return say('daily-way-too-far');
  const ends = { from: String(from), to: String(to) };
  if (spoken) return special ? say('daily-way-by', { ...ends, kind: special }) : say('daily-way-plain', ends);
  return `${from} → ${special ? `${SQUARE_STYLES[special].icon} ` : ''}${to}`;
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
        : `**${say('daily-ran-out', { turns: turns.length, square: String(turns.at(-1)?.made.to) })}**`,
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
  const formatPick = (choice: Choice) => formatPickLabel(course, choice, spoken);
  const pick = { taken: formatPick(worst.made), better: formatPick(worst.best), ...toTurnValues(worst.cost) };
  const position = worst.from;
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
