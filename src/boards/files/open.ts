import { posix } from 'node:path';
import { isPictureFile } from '../cells.js';
import { decodeText } from '../decode.js';
import { LIMITS } from '../design.js';
import { excerpt } from '../reading.js';
import {
  type Contents,
  FILE_LIMITS,
  FileError,
  type FileProblem,
  isCompoundFile,
  isContainer,
  type Sheet,
} from './model.js';

import { sheetsOfWorkbook, type UnreadSheet } from './workbook.js';
import { type Budget, fullBudget, openZip, type Zip } from './zip.js';

export interface Opened extends Contents {
  /** By path. One that is damaged has no bytes. */
  readonly pictures: ReadonlyMap<string, Uint8Array>;
}

const JUNK = /(^|\/)(__MACOSX\/|\.|~\$)/;
const SHEET = /\.(csv|tsv|txt|md|json|ya?ml|xls[xmb]?|ods)$/i;
/** Longer than any system allows, and kept in a draft. */
const LONGEST_PATH = 300;

/** These end the whole file, where others spoil only one part of it. */
const FINAL: readonly FileProblem['cause'][] = ['unpacks-too-big', 'too-many-files', 'too-many-cells', 'locked-zip'];

/** Opens a workbook, or a zip of sheets and pictures. The content alone decides which it is. */
export async function openFile(bytes: Uint8Array): Promise<Opened | FileProblem> {
  try {
    const budget = fullBudget();
    const zip = await openContainer(bytes, budget);
    const collector = new SheetCollector();
    if (isDocument(zip)) {
      for (const sheet of await sheetsOfDocument(zip, budget)) await collector.add(sheet);
      return { ...collector.contents(), pictures: new Map() };
    }
    const files = [...zip].filter(([path]) => !JUNK.test(path) && path.length <= LONGEST_PATH);
    for (const [path, read] of files.filter(([path]) => SHEET.test(path)))
      await collector.attempt(posix.basename(path), async () => {
        for (const sheet of await sheetsOfEntry(posix.basename(path), await read(), budget)) await collector.add(sheet);
      });
    const contents = collector.contents();
    const pictures = new Map<string, Uint8Array>();
    for (const [path, read] of files.filter(([path]) => isPictureFile(path)))
      pictures.set(path, await read().catch(nothingUnlessFinal));
    return { ...contents, pictures };
  } catch (error) {
    if (error instanceof FileError) return { cause: error.reason };
    throw error;
  }
}

const spoilsOnlyPart = (error: unknown): error is FileError =>
  error instanceof FileError && !FINAL.includes(error.reason);

function nothingUnlessFinal(error: unknown): Uint8Array {
  if (spoilsOnlyPart(error)) return new Uint8Array();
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

function sheetsOfDocument(zip: Zip, budget: Budget): Promise<UnreadSheet[]> {
  if (isOpenDocument(zip)) throw new FileError('open-document');
  if (isNumbers(zip)) throw new FileError('other-document');
  return sheetsOfWorkbook(zip, budget);
}

async function sheetsOfEntry(name: string, bytes: Uint8Array, budget: Budget): Promise<UnreadSheet[]> {
  if (isContainer(bytes)) return sheetsOfDocument(await openContainer(bytes, budget), budget);
  const text = openText(bytes);
  if (typeof text !== 'string') throw new FileError(text.cause);
  return [{ name, read: async () => ({ name, text }) }];
}

/** The text of a file that is no workbook or zip, without the empty rows that a spreadsheet writes below its last. */
export function openText(bytes: Uint8Array): string | FileProblem {
  const whole = decodeText(bytes);
  if (whole === undefined) return { cause: 'not-utf8' };
  let last = whole.length - 1;
  while (last >= 0 && ',;\t\r\n '.includes(whole[last] as string)) last--;
  const text = whole.slice(0, whole.indexOf('\n', last + 1) + 1 || undefined);
  return text.length > LIMITS.bytes ? { cause: 'text-too-big' } : text;
}

/** Gathers sheets up to the limits, and notes each that it cannot take. */
class SheetCollector {
  readonly #sheets: Sheet[] = [];
  readonly #failures: { name: string; error: FileError }[] = [];
  readonly #hidden: string[] = [];
  #characters = 0;

  async attempt(name: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!spoilsOnlyPart(error)) throw error;
      this.#failures.push({ name: excerpt(name), error });
    }
  }

  add({ name, hidden, read }: UnreadSheet): Promise<void> {
    return this.attempt(name, async () => {
      if (hidden) return void this.#hidden.push(excerpt(name));
      if (this.#sheets.length >= FILE_LIMITS.sheets) throw new FileError('sheet-too-big');
      const sheet = await read();
      const { length } = sheet.text;
      if (sheet.text.trim() === '') return;
      if (length > LIMITS.bytes || this.#characters + length > FILE_LIMITS.characters)
        throw new FileError('sheet-too-big');
      this.#characters += length;
      this.#sheets.push({ ...sheet, name: excerpt(name) });
    });
  }

  contents(): Contents {
    if (this.#sheets.length === 0) throw this.#failures[0]?.error ?? new FileError('no-sheet');
    const leftOut = this.#failures.slice(0, FILE_LIMITS.sheets).map(({ name }) => name);
    return { sheets: this.#sheets, leftOut, hidden: this.#hidden.slice(0, FILE_LIMITS.sheets) };
  }
}
