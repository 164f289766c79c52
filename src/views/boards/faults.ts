import type { BoardFault } from '../../engine/faults.js';
import type { Path } from '../../engine/paths.js';
import type { Square } from '../../engine/square.js';
import { describeCause, type Sentences, say } from '../language.js';
import { formatRanges } from '../numbers.js';
import { clip, fitLines, formatList } from '../text.js';

const formatEnds = (square: Square) => ('to' in square ? `${square.at}→${square.to}` : String(square.at));

const formatPath = ({ at, targets }: Path) => clip(`${at}→${targets.join('/')}`, 40);

const toSquareValues = (square: Square) => ({ kind: square.kind, place: formatEnds(square) });

/** Each names the squares, the cause and the fix, in plain text. */
export const FAULT_SENTENCES: Sentences<BoardFault> = {
  size: ({ size }) => say('fault-size', { size: String(size) }),
  'not-whole': ({ square, value }) => say('fault-not-whole', { ...toSquareValues(square), value: String(value) }),
  'off-board': ({ square, ends, size }) =>
    say('fault-off-board', { ...toSquareValues(square), ends: formatList(ends.map(String)), size: String(size) }),
  'off-any-board': ({ square, ends }) =>
    say('fault-off-any-board', { ...toSquareValues(square), ends: formatList(ends.map(String)) }),
  'ladder-not-up': ({ square }) => say('fault-ladder-not-up', { place: formatEnds(square) }),
  'snake-not-down': ({ square }) => say('fault-snake-not-down', { place: formatEnds(square) }),
  'teleport-to-itself': ({ square }) => say('fault-teleport-to-itself', { place: formatEnds(square) }),
  'freeze-without-turns': ({ square }) => say('fault-freeze-without-turns', { place: formatEnds(square) }),
  'on-start': ({ square }) => say('fault-on-start', toSquareValues(square)),
  'on-finish': ({ square, size }) => say('fault-on-finish', { ...toSquareValues(square), size: String(size) }),
  'shared-start': ({ first, second, start }) =>
    say('fault-shared-start', {
      ...toSquareValues(first),
      otherKind: second.kind,
      otherPlace: formatEnds(second),
      square: String(start),
    }),
  'path-off-board': ({ path, size }) => say('fault-path-off-board', { path: formatPath(path), last: String(size) }),
  'path-not-forward': ({ path }) => say('fault-path-not-forward', { path: formatPath(path), square: String(path.at) }),
  'too-many-ways': ({ from, roll, most }) => say('fault-too-many-ways', { square: String(from), face: roll, most }),
  loop: ({ route }) => say('fault-loop', { route: route.join('→') }),
  'trapped-by-squares': ({ trapped, blame }) =>
    say('fault-trapped-by-squares', {
      squares: formatRanges(trapped),
      entries: blame.map((square) => say('fault-entry', toSquareValues(square))).join(', '),
    }),
  'trapped-by-rules': ({ trapped }) => say('fault-trapped-by-rules', { squares: formatRanges(trapped) }),
};

export const describeFault = (fault: BoardFault): string => describeCause(FAULT_SENTENCES, fault);

export const formatFaults = (faults: readonly BoardFault[], room: number): string =>
  fitLines(
    faults.map((fault) => `- ${describeFault(fault)}`),
    room,
  );
