import type { PageLink, WatchRefusal } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { joinWords, say } from '../language.js';
import type { Button, Message, Wording } from '../message.js';

// The way from a game's messages to its web page.

const [MAX_BUTTONS, MAX_ROWS] = [5, 5];

/** Adds Watch to the last row of buttons, or below it if that is full. */
export function withWatchButton(message: Message): Message {
  const { watchable, rows = [] } = message;
  if (watchable === undefined) return message;
  const button = { id: makeControlId('watch', watchable), label: say('button-play-watch') };
  const last = rows.findLastIndex((row) => !('id' in row) && row.length < MAX_BUTTONS);
  if (last >= 0 && (last === rows.length - 1 || rows.length === MAX_ROWS))
    return { ...message, rows: rows.with(last, [...(rows[last] as readonly Button[]), button]) };
  return rows.length < MAX_ROWS ? { ...message, rows: [...rows, [button]] } : message;
}

export const renderPageLink = ({ gameId, url, tag, isReplaced }: PageLink): Message => ({
  text: `<${url}>\n${joinWords(isReplaced && say('watch-link-replaced'), say('watch-link'))}`,
  rows: tag
    ? [[{ id: makeControlId('watch-replace', gameId, tag), label: say('button-play-watch-replace'), tone: 'danger' }]]
    : [],
  private: true,
});

export const WATCH_REFUSALS: Wording<WatchRefusal> = {
  'pages-off': 'watch-turned-off',
  'pages-unserved': 'watch-unserved',
};
