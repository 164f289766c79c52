import { posix } from 'node:path';
import { decodeText } from '../decode.js';
import type { Sheet } from './model.js';
import { numberFormatsIn } from './number-formats.js';
import { cellsIn, type Surroundings } from './sheet-cells.js';
import { textOfCells } from './sheet-text.js';
import { Unopenable } from './unopenable.js';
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
  read(): Promise<Sheet>;
}

class Parts {
  constructor(
    private readonly zip: Zip,
    private readonly budget: Budget,
  ) {}

  async text(path: string): Promise<string> {
    const bytes = await this.zip.get(path)?.();
    if (!bytes) throw new Unopenable('damaged');
    this.budget.cellBytes -= bytes.length;
    if (this.budget.cellBytes < 0) throw new Unopenable('too-many-cells');
    return decodeText(bytes);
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
  if (!/workbook[^/]*\.xml$/i.test(path)) throw new Unopenable('other-document');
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
    return target ? [{ name, read: async () => ({ name, hidden, ...(await readSheet(parts, target, shared)) }) }] : [];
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

async function readSheet(parts: Parts, path: string, shared: Omit<Surroundings, 'links'>) {
  const related = await parts.relationships(path);
  const xml = await parts.text(path);
  const { cells, uncalculated } = cellsIn(xml, { ...shared, links: targetsOf(related, 'hyperlink') });
  // Google Sheets gives every sheet a drawing, most often an empty one.
  const [drawing] = targetsOf(related, 'drawing').values();
  const hasDrawings = drawing !== undefined && targetsOf(await parts.relationships(drawing), 'image').size > 0;
  return { text: textOfCells(cells), byRows: true, uncalculated, hasDrawings };
}
