import type { FileProblem, FileRemark } from '../../boards/files/model.js';
import { say } from '../language.js';
import { ranges } from '../ranges.js';
import type { Sentences } from '../sentences.js';
import { squareList } from './squares.js';

// What was found in opening a workbook or a zip, as plain text.

export const fileProblemInWords = ({ cause }: FileProblem): string => say(`unopened-${cause}`);

export const quoted = (text: string): string => say('problem-quotation', { text });

const NAMES_SHOWN = 3;

const someNames = (names: readonly string[]) =>
  [...names.slice(0, NAMES_SHOWN).map(quoted), ...(names.length > NAMES_SHOWN ? ['…'] : [])].join(', ');

export const FILE_REMARK_SENTENCES: Sentences<FileRemark> = {
  'sheet-chosen': ({ name, sheets }) => say('reading-sheet-chosen', { name, sheets }),
  'sheets-left-out': ({ names }) => say('reading-sheets-left-out', { names: someNames(names) }),
  uncalculated: ({ rows }) => say('reading-uncalculated', { lines: ranges(rows), amount: rows.length }),
  'drawings-left-out': () => say('reading-drawings-left-out'),
  'pictures-unreadable': ({ squares }) => say('reading-pictures-unreadable', squareList(squares)),
  'pictures-too-large': ({ squares }) => say('reading-pictures-too-large', squareList(squares)),
  'pictures-too-many': ({ squares }) => say('reading-pictures-too-many', squareList(squares)),
  'pictures-without-room': ({ squares }) => say('reading-pictures-without-room', squareList(squares)),
};
