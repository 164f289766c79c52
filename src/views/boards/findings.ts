import type { BoardProblem, ProblemDetail, Remark } from '../../boards/reading.js';
import type { SquareKind } from '../../engine/square.js';
import { say } from '../language.js';
import { mayQuoteParser, type Sentences, sentenceFor } from '../sentences.js';
import { listOf } from '../text.js';
import { faultInWords } from './faults.js';
import { FILE_REMARK_SENTENCES, quoted } from './file-findings.js';
import { squareList } from './squares.js';

// What was found in a board file, as plain text. It may quote the file, so a message must escape it.

const LINES_NAMED = 12;

const EXAMPLES: Record<SquareKind, string> = {
  ladder: 'ladder 4 14',
  snake: 'snake 17 14',
  teleport: 'teleport 4 14',
  spring: 'spring 4',
  freeze: 'freeze 4 2',
  stop: 'stop 4',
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
  'long-freeze': ({ square, turns, most }) => say('problem-long-freeze', { square: String(square), turns, most }),

  'second-text': ({ kind, square, earlierLine }) =>
    say('problem-second-text', { keyword: kind, square: String(square), line: String(earlierLine) }),
  'text-length': ({ kind, square, length, most }) =>
    say('problem-text-length', { keyword: kind, square: String(square), length, most }),
  'bad-count': ({ text, most }) => say('problem-bad-count', { text, most }),
  'text-off-board': ({ kind, square, size }) =>
    say('problem-text-off-board', { keyword: kind, square: String(square), size: String(size) }),

  'unreadable-word': ({ word, text }) => say('problem-unreadable-word', { word, text }),
  'unmatched-list': ({ name }) => say('problem-unmatched-list', { name }),
  'line-without-square': ({ text }) => say('problem-line-without-square', { text }),

  'unknown-kind': ({ text }) => say('problem-unknown-kind', { text }),
  'conflicting-kinds': ({ named, listed }) => say('problem-conflicting-kinds', { named, listed }),
  'several-starts': ({ starts }) => say('problem-several-starts', { starts: listOf(starts.map(quoted)) }),
  'no-start': () => say('problem-no-start'),
  'not-a-number': ({ text }) => say('problem-not-a-number', { text }),
  'turns-without-freeze': () => say('problem-turns-without-freeze'),

  'unclosed-quote': () => say('problem-unclosed-quote'),
  'numbers-above-headings': () => say('problem-numbers-above-headings'),
  'cell-without-heading': ({ text }) => say('problem-cell-without-heading', { text }),
  'repeated-heading': ({ heading }) => say('problem-repeated-heading', { heading }),
  'row-without-square': () => say('problem-row-without-square'),

  'not-yes-or-no': ({ text }) => say('problem-not-yes-or-no', { text }),
  'error-cell': ({ text }) => say('problem-error-cell', { text }),
  'too-many-columns': ({ most }) => say('problem-too-many-columns', { most }),
  'too-many-squares': ({ most }) => say('problem-too-many-squares', { most }),
  'unreadable-table': ({ headings }) =>
    say('problem-unreadable-table', { headings: headings.slice(0, LINES_NAMED).map(quoted).join(', ') }),

  'too-deep': ({ most }) => say('problem-too-deep', { most }),
  'bad-syntax': ({ parserMessage }) =>
    mayQuoteParser() ? say('problem-bad-syntax-explained', { reason: parserMessage }) : say('problem-bad-syntax'),
  alias: () => say('problem-alias'),
  'unknown-list': ({ key }) => say('problem-unknown-list', { key }),
  'not-one-value': ({ key }) => say('problem-not-one-value', { key }),

  fault: ({ fault }) => faultInWords(fault),
  'fault-across-lines': ({ fault, earlierLines }) => {
    const named = earlierLines.slice(0, LINES_NAMED);
    return `${faultInWords(fault)} ${say('problem-see-also', { lines: named.join(', '), amount: named.length })}`;
  },
  'off-assumed-board': ({ fault }) => `${faultInWords(fault)} ${say('problem-add-size')}`,
};

export const REMARK_SENTENCES: Sentences<Remark> = {
  ...FILE_REMARK_SENTENCES,
  'size-assumed': ({ size }) => `${say('reading-size-assumed', { size: String(size) })} ${say('reading-size-advice')}`,
  'title-taken-as-name': ({ line, text }) => say('reading-title-taken-as-name', { line: String(line), text }),
  'title-left-out': ({ line, text }) => say('reading-title-left-out', { line: String(line), text }),
  'comment-left-out': ({ line, text }) => say('reading-comment-left-out', { line: String(line), text }),
  'unknown-column': ({ heading }) => say('reading-unknown-column', { heading }),
  'stop-column-left-out': ({ heading }) => say('reading-stop-column-left-out', { heading }),
  'column-without-heading': ({ column }) => say('reading-column-without-heading', { number: String(column) }),
  'numbered-by-order': () => say('reading-numbered-by-order'),
  'shifted-from-zero': () => say('reading-shifted-from-zero'),
  'read-as-list': () => say('reading-as-list'),
  'read-as-code': () => say('reading-as-code'),
  'size-from-rows': ({ size }) =>
    `${say('reading-size-from-rows', { size: String(size) })} ${say('reading-size-advice')}`,
  'row-left-out': ({ line, text }) => say('reading-row-left-out', { line: String(line), text }),
  'count-line': ({ line, text }) => say('reading-count-line', { line: String(line), text }),
  'title-is-jump': ({ line, text }) => say('reading-title-is-jump', { line: String(line), text }),
  'column-left-out': ({ column, heading }) =>
    heading
      ? say('reading-column-left-out', { heading })
      : say('reading-numbered-column-left-out', { number: String(column) }),
  'stop-on-finish': ({ square }) => say('reading-stop-on-finish', { square: String(square) }),
  'pictures-missing': ({ squares }) => say('reading-pictures-missing', squareList(squares)),
  'pictures-unusable': ({ squares }) => say('reading-pictures-unusable', squareList(squares)),
  'titles-cut': ({ squares }) => say('reading-titles-cut', squareList(squares)),
  'counts-unread': ({ squares }) => say('reading-counts-unread', squareList(squares)),
  'kinds-unknown': ({ squares }) => say('reading-kinds-unknown', squareList(squares)),
  'plain-rows': () => say('reading-plain-rows'),
  'unknown-key': ({ line, key }) => say('reading-unknown-key', { line: String(line), key }),
  'unknown-field': ({ key }) => say('reading-unknown-field', { key }),
};

export function problemInWords(problem: BoardProblem): string {
  const sentence = sentenceFor<ProblemDetail>(PROBLEM_SENTENCES, problem);
  return problem.line === null ? sentence : `${say('problem-line', { line: String(problem.line) })} ${sentence}`;
}

export const remarkInWords = (remark: Remark): string => sentenceFor(REMARK_SENTENCES, remark);
