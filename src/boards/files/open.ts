import { posix } from 'node:path';
import { isPictureFile } from '../cells.js';
import { decodeText } from '../decode.js';
import { LIMITS } from '../design.js';
import { toExcerpt } from '../reading.js';
import {
  type Contents,
  FILE_LIMITS,
  FileError,
  type FileProblem,
  isCompoundFile,
  isContainer,
  type Sheet,
} from './model.js';

import { listWorkbookSheets, type UnreadSheet } from './workbook.js';
import { type Budget, makeBudget, openZip, type Zip } from './zip.js';

export interface Opened extends Contents {
  /** By path. A damaged picture has no bytes. */
  readonly pictures: ReadonlyMap<string, Uint8Array>;
}

const JUNK = /(^|\/)(__MACOSX\/|\.|~\$)/;
const SHEET = /\.(csv|tsv|txt|md|json|ya?ml|xls[xmb]?|ods)$/i;

/** Problems that reject the whole file. Any other only skips one of its parts. */
const FATAL_PROBLEMS: readonly FileProblem['cause'][] = [
  'unpacks-too-big',
  'too-many-files',
  'too-many-cells',
  'locked-zip',
];

/** Opens a workbook, or a zip of sheets and pictures. The content alone decides which it is. */
export async function openFile(bytes: Uint8Array): Promise<Opened | FileProblem> {
  try {
    const budget = makeBudget();
    const zip = await openContainer(bytes, budget);
    const collector = new SheetCollector();
    if (isDocument(zip)) {
      for (const sheet of await listDocumentSheets(zip, budget)) await collector.add(sheet);
      return { ...collector.getContents(), pictures: new Map() };
    }
    const files = [...zip].filter(([path]) => !JUNK.test(path) && path.length <= LIMITS.path);
    for (const [path, read] of files.filter(([path]) => SHEET.test(path)))
      await collector.attempt(posix.basename(path), async () => {
        for (const sheet of await listEntrySheets(posix.basename(path), await read(), budget))
          await collector.add(sheet);
      });
    const contents = collector.getContents();
    const pictures = new Map<string, Uint8Array>();
    for (const [path, read] of files.filter(([path]) => isPictureFile(path)))
      pictures.set(path, await read().catch(ignorePartialFailure));
    return { ...contents, pictures };
  } catch (error) {
    if (error instanceof FileError) return { cause: error.reason };
    throw error;
  }
}

const isPartialFailure = (error: unknown): error is FileError =>
  error instanceof FileError && !FATAL_PROBLEMS.includes(error.reason);

function ignorePartialFailure(error: unknown): Uint8Array {
  if (isPartialFailure(error)) return new Uint8Array();
  throw error;
}

function openContainer(bytes: Uint8Array, budget: Budget): Promise<Zip> {
  if (isCompoundFile(bytes)) throw new FileError('old-or-locked-workbook');
  return openZip(bytes, budget);
}

const isOpenDocument = (zip: Zip) => zip.has('mimetype') && zip.has('content.xml');
const isNumbers = (zip: Zip) => zip.has('Index/Document.iwa');
const isDocument = (zip: Zip) =>
  zip.has('[Content_Types].xml') || zip.has('xl/workbook.xml') || isOpenDocument(zip) || isNumbers(zip);

function listDocumentSheets(zip: Zip, budget: Budget): Promise<UnreadSheet[]> {
  if (isOpenDocument(zip)) throw new FileError('open-document');
  if (isNumbers(zip)) throw new FileError('other-document');
  return listWorkbookSheets(zip, budget);
}

async function listEntrySheets(name: string, bytes: Uint8Array, budget: Budget): Promise<UnreadSheet[]> {
  if (isContainer(bytes)) return listDocumentSheets(await openContainer(bytes, budget), budget);
  const text = openText(bytes);
  if (typeof text !== 'string') throw new FileError(text.cause);
  return [{ name, read: async () => ({ name, text }) }];
}

/** Decodes a text file, and drops the empty rows that a spreadsheet writes at its end. */
export function openText(bytes: Uint8Array): string | FileProblem {
  const whole = decodeText(bytes);
  if (whole === undefined) return { cause: 'not-utf8' };
  let last = whole.length - 1;
  while (last >= 0 && ',;\t\r\n '.includes(whole[last] as string)) last--;
  const text = whole.slice(0, whole.indexOf('\n', last + 1) + 1 || undefined);
  return text.length > LIMITS.bytes ? { cause: 'text-too-big' } : text;
}

/** Collects sheets up to the limits, and remembers each one that it had to skip. */
class SheetCollector {
  readonly #sheets: Sheet[] = [];
  readonly #failures: { name: string; error: FileError }[] = [];
  readonly #hidden: string[] = [];
  #characters = 0;

  async attempt(name: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!isPartialFailure(error)) throw error;
      this.#failures.push({ name: toExcerpt(name), error });
    }
  }

  add({ name, hidden, read }: UnreadSheet): Promise<void> {
    return this.attempt(name, async () => {
      if (hidden) return void this.#hidden.push(toExcerpt(name));
      if (this.#sheets.length >= FILE_LIMITS.sheets) throw new FileError('sheet-too-big');
      const sheet = await read();
      const { length } = sheet.text;
      if (sheet.text.trim() === '') return;
      if (length > LIMITS.bytes || this.#characters + length > FILE_LIMITS.characters)
        throw new FileError('sheet-too-big');
      this.#characters += length;
      this.#sheets.push({ ...sheet, name: toExcerpt(name) });
    });
  }

  getContents(): Contents {
    if (this.#sheets.length === 0) throw this.#failures[0]?.error ?? new FileError('no-sheet');
    const leftOut = this.#failures.slice(0, FILE_LIMITS.sheets).map(({ name }) => name);
    return { sheets: this.#sheets, leftOut, hidden: this.#hidden.slice(0, FILE_LIMITS.sheets) };
  }
}
