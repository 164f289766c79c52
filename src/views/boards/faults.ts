import type { BoardFault } from '../../engine/faults.js';
import type { Square } from '../../engine/square.js';
import { say } from '../language.js';
import { ranges } from '../ranges.js';
import { type Sentences, sentenceFor } from '../sentences.js';
import { listOf, someLines } from '../text.js';

const placeOf = (square: Square) => ('to' in square ? `${square.at}→${square.to}` : String(square.at));

const entryOf = (square: Square) => ({ kind: square.kind, place: placeOf(square) });

/** Each names the squares, the cause and the fix, in plain text. */
export const FAULT_SENTENCES: Sentences<BoardFault> = {
  size: ({ size }) => say('fault-size', { size: String(size) }),
  'not-whole': ({ square, value }) => say('fault-not-whole', { ...entryOf(square), value: String(value) }),
  'off-board': ({ square, ends, size }) =>
    say('fault-off-board', { ...entryOf(square), ends: listOf(ends.map(String)), size: String(size) }),
  'off-any-board': ({ square, ends }) =>
    say('fault-off-any-board', { ...entryOf(square), ends: listOf(ends.map(String)) }),
  'ladder-not-up': ({ square }) => say('fault-ladder-not-up', { place: placeOf(square) }),
  'snake-not-down': ({ square }) => say('fault-snake-not-down', { place: placeOf(square) }),
  'teleport-to-itself': ({ square }) => say('fault-teleport-to-itself', { place: placeOf(square) }),
  'freeze-without-turns': ({ square }) => say('fault-freeze-without-turns', { place: placeOf(square) }),
  'on-start': ({ square }) => say('fault-on-start', entryOf(square)),
  'on-finish': ({ square, size }) => say('fault-on-finish', { ...entryOf(square), size: String(size) }),
  'shared-start': ({ first, second, start }) =>
    say('fault-shared-start', {
      ...entryOf(first),
      otherKind: second.kind,
      otherPlace: placeOf(second),
      square: String(start),
    }),
  loop: ({ route }) => say('fault-loop', { route: route.join('→') }),
  'trapped-by-squares': ({ trapped, blame }) =>
    say('fault-trapped-by-squares', {
      squares: ranges(trapped),
      entries: blame.map((square) => say('fault-entry', entryOf(square))).join(', '),
    }),
  'trapped-by-rules': ({ trapped }) => say('fault-trapped-by-rules', { squares: ranges(trapped) }),
};

export const faultInWords = (fault: BoardFault): string => sentenceFor(FAULT_SENTENCES, fault);

export const faultList = (faults: readonly BoardFault[], room: number): string =>
  someLines(
    faults.map((fault) => `- ${faultInWords(fault)}`),
    room,
  );
