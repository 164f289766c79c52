import type { LogPage } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import { MAX_MESSAGE_LENGTH, type Message } from '../message.js';
import { modeViewOf } from '../modes/index.js';
import { pageNumber, pager } from '../pager.js';
import { lines, literal, title } from '../text.js';
import { tell, type Voice } from './narration.js';
import { voiceOf } from './players.js';

export function logMessage(page: LogPage): Message {
  const { game, items, holders } = page;
  const fullVoice = voiceOf(game, holders, modeViewOf(game).tokenOf);
  const heading = `**${say('log-heading', { game: title(modeViewOf(game).titleOf(game)) })}**${pageNumber(page)}`;
  const told = (voice: Voice) =>
    items.flatMap((entry) => tell(entry.event, voice, entry) ?? []).join('\n') || say('log-empty');
  // A page leaves out the squares' notes, and then shortens reasons, before it leaves out a move.
  const bare: Voice = { ...fullVoice, note: () => undefined };
  const texts = [fullVoice, bare, { ...bare, quote: (text: string) => literal(text, 30) }].map((voice) =>
    lines(heading, told(voice)),
  );
  return {
    text: texts.find(({ length }) => length <= MAX_MESSAGE_LENGTH) ?? (texts.at(-1) as string),
    rows: pager(page, (number, slot) => makeControlId('log-page', game.id, number, slot)),
    private: true,
  };
}
