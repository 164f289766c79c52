import { posix } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FileError, type Sheet } from './model.js';
import { readNumberFormats } from './number-formats.js';
import { dropEmptyRows, type Lookups, readWorksheet } from './worksheet.js';

import { type Attributes, getRelationshipId, isText, unescapeCellText, walkXml } from './xml.js';
import type { Budget, Zip } from './zip.js';

// Reads the parts of an .xlsx. The ready-made readers turn error cells into empty ones, drop links, or allocate any
// range that a sheet claims. So libraries read the zip, the XML and the number formats, and this file joins them.

interface Relationship {
  readonly id: string;
  /** The last word of its type, which strict and ordinary workbooks share. */
  readonly type: string;
  readonly target: string;
}

/** A sheet that is read on demand, so that one oversized sheet does not block the others. */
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

  async readText(path: string, filter?: (chunk: Buffer) => Buffer): Promise<string> {
    const bytes = await this.zip.get(path)?.(filter);
    if (!bytes) throw new FileError('damaged');
    this.budget.cellBytes -= bytes.length;
    if (this.budget.cellBytes < 0) throw new FileError('too-many-cells');
    return legacyHookDecode(bytes);
  }

  async readRelationships(path: string): Promise<Relationship[]> {
    const { dir, base } = posix.parse(path);
    const list = posix.join(dir, '_rels', `${base}.rels`);
    const found: Relationship[] = [];
    if (!this.zip.has(list)) return found;
    walkXml(await this.readText(list), ({ attributes: { Id: id, Type = '', Target = '', TargetMode } }) => {
      const target = TargetMode === 'External' ? Target : posix.resolve('/', dir, Target).slice(1);
      if (id) found.push({ id, type: posix.basename(Type), target });
    });
    return found;
  }
}

const indexTargets = (all: readonly Relationship[], wanted: string) =>
  new Map(all.filter(({ type }) => type === wanted).map(({ id, target }) => [id, target]));

export async function listWorkbookSheets(zip: Zip, budget: Budget): Promise<UnreadSheet[]> {
  const parts = new Parts(zip, budget);
  const [path = 'xl/workbook.xml'] = indexTargets(await parts.readRelationships(''), 'officeDocument').values();
  if (!/workbook[^/]*\.xml$/i.test(path)) throw new FileError('other-document');
  const listed: Attributes[] = [];
  let countsFrom1904 = false;
  walkXml(await parts.readText(path), ({ name, attributes }) => {
    if (name === 'sheet') listed.push(attributes);
    else if (name === 'workbookPr') countsFrom1904 ||= /^(1|true)$/.test(attributes.date1904 ?? '');
  });

  const related = await parts.readRelationships(path);
  const optional = async (type: string) => {
    const [target = ''] = indexTargets(related, type).values();
    return zip.has(target) ? parts.readText(target) : '';
  };
  const shared = {
    strings: readSharedStrings(await optional('sharedStrings')),
    showNumber: readNumberFormats(await optional('styles'), countsFrom1904),
  };
  const worksheets = indexTargets(related, 'worksheet');
  return listed.flatMap((attributes) => {
    const id = getRelationshipId(attributes);
    const target = worksheets.get(id);
    worksheets.delete(id);
    const name = unescapeCellText(attributes.name ?? '');
    const hidden = /hidden/i.test(attributes.state ?? '');
    return target ? [{ name, hidden, read: async () => ({ name, ...(await readSheet(parts, target, shared)) }) }] : [];
  });
}

function readSharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let text = '';
  walkXml(xml, (element) => {
    if (isText(element)) text += element.text;
    if (element.name !== 'si') return;
    strings.push(unescapeCellText(text).trim());
    text = '';
  });
  return strings;
}

async function readSheet(parts: Parts, path: string, shared: Omit<Lookups, 'links'>) {
  const related = await parts.readRelationships(path);
  const xml = await parts.readText(path, dropEmptyRows);
  const sheet = readWorksheet(xml, { ...shared, links: indexTargets(related, 'hyperlink') });
  // Google Sheets gives every sheet a drawing, most often an empty one.
  const [drawing] = indexTargets(related, 'drawing').values();
  const hasDrawings = drawing !== undefined && indexTargets(await parts.readRelationships(drawing), 'image').size > 0;
  return { ...sheet, hasDrawings };
}
