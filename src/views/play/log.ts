import type { LogPage } from '../../app/model.js';
import { controlId } from '../controls.js';
import { MESSAGE_ROOM, type Message } from '../message.js';
import { modeViewOf } from '../modes/index.js';
import { pageNumber, pager } from '../pager.js';
import { lines, title } from '../text.js';
import { tell, type Voice } from './narration.js';
import { voiceOf } from './players.js';

export function logMessage(page: LogPage): Message {
  const { game, items, holders } = page;
  const fullVoice = voiceOf(game, holders, modeViewOf(game).tokenOf);
  const heading = `**Log of ${title(game.setup.board.name)}**${pageNumber(page)}`;
  const told = (voice: Voice) =>
    items.flatMap(({ event, subjectId }) => tell(event, voice, subjectId) ?? []).join('\n') ||
    'Nothing has happened yet.';
  const full = lines(heading, told(fullVoice));
  return {
    // A page leaves out the squares' notes before it leaves out a move.
    text: full.length <= MESSAGE_ROOM ? full : lines(heading, told({ ...fullVoice, note: () => undefined })),
    rows: pager(page, (number, slot) => controlId('log-page', game.id, number, slot)),
    private: true,
  };
}
