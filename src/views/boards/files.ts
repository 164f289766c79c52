import type { PackedBoard, SheetChoice, Template } from '../../app/model.js';
import { controlId } from '../controls.js';
import type { Message, Select } from '../message.js';
import { clip, lines, title } from '../text.js';

// Workbooks and zips, coming and going.

export const fileNameOf = (board: string, ending: string): string =>
  `${board.replace(/[^A-Za-z0-9]+/g, '-').replace(/^-|-$/g, '') || 'board'}.${ending}`;

export const packedMessage = ({ name, format, data }: PackedBoard): Message => ({
  text:
    format === 'zip'
      ? `Here is **${title(name)}** with its pictures. \`/snl-mod board import\` reads it back, in any server.`
      : `Here is **${title(name)}**. \`/snl-mod board import\` reads it back.`,
  files: [{ name: fileNameOf(name, format), data }],
  private: true,
});

export const templateMessage = ({ workbook, csv }: Template): Message => ({
  text: lines(
    'Here is a board to fill in, as a workbook and as CSV. Bring either back with `/snl-mod board import`.',
    '- Each row is a square. Add or delete rows for another size.',
    '- **Goes to** makes a ladder or a snake, and **Stop** a square that no roll goes past.',
    '- **Picture** takes an https link, or the name of a file that you put into a .zip with the sheet.',
  ),
  files: [
    { name: 'template.xlsx', data: workbook },
    { name: 'template.csv', data: csv },
  ],
  private: true,
});

/** The row that picks another sheet, if the file has several. */
export function sheetRows({ draftId, sheets }: { draftId: string; sheets?: SheetChoice }): Select[] {
  if (!sheets) return [];
  const labels = sheets.names.map((name, place) => clip(name, 40).trim() || `Sheet ${place + 1}`);
  return [
    {
      id: controlId('draft-sheet', draftId),
      placeholder: `This is the sheet “${labels[sheets.chosen]}”. Choose another.`,
      choices: labels.map((label, place) => ({ value: String(place), label })),
    },
  ];
}
