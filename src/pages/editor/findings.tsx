import type { BoardProblem, Reading, Remark } from '../../boards/reading.js';
import type { Board } from '../../engine/board.js';
import type { BoardFault } from '../../engine/faults.js';
import { getStarts } from '../../engine/square.js';
import { describeFault } from '../../views/boards/faults.js';
import { describeProblem, describeRemark } from '../../views/boards/findings.js';
import { say } from '../../views/language.js';
import { removePath, removeSquares } from './tools.js';

// What is wrong with the work, each with the squares or the row that it is about.

export interface Finding {
  readonly text: string;
  readonly squares: readonly number[];
  readonly row?: number;
  /** It does not prevent saving. */
  readonly isHarmless?: boolean;
  /** Takes away what is at fault. */
  fix?(board: Board): Board;
}

export function toFaultFinding(fault: BoardFault): Finding {
  const text = describeFault(fault);
  if ('path' in fault) return { text, squares: [fault.path.at], fix: (board) => removePath(board, fault.path.at) };
  const squares = [
    ...fault.blame.flatMap(getStarts),
    ...('from' in fault ? [fault.from] : []),
    ...('trapped' in fault ? fault.trapped.slice(-1) : []),
  ];
  return {
    text,
    squares,
    fix: fault.blame.length > 0 ? (board) => removeSquares(board, fault.blame.slice(-1)) : undefined,
  };
}

/** These say that a cell would not be saved. In the editor it can be mended at once, so they count as faults. */
const LOSSES = /^(row-left-out|pool-task-changed|pictures-.*|.*-unread)$/;
/** These are about reading someone's file, and say nothing of use about a table that is on the screen. */
const NEEDLESS: readonly Remark['cause'][] = ['plain-squares', 'art-missing', 'art-grid-assumed'];

/** The board's own faults come from the analysis, which is quicker. */
export function listReadingFindings(reading: Reading & { firstLine: number }): Finding[] {
  const toRow = (line: number) => line - reading.firstLine;
  /** Counts lines as the table counts its rows. */
  const renumber = <Found extends BoardProblem | Remark>(found: Found): Found => ({
    ...found,
    ...('line' in found && { line: found.line !== null && toRow(found.line) >= 0 ? toRow(found.line) + 1 : null }),
    ...('earlierLine' in found && { earlierLine: toRow(found.earlierLine) + 1 }),
  });
  const locate = (found: BoardProblem | Remark) => ({
    squares: 'squares' in found ? found.squares : 'square' in found ? [found.square] : [],
    row: 'line' in found && found.line !== null ? found.line - 1 : undefined,
  });
  const problems = 'problems' in reading ? reading.problems.filter((problem) => !('fault' in problem)) : [];
  return [
    ...problems.map(renumber).map((problem) => ({
      text:
        'cause' in problem && problem.cause === 'spots-missing' ? say('editor-art-unplaced') : describeProblem(problem),
      ...locate(problem),
    })),
    ...reading.remarks
      .filter(({ cause }) => !NEEDLESS.includes(cause))
      .map(renumber)
      .map((remark) => ({ text: describeRemark(remark), ...locate(remark), isHarmless: !LOSSES.test(remark.cause) })),
  ];
}

const MAX_SHOWN = 20;

export function FindingList({
  findings,
  onFix,
}: {
  findings: readonly Finding[];
  onFix(fix: (board: Board) => Board): void;
}) {
  return (
    <ul class="findings" aria-live="polite" aria-label={say('editor-faults')}>
      {findings.slice(0, MAX_SHOWN).map(({ text, isHarmless, fix }) => (
        <li key={text} class={isHarmless ? 'remark' : 'fault'}>
          <span>{text}</span>
          {fix && (
            <button type="button" onClick={() => onFix(fix)}>
              {say('editor-remove')}
            </button>
          )}
        </li>
      ))}
      {findings.length > MAX_SHOWN && <li>{say('more-lines', { left: findings.length - MAX_SHOWN })}</li>}
    </ul>
  );
}
