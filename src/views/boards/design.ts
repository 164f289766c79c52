import type { BoardAnalysis, BoardFile, BoardList, Editing, Preview, Rejection } from '../../app/model.js';
import { controlId } from '../controls.js';
import type { Button, Form, Message } from '../message.js';
import { pageNumber, pager } from '../pager.js';
import { BOARD_LABELS, heatLabels, lengthsLabels } from '../picture-labels.js';
import { grid } from '../play/grid.js';
import { rulesName } from '../play/rules.js';
import { altOf } from '../play/scene.js';
import { count, lines, literal, someLines, title } from '../text.js';
import { analysisInWords } from './analysis.js';
import { problemInWords, remarkInWords } from './findings.js';

// What a moderator sees while designing boards.

const bullets = (plain: readonly string[]) => plain.map((line) => `- ${literal(line, 400)}`);

export function analysisMessage({ course, analysis, taskSquares, theme }: BoardAnalysis, closing?: string): Message {
  const { board } = course;
  const text = (drawn?: string) =>
    lines(
      `### ${title(board.name)}`,
      `${board.size} squares${taskSquares.length > 0 ? `, ${count(taskSquares.length, 'task')}` : ''}, under ${rulesName(course.rules)}:`,
      ...analysisInWords(analysis).map((line) => `- ${line}`),
      drawn,
      closing,
    );
  const busiest = analysis.landings.indexOf(Math.max(...analysis.landings.slice(1, -1)), 1);
  return {
    text: text(),
    textAlone: () => text(grid(board)),
    pictures: [
      { kind: 'board', theme, board, labels: BOARD_LABELS, tokens: [], alt: altOf(board) },
      {
        kind: 'lengths',
        theme,
        analysis,
        labels: lengthsLabels(analysis),
        alt: `A chart of how long games last. ${analysisInWords(analysis)[0]}`,
      },
      {
        kind: 'heat',
        theme,
        board,
        landings: analysis.landings,
        labels: heatLabels(analysis.landings),
        alt: `A map of how often each square is landed on. The busiest is ${busiest}.`,
      },
    ],
    private: true,
  };
}

const editButton = (draftId: string, editable: boolean): Button[] =>
  editable ? [{ id: controlId('draft-edit', draftId), label: 'Edit' }] : [];

export function draftMessage(draft: Preview | Rejection): Message {
  if ('problems' in draft) return rejectionMessage(draft);
  const { draftId, remarks, replaces, editable } = draft;
  const closing = lines(
    remarks.length > 0 && someLines(bullets(remarks.map(remarkInWords)), 700),
    `**Not saved yet.**${replaces.length > 0 ? ` Saving replaces ${replaces.map(title).join(' and ')}.` : ''}`,
  );
  return {
    ...analysisMessage(draft, closing),
    rows: [
      [{ id: controlId('draft-save', draftId), label: 'Save', tone: 'success' }, ...editButton(draftId, editable)],
    ],
  };
}

function rejectionMessage({ draftId, problems, editable }: Rejection): Message {
  const listed = bullets(problems.slice(0, 100).map(problemInWords));
  const all = listed.join('\n').length < 1600;
  return {
    text: lines(
      `**That board has ${count(problems.length, 'fault')}.**`,
      someLines(listed, 1600, () => 'The file below lists them all.'),
      editable ? 'Nothing is lost: **Edit** brings your text back.' : 'Mend the file, and import it again.',
    ),
    rows: editable ? [editButton(draftId, editable)] : [],
    files: all ? [] : [{ name: 'faults.txt', data: problems.map(problemInWords).join('\n') }],
    private: true,
  };
}

export const boardForm = ({ draftId, text }: Editing): Form => ({
  id: controlId('draft-text', draftId),
  title: 'Design a board',
  fields: [
    {
      id: 'board',
      label: 'The board, a line for each thing',
      hint: 'ladder 4 14 · snake 17 7 · teleport 20 55 · spring 12 · freeze 33 1 · note 50 Halfway!',
      value: text || 'name: My board\nsize: 100\n',
      long: true,
      max: 4000,
    },
  ],
});

export const savedMessage = ({ name }: { name: string }): Message => ({
  text: `**${title(name)}** is saved. Anyone here can pick it with \`/snl new\`, and \`/snl-mod settings\` can make it the default.`,
  private: true,
});

export function listMessage(list: BoardList): Message {
  const rows = list.items.map(
    ({ name, size, builtIn }) =>
      `- **${title(name)}**, ${size} squares${builtIn ? ', built in' : ''}${name === list.usual ? ' (the default)' : ''}`,
  );
  return {
    text: lines(
      `**Boards**${pageNumber(list)}`,
      ...rows,
      '-# `/snl-mod board create`, `import` and `generate` add more.',
    ),
    rows: pager(list, (page, slot) => controlId('boards-page', page, slot)),
    private: true,
  };
}

function withFile(text: string, { name, format, text: data }: BoardFile): Message {
  const file = `${name.replace(/[^A-Za-z0-9]+/g, '-').replace(/^-|-$/g, '') || 'board'}.${format === 'text' ? 'txt' : format}`;
  return { text, files: [{ name: file, data }], private: true };
}

export const exportMessage = (exported: BoardFile): Message =>
  withFile(`Here is **${title(exported.name)}**. \`/snl-mod board import\` reads it back.`, exported);

export const deletedMessage = (exported: BoardFile): Message =>
  withFile(
    `**${title(exported.name)}** is deleted. Its games are untouched. To bring it back, import this file.`,
    exported,
  );
