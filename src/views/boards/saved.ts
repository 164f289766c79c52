import type { BoardFile, BoardList, Deleted, PackedBoard, Saved, Template } from '../../app/model.js';
import type { TemplateWords } from '../../boards/files/template.js';
import { formatPageNumber, makeControlId, makePager } from '../controls.js';
import { makeKindsMenu, makeRaceButton } from '../events/race/kinds.js';
import { joinWords, say } from '../language.js';
import type { Message, Suggestion, Upload } from '../message.js';
import { joinLines } from '../text.js';
import { formatBoardTitle, formatBoardTitles, getBoardName } from '../titles.js';
import { makeEditorButton } from './editor.js';
import { warnOfUnplayable } from './refusals.js';

// Replies about saved boards: saving, listing, exporting and deleting them, and the template.

export function renderSavedBoard({ name, replaced, hasTasks, hasTaskPictures, isDefault, unplayable }: Saved): Message {
  return {
    text: joinLines(
      joinWords(
        say('board-saved', { board: formatBoardTitle(name) }),
        isDefault ? say('board-saved-default') : !hasTasks && say('board-saved-use'),
      ),
      hasTasks && say('board-saved-race'),
      hasTaskPictures && `-# ${say('board-saved-pictures')}`,
      replaced.length > 0 && say('board-replaced', { boards: formatBoardTitles(replaced.map((file) => file.name)) }),
      unplayable && warnOfUnplayable(unplayable),
    ),
    files: replaced.map(toUpload),
    rows: hasTasks ? [makeKindsMenu({ board: name }), [makeRaceButton(name)]] : [],
    private: true,
  };
}

export function renderBoardList(list: BoardList): Message {
  const rows = list.items.map(({ name, size, builtIn }) =>
    joinWords(
      `- ${say(builtIn ? 'board-list-built-in' : 'board-list-saved', { board: formatBoardTitle(name), size })}`,
      name === list.usual && say('board-list-default'),
    ),
  );
  return {
    text: joinLines(
      `**${say('board-list-heading')}**${formatPageNumber(list)}`,
      ...rows,
      `-# ${say('board-list-more')}`,
    ),
    rows: [
      ...makePager(list, (page, slot) => makeControlId('boards-page', page, slot)),
      ...(list.hasEditor ? [[makeEditorButton({ board: '' })]] : []),
    ],
    private: true,
  };
}

export const renderBoardExport = (file: BoardFile): Message => ({
  text: say('board-exported', { board: formatBoardTitle(file.name) }),
  files: [toUpload(file)],
  private: true,
});

export const renderDeletedBoard = ({ file, newDefault }: Deleted): Message => ({
  text: joinLines(
    say('board-deleted', { board: formatBoardTitle(file.name) }),
    newDefault && say('board-deleted-default', { board: formatBoardTitle(newDefault) }),
  ),
  files: [toUpload(file)],
  private: true,
});

export const renderBoardSuggestions = (names: readonly string[]): Suggestion[] =>
  names.map((value) => ({ name: getBoardName(value), value }));

const toUpload = ({ name, format, text }: BoardFile): Upload => ({
  name: makeFileName(name, format === 'text' ? 'txt' : format),
  data: text,
});

const makeFileName = (board: string, ending: string): string =>
  `${
    board
      .normalize('NFC')
      .replace(/(?:[^\p{L}\p{M}\p{N}]|\ufe0f)+/gu, '-')
      .replace(/^-|-$/g, '') || 'board'
  }.${ending}`;

export const renderPackedExport = ({ name, format, data }: PackedBoard): Message => ({
  text: say(format === 'zip' ? 'board-exported-with-pictures' : 'board-exported', { board: formatBoardTitle(name) }),
  files: [{ name: makeFileName(name, format), data }],
  private: true,
});

export function getTemplateWords(): TemplateWords {
  const getExample = (name: keyof TemplateWords['examples']) => ({
    task: say(`template-${name}-task`),
    text: say(`template-${name}-text`),
  });
  return {
    headings: {
      square: say('template-heading-square'),
      task: say('template-heading-task'),
      description: say('template-heading-description'),
      picture: say('template-heading-picture'),
      count: say('template-heading-count'),
      to: say('template-heading-to'),
      stop: say('template-heading-stop'),
    },
    examples: {
      first: getExample('first'),
      counted: getExample('counted'),
      pictured: getExample('pictured'),
      stop: getExample('stop'),
      last: getExample('last'),
    },
    blankTask: say('template-blank-task'),
    yes: say('template-yes'),
  };
}

export const renderTemplate = ({ workbook, csv }: Template): Message => ({
  text: joinLines(
    say('template-here'),
    `- ${say('template-about-rows')}`,
    `- ${say('template-about-jumps', { to: say('template-heading-to'), stop: say('template-heading-stop') })}`,
    `- ${say('template-about-pictures', { picture: say('template-heading-picture') })}`,
  ),
  files: [
    { name: 'template.xlsx', data: workbook },
    { name: 'template.csv', data: csv },
  ],
  private: true,
});
