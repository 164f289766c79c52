import { posix } from 'node:path';
import { isPictureFile } from '../cells.js';
import { decodeText } from '../decode.js';
import { LIMITS } from '../design.js';
import { excerpt } from '../reading.js';
import { FILE_LIMITS } from './limits.js';
import type { Contents, FileProblem, Sheet } from './model.js';
import { isCompoundFile, isContainer } from './signature.js';
import { Unopenable } from './unopenable.js';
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
    const shelf = new Shelf();
    if (isDocument(zip)) {
      for (const sheet of await sheetsOfDocument(zip, budget)) await shelf.add(sheet);
      return { ...shelf.contents(), pictures: new Map() };
    }
    const files = [...zip].filter(([path]) => !JUNK.test(path) && path.length <= LONGEST_PATH);
    for (const [path, read] of files.filter(([path]) => SHEET.test(path)))
      await shelf.attempt(posix.basename(path), async () => {
        for (const sheet of await sheetsOfEntry(posix.basename(path), await read(), budget)) await shelf.add(sheet);
      });
    const contents = shelf.contents();
    const pictures = new Map<string, Uint8Array>();
    for (const [path, read] of files.filter(([path]) => isPictureFile(path)))
      pictures.set(path, await read().catch(nothingUnlessFinal));
    return { ...contents, pictures };
  } catch (error) {
    if (error instanceof Unopenable) return { cause: error.reason };
    throw error;
  }
}

const spoilsOnlyPart = (error: unknown): error is Unopenable =>
  error instanceof Unopenable && !FINAL.includes(error.reason);

function nothingUnlessFinal(error: unknown): Uint8Array {
  if (spoilsOnlyPart(error)) return new Uint8Array();
  throw error;
}

function openContainer(bytes: Uint8Array, budget: Budget): Promise<Zip> {
  if (isCompoundFile(bytes)) throw new Unopenable('old-or-locked-workbook');
  return openZip(bytes, budget);
}

const isOpenDocument = (zip: Zip) => zip.has('mimetype') && zip.has('content.xml');
const isNumbers = (zip: Zip) => zip.has('Index/Document.iwa');
const isDocument = (zip: Zip) =>
  zip.has('[Content_Types].xml') || zip.has('xl/workbook.xml') || isOpenDocument(zip) || isNumbers(zip);

function sheetsOfDocument(zip: Zip, budget: Budget): Promise<UnreadSheet[]> {
  if (isOpenDocument(zip)) throw new Unopenable('open-document');
  if (isNumbers(zip)) throw new Unopenable('other-document');
  return sheetsOfWorkbook(zip, budget);
}

async function sheetsOfEntry(name: string, bytes: Uint8Array, budget: Budget): Promise<UnreadSheet[]> {
  if (isContainer(bytes)) return sheetsOfDocument(await openContainer(bytes, budget), budget);
  if (bytes.length > LIMITS.bytes) throw new Unopenable('sheet-too-big');
  return [{ name, read: async () => ({ name, text: decodeText(bytes) }) }];
}

/** Gathers sheets up to the limits, and notes each that it cannot take. */
class Shelf {
  readonly #sheets: Sheet[] = [];
  readonly #failures: { name: string; error: Unopenable }[] = [];
  #characters = 0;

  async attempt(name: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!spoilsOnlyPart(error)) throw error;
      this.#failures.push({ name: excerpt(name), error });
    }
  }

  add({ name, read }: UnreadSheet): Promise<void> {
    return this.attempt(name, async () => {
      if (this.#sheets.length >= FILE_LIMITS.sheets) throw new Unopenable('sheet-too-big');
      const sheet = await read();
      const { length } = sheet.text;
      if (sheet.text.trim() === '') return;
      if (length > LIMITS.bytes || this.#characters + length > FILE_LIMITS.characters)
        throw new Unopenable('sheet-too-big');
      this.#characters += length;
      this.#sheets.push({ ...sheet, name: excerpt(name) });
    });
  }

  contents(): Contents {
    if (this.#sheets.length === 0) throw this.#failures[0]?.error ?? new Unopenable('no-sheet');
    return { sheets: this.#sheets, leftOut: this.#failures.slice(0, FILE_LIMITS.sheets).map(({ name }) => name) };
  }
}
