import type {
  BoardAnalysis,
  BoardFile,
  BoardList,
  Deleted,
  Editing,
  Preview,
  Rejection,
  Saved,
} from '../../app/model.js';
import { controlId } from '../controls.js';
import type { Button, Field, Form, Message, Upload } from '../message.js';
import { pageNumber, pager } from '../pager.js';
import { heatLabels, lengthsLabels } from '../picture-labels.js';
import { grid } from '../play/grid.js';
import { rulesName } from '../play/rules.js';
import { previewPicture } from '../play/task-picture.js';
import { count, lines, literal, someLines, title } from '../text.js';
import { analysisInWords } from './analysis.js';
import { columnList, columnsLine } from './columns.js';
import { unplayableWarning } from './defaults.js';
import { fileNameOf, sheetRows } from './files.js';
import { problemInWords, remarkInWords } from './findings.js';
import { tasksInWords } from './tasks.js';

// What a moderator sees while designing boards.

const ROOM_FOR_JUMPS = 15;

const bullets = (plain: readonly string[]) => plain.map((line) => `- ${literal(line, 400)}`);

export function analysisMessage(analysed: BoardAnalysis): Message {
  const { course, analysis, theme } = analysed;
  const { board } = course;
  const tasks = Object.keys(analysed.tasks).length;
  const text = (drawn?: string) =>
    lines(
      `### ${title(board.name)}`,
      `${board.size} squares${tasks > 0 ? `, ${count(tasks, 'task')}` : ''}, under ${rulesName(course.rules)}:`,
      ...(tasks > 0 ? tasksInWords(analysed) : analysisInWords(analysis)).map((line) => `- ${line}`),
      drawn,
    );
  const picture = previewPicture(board, theme, analysed.tasks);
  if (tasks > 0) return { text: text(), pictures: [picture], private: true };
  const busiest = analysis.landings.indexOf(Math.max(...analysis.landings.slice(1, -1)), 1);
  return {
    text: text(),
    textAlone: () => text(grid(board)),
    pictures: [
      picture,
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

const titles = (names: readonly string[]) => names.map(title).join(' and ');

export function draftMessage(draft: Preview | Rejection): Message {
  if ('problems' in draft) return rejectionMessage(draft);
  const { draftId, remarks, replaces, newer, full, editable, columns, course, tasks, laidOver } = draft;
  const closing = lines(
    `### ${title(course.board.name)}`,
    columns && columnsLine(columns),
    remarks.length > 0 && someLines(bullets(remarks.map(remarkInWords)), 700),
    `**Not saved yet.**${replaces.length > 0 ? ` Saving replaces ${titles(replaces)}, which you get back as a file.` : ''}`,
    newer.length > 0 &&
      `⚠️ **A newer version of ${titles(newer)} was saved while you were editing.** This one lacks its changes. \`/snl-mod board export\` gets the saved one.`,
    full &&
      '⚠️ This server has 100 boards, which is the limit. Make room with `/snl-mod board delete` before you save, or give this one the name of a board to replace.',
  );
  const buttons = [saveButton(draft), ...editButton(draftId, editable)];
  const hasJumps = course.board.squares.some(({ kind }) => kind === 'ladder' || kind === 'snake');
  if (Object.keys(tasks).length > 0 && course.board.size >= ROOM_FOR_JUMPS && (laidOver || !hasJumps))
    buttons.push({
      id: controlId('draft-jumps', draftId),
      label: laidOver ? 'Lay them anew' : 'Add ladders and snakes',
    });
  return { ...analysisMessage(draft), closing, rows: [...sheetRows(draft), ...columnList(draftId, columns), buttons] };
}

function saveButton({ draftId, replaces, newer }: Preview): Button {
  const id = controlId('draft-save', draftId);
  if (newer.length > 0) return { id, label: 'Replace the newer version', tone: 'danger' };
  return replaces.length > 0
    ? { id, label: 'Save and replace', tone: 'danger' }
    : { id, label: 'Save', tone: 'success' };
}

function rejectionMessage({ draftId, problems, playableUnder, editable, columns, sheets }: Rejection): Message {
  const listed = bullets(problems.slice(0, 100).map(problemInWords));
  const all = listed.join('\n').length < 1600;
  const buttons = editButton(draftId, editable);
  if (playableUnder)
    buttons.push({ id: controlId('draft-rules', draftId), label: `Preview under ${playableUnder} rules` });
  return {
    text: lines(
      `**That board has ${count(problems.length, 'fault')}.**`,
      someLines(listed, 1600, () => 'The file below lists them all.'),
      columns && `${columnsLine(columns)} If that is wrong, change it below.`,
      editable ? 'Nothing is lost: **Edit** brings your text back.' : 'Mend the file, and import it again.',
      playableUnder && `As it is, it can be played under ${playableUnder} rules.`,
    ),
    rows: [
      ...sheetRows({ draftId, sheets }),
      ...columnList(draftId, columns),
      ...(buttons.length > 0 ? [buttons] : []),
    ],
    files: all ? [] : [{ name: 'faults.txt', data: problems.map(problemInWords).join('\n') }],
    private: true,
  };
}

export function boardForm({ draftId, text, name }: Editing): Form {
  const fields: Field[] = [
    {
      id: 'board',
      label: 'The board, a line for each thing',
      hint: 'size 60 · ladder 4 14 · snake 17 7 · teleport 20 55 · spring 12 · freeze 33 1 · stop 41 · note 5 Hi',
      value: text || 'name: My board\n',
      long: true,
      max: 4000,
    },
  ];
  if (name !== undefined)
    fields.push({
      id: 'name',
      label: 'Name',
      hint: 'Leave it empty for the name in the file.',
      value: name,
      optional: true,
      max: 40,
    });
  return { id: controlId('draft-text', draftId), title: 'Design a board', fields };
}

export function savedMessage({ name, replaced, hasTasks, isDefault, unplayable }: Saved): Message {
  const use = isDefault
    ? "It is this server's default board."
    : 'Anyone here can pick it with `/snl new`, and `/snl-mod settings` can make it the default.';
  return {
    text: lines(
      `**${title(name)}** is saved.${hasTasks && !isDefault ? '' : ` ${use}`}`,
      hasTasks &&
        'To set up a race on it, go to the channel where it is to be played and use `/snl-mod event race`. You get a preview first.',
      replaced.length > 0 &&
        `It replaced ${titles(replaced.map((file) => file.name))}. To undo that, import what is attached.`,
      unplayable && unplayableWarning(unplayable),
    ),
    files: replaced.map(uploadOf),
    private: true,
  };
}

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

const uploadOf = ({ name, format, text }: BoardFile): Upload => ({
  name: fileNameOf(name, format === 'text' ? 'txt' : format),
  data: text,
});

export const exportMessage = (file: BoardFile): Message => ({
  text: `Here is **${title(file.name)}**. \`/snl-mod board import\` reads it back.`,
  files: [uploadOf(file)],
  private: true,
});

export const deletedMessage = ({ file, newDefault }: Deleted): Message => ({
  text: lines(
    `**${title(file.name)}** is deleted. Its games are untouched. To bring it back, import this file.`,
    newDefault &&
      `It was the default board, which is now **${title(newDefault)}**. \`/snl-mod settings\` can change that.`,
  ),
  files: [uploadOf(file)],
  private: true,
});
