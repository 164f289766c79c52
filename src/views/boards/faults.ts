import type { BoardFault } from '../../engine/faults.js';
import type { Square } from '../../engine/square.js';
import { ranges } from '../ranges.js';
import { type Sentences, sentenceFor } from '../sentences.js';
import { someLines } from '../text.js';

const label = (square: Square) => `${square.kind} ${'to' in square ? `${square.at}→${square.to}` : `on ${square.at}`}`;

/** Each names the squares, the cause and the fix, in plain text. */
export const FAULT_SENTENCES: Sentences<BoardFault> = {
  size: ({ size }) => `The size is ${size}. Use a whole number from 2 up.`,
  'not-whole': ({ square, value }) => `The ${label(square)} holds ${String(value)}, which is not a whole number.`,
  'off-board': ({ square, ends, size }) =>
    `The ${label(square)} is off the board at ${ends.join(' and ')}. The squares are 1 to ${size}.`,
  'off-any-board': ({ square, ends }) =>
    `The ${label(square)} is off the board at ${ends.join(' and ')}. The squares are numbered from 1.`,
  'ladder-not-up': ({ square }) => `The ${label(square)} does not go up. Swap its ends, or make it a snake.`,
  'snake-not-down': ({ square }) => `The ${label(square)} does not go down. Swap its ends, or make it a ladder.`,
  'teleport-to-itself': ({ square }) => `The ${label(square)} has both ends on one square. Move one of them.`,
  'freeze-without-turns': ({ square }) => `The ${label(square)} costs no turn. Give it 1 or more.`,
  'on-start': ({ square }) => `The ${label(square)} starts on 0, the start, where nothing may. Move it.`,
  'on-finish': ({ square, size }) => `The ${label(square)} starts on ${size}, the finish, where nothing may. Move it.`,
  'shared-start': ({ first, second, start }) =>
    `The ${label(first)} and the ${label(second)} both start on ${start}. Move or remove one.`,
  loop: ({ route }) => `Ladders and snakes form a loop: ${route.join('→')}. Move one end.`,
  'trapped-by-squares': ({ trapped, blame }) =>
    `The finish cannot be reached from ${ranges(trapped)} with these rules and this die. Move or remove one of: ${blame.map(label).join(', ')}.`,
  'trapped-by-rules': ({ trapped }) =>
    `The finish cannot be reached from ${ranges(trapped)} with these rules and this die. Change the die or the rules.`,
};

export const faultInWords = (fault: BoardFault): string => sentenceFor(FAULT_SENTENCES, fault);

export const faultList = (faults: readonly BoardFault[], room: number): string =>
  someLines(
    faults.map((fault) => `- ${faultInWords(fault)}`),
    room,
  );
