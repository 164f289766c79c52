import type { FileProblem, PictureFault } from '../../boards/files/model.js';
import type { BoardProblem, LineRemarkCause, ProblemDetail, Remark, SquaresRemarkCause } from '../../boards/reading.js';
import type { SquareKind } from '../../engine/square.js';
import { describeCause, mayQuoteParser, type Sentences, say } from '../language.js';
import { formatRanges } from '../numbers.js';
import { formatList } from '../text.js';
import { describeFault } from './faults.js';

// Words the problems and remarks from reading a board file. The result is plain text that may quote the file, so a
// message must escape it.

const MAX_LINES_NAMED = 12;

const quote = (text: string) => say('problem-quotation', { text });

const EXAMPLES: Record<SquareKind, string> = {
  ladder: 'ladder 4 14',
  snake: 'snake 17 14',
  teleport: 'teleport 4 14',
  spring: 'spring 4',
  freeze: 'freeze 4 2',
  stop: 'stop 4',
  gift: 'gift 4',
};

export const PROBLEM_SENTENCES: Sentences<ProblemDetail> = {
  'too-big': ({ mostBytes }) => say('problem-too-big', { kilobytes: Math.round(mostBytes / 1024) }),
  'too-much-text': ({ mostBytes }) => say('problem-too-much-text', { kilobytes: Math.round(mostBytes / 1024) }),
  'too-many-lines': ({ most }) => say('problem-too-many-lines', { most }),
  'too-many-entries': ({ most }) => say('problem-too-many-entries', { most }),
  'long-line': ({ most }) => say('problem-long-line', { most }),
  'not-text': () => say('problem-not-text'),
  'no-board': () => say('problem-no-board'),

  'second-name': ({ earlierLine }) => say('problem-second-name', { line: String(earlierLine) }),
  'long-name': ({ most }) => say('problem-long-name', { most }),
  'second-size': ({ earlierLine }) => say('problem-second-size', { line: String(earlierLine) }),
  'bad-size': ({ text, most }) => say('problem-bad-size', { text, most }),

  'needs-one-number': ({ kind, found }) => say('problem-needs-one-number', { kind, found, example: EXAMPLES[kind] }),
  'needs-two-numbers': ({ kind, found }) => say('problem-needs-two-numbers', { kind, found, example: EXAMPLES[kind] }),
  'jump-needs-two-numbers': ({ found }) => say('problem-jump-needs-two-numbers', { found }),
  'jump-goes-nowhere': ({ square }) => say('problem-jump-goes-nowhere', { square: String(square) }),
  'unreadable-path': ({ text }) => say('problem-unreadable-path', { text }),
  'second-path': ({ square, earlierLine }) =>
    say('problem-second-path', { square: String(square), line: String(earlierLine) }),
  'too-many-lanes': ({ square, most }) => say('problem-too-many-lanes', { square: String(square), most }),
  'long-freeze': ({ square, turns, most }) => say('problem-long-freeze', { square: String(square), turns, most }),

  'second-text': ({ kind, square, earlierLine }) =>
    say('problem-second-text', { keyword: kind, square: String(square), line: String(earlierLine) }),
  'text-length': ({ kind, square, length, most }) =>
    say('problem-text-length', { keyword: kind, square: String(square), length, most }),
  'repeated-square': ({ square, earlierLine }) =>
    say('problem-repeated-square', { square: String(square), line: String(earlierLine) }),
  'second-pool': ({ square, earlierLine }) =>
    say('problem-second-pool', { square: String(square), line: String(earlierLine) }),
  'second-pool-text': ({ earlierLine }) => say('problem-second-pool-text', { line: String(earlierLine) }),
  'bad-reward': ({ text, most }) => say('problem-bad-reward', { text, most }),
  'bad-points': ({ text, most }) => say('problem-bad-points', { text, most }),
  'bad-amount': ({ text, most }) => say('problem-bad-amount', { text, most }),
  'too-many-pooled': ({ most }) => say('problem-too-many-pooled', { most }),
  'bad-pool-name': ({ most }) => say('problem-bad-pool-name', { most }),
  'too-many-options': ({ square, most }) => say('problem-too-many-options', { square: String(square), most }),
  'choose-too-many': ({ square, choose, most }) =>
    say('problem-choose-too-many', { square: String(square), choose, most }),
  'pool-text-length': ({ length, most }) => say('problem-pool-text-length', { length, most }),
  'task-and-draw': ({ square }) => say('problem-task-and-draw', { square: String(square) }),
  'empty-pool': ({ text }) => say('problem-empty-pool', { pool: text }),
  'part-without-task': ({ text }) => say('problem-part-without-task', { text }),
  'bad-count': ({ text, most }) => say('problem-bad-count', { text, most }),
  'text-off-board': ({ kind, square, size }) =>
    say('problem-text-off-board', { keyword: kind, square: String(square), size: String(size) }),

  'bad-art-line': ({ text }) => say('problem-bad-art-line', { text }),
  'bad-spot': ({ text }) => say('problem-bad-spot', { text }),
  'second-art-line': ({ earlierLine }) => say('problem-second-art-line', { line: String(earlierLine) }),
  'spot-off-board': ({ square, size }) => say('problem-spot-off-board', { square: String(square), size: String(size) }),
  'spots-missing': ({ squares }) => say('problem-spots-missing', { squares: formatRanges(squares) }),
  'unreadable-word': ({ word, text }) => say('problem-unreadable-word', { word, text }),
  'unreadable-code': () => say('problem-unreadable-code'),
  'line-without-square': ({ text }) => say('problem-line-without-square', { text }),

  'unknown-kind': ({ text }) => say('problem-unknown-kind', { text }),
  'no-start': () => say('problem-no-start'),
  'not-a-number': ({ text }) => say('problem-not-a-number', { text }),

  'unclosed-quote': () => say('problem-unclosed-quote'),
  'numbers-above-headings': () => say('problem-numbers-above-headings'),
  'cell-without-heading': ({ text }) => say('problem-cell-without-heading', { text }),

  'not-yes-or-no': ({ text }) => say('problem-not-yes-or-no', { text }),
  'error-cell': ({ text }) => say('problem-error-cell', { text }),
  'too-many-columns': ({ most }) => say('problem-too-many-columns', { most }),
  'too-many-squares': ({ most }) => say('problem-too-many-squares', { most }),
  'unreadable-table': () => say('problem-unreadable-table'),
  'not-squares': ({ text }) => say('problem-not-squares', { text }),
  'steps-or-square': ({ text }) => say('problem-steps-or-square', { text }),

  'too-deep': ({ most }) => say('problem-too-deep', { most }),
  'bad-syntax': ({ parserMessage }) =>
    mayQuoteParser() ? say('problem-bad-syntax-explained', { reason: parserMessage }) : say('problem-bad-syntax'),
  alias: () => say('problem-alias'),
  'unknown-list': ({ key }) => say('problem-unknown-list', { key }),
  'not-one-value': ({ key }) => say('problem-not-one-value', { key }),

  fault: ({ fault }) => describeFault(fault),
  'fault-across-lines': ({ fault, earlierLines }) => {
    const named = earlierLines.slice(0, MAX_LINES_NAMED);
    return `${describeFault(fault)} ${say('problem-see-also', { lines: named.join(', '), amount: named.length })}`;
  },
  'off-assumed-board': ({ fault }) => `${describeFault(fault)} ${say('problem-add-size')}`,
};

const MAX_NAMES_SHOWN = 25;

const quoteAll = (names: readonly string[]) =>
  [...names.slice(0, MAX_NAMES_SHOWN).map(quote), ...(names.length > MAX_NAMES_SHOWN ? ['…'] : [])].join(', ');

const makeLineSentence =
  (cause: LineRemarkCause) =>
  ({ line, text }: { line: number; text: string }) =>
    say(`reading-${cause}`, { line: String(line), text });

/** Sorted squares as "5", "3 and 4" or "1–3, 7". */
const makeSquaresSentence =
  (cause: SquaresRemarkCause | PictureFault) =>
  ({ squares }: { squares: readonly number[] }) =>
    say(`reading-${cause}`, {
      squares: squares.length === 2 ? formatList(squares.map(String)) : formatRanges(squares),
      amount: squares.length,
    });

export const REMARK_SENTENCES: Sentences<Remark> = {
  'sheet-chosen': ({ name, sheets }) => say('reading-sheet-chosen', { name, sheets }),
  'sheet-missing': ({ name }) => say('reading-sheet-missing', { name }),
  'sheets-left-out': ({ names }) => say('reading-sheets-left-out', { names: quoteAll(names) }),
  'sheets-hidden': ({ names }) => say('reading-sheets-hidden', { names: quoteAll(names) }),
  'columns-hidden': ({ names }) => say('reading-columns-hidden', { names: quoteAll(names) }),
  'rows-hidden': ({ rows }) => say('reading-rows-hidden', { lines: formatRanges(rows) }),
  uncalculated: ({ rows }) => say('reading-uncalculated', { lines: formatRanges(rows), amount: rows.length }),
  'drawings-left-out': () => say('reading-drawings-left-out'),
  'art-missing': () => say('reading-art-missing'),
  'art-ambiguous': () => say('reading-art-ambiguous'),
  'art-kept': () => say('reading-art-kept'),
  'art-dropped': () => say('reading-art-dropped'),
  'art-unusable': ({ fault }) => `${say('reading-art-unusable')} ${describePictureFault(fault)}`,
  'art-grid-assumed': ({ rows, columns }) => say('reading-art-grid-assumed', { rows, columns }),
  'column-missing': ({ column }) => say('reading-column-missing', { column }),

  'size-assumed': ({ size }) => `${say('reading-size-assumed', { size: String(size) })} ${say('reading-size-advice')}`,
  'size-from-rows': ({ size }) =>
    `${say('reading-size-from-rows', { size: String(size) })} ${say('reading-size-advice')}`,
  'numbered-by-order': () => say('reading-numbered-by-order'),
  'shifted-from-zero': () => say('reading-shifted-from-zero'),
  'read-as-list': () => say('reading-as-list'),
  'read-as-code': () => say('reading-as-code'),
  'stop-on-finish': ({ square }) => say('reading-stop-on-finish', { square: String(square) }),

  'title-taken-as-name': makeLineSentence('title-taken-as-name'),
  'title-left-out': makeLineSentence('title-left-out'),
  'comment-left-out': makeLineSentence('comment-left-out'),
  'row-left-out': makeLineSentence('row-left-out'),
  'pool-task-changed': makeLineSentence('pool-task-changed'),
  'pool-unused': ({ pool }) => say('reading-pool-unused', { pool }),
  'count-line': makeLineSentence('count-line'),
  'title-is-jump': makeLineSentence('title-is-jump'),
  'line-as-text': makeLineSentence('line-as-text'),
  'no-headings': makeLineSentence('no-headings'),
  'numbered-past-hidden': () => say('reading-numbered-past-hidden'),
  'may-be-jump': makeLineSentence('may-be-jump'),
  'unknown-key': makeLineSentence('unknown-key'),

  'pictures-missing': makeSquaresSentence('pictures-missing'),
  'pictures-ambiguous': makeSquaresSentence('pictures-ambiguous'),
  'pictures-unusable': makeSquaresSentence('pictures-unusable'),
  'pictures-unreadable': makeSquaresSentence('pictures-unreadable'),
  'pictures-too-large': makeSquaresSentence('pictures-too-large'),
  'pictures-too-many': makeSquaresSentence('pictures-too-many'),
  'pictures-without-room': makeSquaresSentence('pictures-without-room'),
  'titles-cut': makeSquaresSentence('titles-cut'),
  'counts-unread': makeSquaresSentence('counts-unread'),
  'rewards-unread': makeSquaresSentence('rewards-unread'),
  'points-unread': makeSquaresSentence('points-unread'),
  'kinds-unknown': makeSquaresSentence('kinds-unknown'),
  'jumps-past-stops': makeSquaresSentence('jumps-past-stops'),
  'plain-squares': makeSquaresSentence('plain-squares'),
};

export const describePictureFault = (fault: PictureFault): string => say(`unusable-${fault}`);

export const describeFileProblem = ({ cause }: FileProblem): string => say(`unopened-${cause}`);

export function describeProblem(problem: BoardProblem): string {
  const sentence = describeCause<ProblemDetail>(PROBLEM_SENTENCES, problem);
  return problem.line === null ? sentence : `${say('problem-line', { line: String(problem.line) })} ${sentence}`;
}

export const describeRemark = (remark: Remark): string => describeCause(REMARK_SENTENCES, remark);
