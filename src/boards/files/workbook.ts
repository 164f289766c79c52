import { posix } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FileError, type Sheet } from './model.js';
import { numberFormatsIn } from './number-formats.js';
import { dropEmptyRows, type Lookups, readWorksheet } from './worksheet.js';

import { type Attributes, isText, relationshipOf, unescaped, walkXml } from './xml.js';
import type { Budget, Zip } from './zip.js';

// The parts of an .xlsx. The readers on npm turn error cells into empty ones, drop links, or fill in any range that a
// sheet claims. So libraries read the zip, the XML and the number formats, and this joins them.

interface Relationship {
  readonly id: string;
  /** The last word of its type, which strict and ordinary workbooks share. */
  readonly type: string;
  readonly target: string;
}

/** A sheet is read only when asked for, so that one which is too big does not stop the others. */
export interface UnreadSheet {
  readonly name: string;
  readonly hidden?: boolean;
  read(): Promise<Sheet>;
}

class Parts {
  constructor(
    private readonly zip: Zip,
    private readonly budget: Budget,
  ) {}

  async text(path: string, filter?: (chunk: Buffer) => Buffer): Promise<string> {
    const bytes = await this.zip.get(path)?.(filter);
    if (!bytes) throw new FileError('damaged');
    this.budget.cellBytes -= bytes.length;
    if (this.budget.cellBytes < 0) throw new FileError('too-many-cells');
    return legacyHookDecode(bytes);
  }

  async relationships(path: string): Promise<Relationship[]> {
    const { dir, base } = posix.parse(path);
    const list = posix.join(dir, '_rels', `${base}.rels`);
    const found: Relationship[] = [];
    if (!this.zip.has(list)) return found;
    walkXml(await this.text(list), ({ attributes: { Id: id, Type = '', Target = '', TargetMode } }) => {
      const target = TargetMode === 'External' ? Target : posix.resolve('/', dir, Target).slice(1);
      if (id) found.push({ id, type: posix.basename(Type), target });
    });
    return found;
  }
}

const targetsOf = (all: readonly Relationship[], wanted: string) =>
  new Map(all.filter(({ type }) => type === wanted).map(({ id, target }) => [id, target]));

export async function sheetsOfWorkbook(zip: Zip, budget: Budget): Promise<UnreadSheet[]> {
  const parts = new Parts(zip, budget);
  const [path = 'xl/workbook.xml'] = targetsOf(await parts.relationships(''), 'officeDocument').values();
  if (!/workbook[^/]*\.xml$/i.test(path)) throw new FileError('other-document');
  const listed: Attributes[] = [];
  let countsFrom1904 = false;
  walkXml(await parts.text(path), ({ name, attributes }) => {
    if (name === 'sheet') listed.push(attributes);
    else if (name === 'workbookPr') countsFrom1904 ||= /^(1|true)$/.test(attributes.date1904 ?? '');
  });

  const related = await parts.relationships(path);
  const optional = async (type: string) => {
    const [target = ''] = targetsOf(related, type).values();
    return zip.has(target) ? parts.text(target) : '';
  };
  const shared = {
    strings: stringsIn(await optional('sharedStrings')),
    showNumber: numberFormatsIn(await optional('styles'), countsFrom1904),
  };
  const worksheets = targetsOf(related, 'worksheet');
  return listed.flatMap((attributes) => {
    const id = relationshipOf(attributes);
    const target = worksheets.get(id);
    worksheets.delete(id);
    const name = unescaped(attributes.name ?? '');
    const hidden = /hidden/i.test(attributes.state ?? '');
    return target ? [{ name, hidden, read: async () => ({ name, ...(await readSheet(parts, target, shared)) }) }] : [];
  });
}

function stringsIn(xml: string): string[] {
  const strings: string[] = [];
  let text = '';
  walkXml(xml, (element) => {
    if (isText(element)) text += element.text;
    if (element.name !== 'si') return;
    strings.push(unescaped(text).trim());
    text = '';
  });
  return strings;
}

async function readSheet(parts: Parts, path: string, shared: Omit<Lookups, 'links'>) {
  const related = await parts.relationships(path);
  const xml = await parts.text(path, dropEmptyRows);
  const sheet = readWorksheet(xml, { ...shared, links: targetsOf(related, 'hyperlink') });
  // Google Sheets gives every sheet a drawing, most often an empty one.
  const [drawing] = targetsOf(related, 'drawing').values();
  const hasDrawings = drawing !== undefined && targetsOf(await parts.relationships(drawing), 'image').size > 0;
  return { ...sheet, hasDrawings };
}
