import type { Snapshot } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { gameMessage } from './game.js';
import { keyButton } from './key.js';

/** A game in the text style, for one member. It is a copy that nothing keeps true, so no button on it plays. */
export function asTextMessage(snapshot: Snapshot): Message {
  const { game } = snapshot;
  const { text } = gameMessage({ ...snapshot, game: { ...game, options: { ...game.options, style: 'text' } } });
  return {
    text,
    rows: [[{ id: makeControlId('as-text', game.id), label: say('button-play-refresh') }, keyButton(game)]],
    private: true,
  };
}
