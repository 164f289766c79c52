import type { FileProblem, FileRemark } from '../../boards/files/model.js';
import { ranges } from '../ranges.js';
import { type Sentences, sentenceFor } from '../sentences.js';
import { squaresInWords } from './squares.js';

// What was found in opening a workbook or a zip, as plain text.

const FILE_PROBLEM_SENTENCES: Sentences<FileProblem> = {
  'old-or-locked-workbook': () =>
    'This is an old .xls workbook, or one with a password. Save it as .xlsx without a password, or as CSV.',
  'open-document': () => 'This is an OpenDocument file, such as .ods. Save it as .xlsx or CSV.',
  'other-document': () => 'This kind of document cannot be read. From a spreadsheet, save it as .xlsx or CSV.',
  'locked-zip': () => 'This zip has a password. Pack it again without one.',
  'unknown-packing': () =>
    'This zip is compressed in an unusual way. Pack it again with the usual method, which is called Deflate.',
  damaged: () => 'This file is damaged or incomplete. Save or download it again.',
  'no-sheet': () =>
    'This file holds no sheet with anything in it. A zip needs an .xlsx, CSV, text or JSON file beside its pictures.',
  'unpacks-too-big': () => 'This unpacks to over 50 MB. Make its pictures smaller, or leave out what is not needed.',
  'too-many-files': () => 'This holds over 2,000 files. Leave out those that the sheet does not name.',
  'too-many-cells': () =>
    "This workbook's cells unpack to over 20 MB. Copy the board's rows into a new workbook, or save them as CSV.",
  'sheet-too-big': () =>
    "This sheet is over 12,000 rows, 100 columns, 50,000 filled cells or 1 MB of text. Copy the board's rows into a new one.",
};

export const fileProblemInWords = (problem: FileProblem): string => sentenceFor(FILE_PROBLEM_SENTENCES, problem);

const NAMES_SHOWN = 3;

const someNames = (names: readonly string[]) =>
  [...names.slice(0, NAMES_SHOWN).map((name) => `“${name}”`), ...(names.length > NAMES_SHOWN ? ['…'] : [])].join(', ');

export const FILE_REMARK_SENTENCES: Sentences<FileRemark> = {
  'sheet-chosen': ({ name, sheets }) => `Of the ${sheets} sheets in the file, only “${name}” is read.`,
  'sheets-left-out': ({ names }) =>
    `Sheets that are too big, too many or unreadable are left out: ${someNames(names)}. Import one alone to learn more.`,
  uncalculated: ({ rows }) =>
    `The formulas on line ${ranges(rows)} have no saved result, and count as empty. Open the workbook and save it again.`,
  'drawings-left-out': () =>
    'Pictures inside the workbook are left out. Name their files in a column, and import a .zip of the sheet and those files.',
  'pictures-unreadable': ({ squares }) =>
    `The pictures for ${squaresInWords(squares)} cannot be read, and are left out. Save them again as PNG, JPEG, GIF or WebP.`,
  'pictures-too-large': ({ squares }) =>
    `The pictures for ${squaresInWords(squares)} are over 17 million pixels each, and are left out. Make them smaller.`,
  'pictures-too-many': ({ squares }) =>
    `The pictures for ${squaresInWords(squares)} are left out, since the zip has over 200 million pixels in all. Make its pictures smaller.`,
  'pictures-without-room': ({ squares }) =>
    `The pictures for ${squaresInWords(squares)} are left out, since this server is at its limit of 20 MB or 5,000 pictures. Delete a board that has pictures, and import this again.`,
};
