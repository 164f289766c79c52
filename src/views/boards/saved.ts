import type { BoardFile, BoardList, Deleted, Saved } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message, Suggestion, Upload } from '../message.js';
import { raceButton } from '../modes/race/set-up.js';
import { pageNumber, pager } from '../pager.js';
import { sideBySide } from '../sentences.js';
import { lines } from '../text.js';
import { boardName, boardTitle, boardTitles } from '../titles.js';
import { unplayableWarning } from './defaults.js';
import { fileNameOf } from './files.js';

export function savedMessage({ name, replaced, hasTasks, isDefault, unplayable }: Saved): Message {
  return {
    text: lines(
      sideBySide(
        say('board-saved', { board: boardTitle(name) }),
        isDefault ? say('board-saved-default') : !hasTasks && say('board-saved-use'),
      ),
      hasTasks && say('board-saved-race'),
      replaced.length > 0 && say('board-replaced', { boards: boardTitles(replaced.map((file) => file.name)) }),
      unplayable && unplayableWarning(unplayable),
    ),
    files: replaced.map(uploadOf),
    rows: hasTasks ? [[raceButton(name)]] : [],
    private: true,
  };
}

export function listMessage(list: BoardList): Message {
  const rows = list.items.map(({ name, size, builtIn }) =>
    sideBySide(
      `- ${say(builtIn ? 'board-list-built-in' : 'board-list-saved', { board: boardTitle(name), size })}`,
      name === list.usual && say('board-list-default'),
    ),
  );
  return {
    text: lines(`**${say('board-list-heading')}**${pageNumber(list)}`, ...rows, `-# ${say('board-list-more')}`),
    rows: pager(list, (page, slot) => makeControlId('boards-page', page, slot)),
    private: true,
  };
}

export const exportMessage = (file: BoardFile): Message => ({
  text: say('board-exported', { board: boardTitle(file.name) }),
  files: [uploadOf(file)],
  private: true,
});

export const deletedMessage = ({ file, newDefault }: Deleted): Message => ({
  text: lines(
    say('board-deleted', { board: boardTitle(file.name) }),
    newDefault && say('board-deleted-default', { board: boardTitle(newDefault) }),
  ),
  files: [uploadOf(file)],
  private: true,
});

export const boardSuggestions = (names: readonly string[]): Suggestion[] =>
  names.map((value) => ({ name: boardName(value), value }));

const uploadOf = ({ name, format, text }: BoardFile): Upload => ({
  name: fileNameOf(name, format === 'text' ? 'txt' : format),
  data: text,
});
