import type { LogPage } from '../../app/model.js';
import { formatPageNumber, makeControlId, makePager } from '../controls.js';
import { say } from '../language.js';
import { MAX_MESSAGE_LENGTH, type Message } from '../message.js';
import { getModeView } from '../modes.js';
import { escapeText, formatTitle, joinLines } from '../text.js';
import { tellEvent, type Voice } from './narration.js';
import { makeVoice } from './players.js';

export function renderLog(page: LogPage): Message {
  const { game, items, holders } = page;
  const fullVoice = makeVoice(game, holders, getModeView(game).getToken);
  const heading = `**${say('log-heading', { game: formatTitle(getModeView(game).getTitle(game)) })}**${formatPageNumber(page)}`;
  const tellPage = (voice: Voice) =>
    items.flatMap((entry) => tellEvent(entry.event, voice, entry) ?? []).join('\n') || say('log-empty');
  // To fit, a page first drops the squares' notes and then shortens reasons, but never leaves out a move.
  const bare: Voice = { ...fullVoice, note: () => undefined };
  const texts = [fullVoice, bare, { ...bare, quote: (text: string) => escapeText(text, 30) }].map((voice) =>
    joinLines(heading, tellPage(voice)),
  );
  return {
    text: texts.find(({ length }) => length <= MAX_MESSAGE_LENGTH) ?? (texts.at(-1) as string),
    rows: makePager(page, (number, slot) => makeControlId('log-page', game.id, number, slot)),
    private: true,
  };
}
