import { createCanvas } from '@napi-rs/canvas';
import { zipSync } from 'fflate';
import { seeded } from './random.js';

// Workbooks, zips and pictures, made without the product's own writer.

export const zipOf = (files, level = 6) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, data]) => [path, Buffer.from(data)])), {
      level,
      mtime: '2027-01-04',
    }),
  );

export const relationshipsOf = (...all) =>
  `<Relationships>${all
    .map(([id, type, target]) => {
      const mode = type === 'hyperlink' ? ' TargetMode="External"' : '';
      return `<Relationship Id="${id}" Type="http://example.com/${type}" Target="${target}"${mode}/>`;
    })
    .join('')}</Relationships>`;

const cellOf = (value, reference) => {
  if (typeof value === 'number') return `<c r="${reference}"><v>${value}</v></c>`;
  if (value.startsWith('<c')) return value.replace('<c', `<c r="${reference}"`);
  return `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`;
};

/** A cell is a number, a text or its own XML. An empty row is not written. */
export function sheetXml(rows, after = '') {
  const written = rows.map((row, index) => {
    const cells = row.map((value, column) => cellOf(value, String.fromCharCode(65 + column) + (index + 1)));
    return row.length > 0 ? `<row r="${index + 1}">${cells.join('')}</row>` : '';
  });
  return `<worksheet><sheetData>${written.join('')}</sheetData>${after}</worksheet>`;
}

/** Each sheet is rows or XML. One whose name starts with a dot is hidden. */
export function workbookParts(sheets, more = {}) {
  const all = Object.entries(sheets);
  const listed = all.map(
    ([name], index) => `<sheet name="${name}" r:id="s${index}"${name.startsWith('.') ? ' state="hidden"' : ''}/>`,
  );
  return {
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': relationshipsOf(['book', 'officeDocument', 'xl/workbook.xml']),
    'xl/workbook.xml': `<workbook><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationshipsOf(
      ['strings', 'sharedStrings', 'sharedStrings.xml'],
      ['styles', 'styles', '/xl/styles.xml'],
      ...all.map((_, index) => [`s${index}`, 'worksheet', `worksheets/${index}.xml`]),
    ),
    ...Object.fromEntries(
      all.map(([, rows], index) => [`xl/worksheets/${index}.xml`, Array.isArray(rows) ? sheetXml(rows) : rows]),
    ),
    ...more,
  };
}

export const workbookOf = (sheets, more) => zipOf(workbookParts(sheets, more));

/** Seeded specks on its left half, and nothing on its right. */
export function pictureOf(seed, width = 40, height = 20, type = 'png') {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  const random = seeded(seed);
  const step = Math.ceil(width / 200);
  for (let x = 0; x < width / 2; x += step)
    for (let y = 0; y < height; y += step) {
      context.fillStyle = `hsl(${Math.floor(random() * 360)}, 80%, 50%)`;
      context.fillRect(x, y, step, step);
    }
  return canvas.encodeSync(type);
}

/** A PNG whose header alone has this size. */
export function claiming(width, height) {
  const png = Buffer.from(pictureOf('claim'));
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return png;
}

/** Changes a field of the first entry in a zip's directory. */
export function withField(zip, offset, value, bytes = 2) {
  const changed = Buffer.from(zip);
  changed.writeUIntLE(value, changed.readUInt32LE(changed.length - 6) + offset, bytes);
  return changed;
}

export const TASK_ROWS = [
  ['Tile', 'Task', 'Picture'],
  [1, 'Catch a fish', 'fish.png'],
  [2, 'Bake a cake', 'Cake.JPG'],
  [3, 'Light a fire', 'fire.png'],
  [4, 'Go home', ''],
];

export const TASK_CSV = TASK_ROWS.map((row) => row.join()).join('\n');
