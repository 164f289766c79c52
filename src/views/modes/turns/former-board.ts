import type { FormerBoard } from '../../../app/model.js';
import { say } from '../../language.js';

import type { Message } from '../../message.js';
import { tell } from '../../play/narration.js';
import { voiceOf } from '../../play/players.js';
import { sealLine } from '../../play/seal.js';
import { lines } from '../../text.js';
import { rulesOfGame } from './lobby.js';

/** A lobby keeps the rules and the seal, and a board its last line of the log. */
export function formerBoardMessage(former: FormerBoard): Message {
  const { game, excerpt, wasLobby } = former;
  if (wasLobby) return { text: lines(...rulesOfGame(game), sealLine(former)) };
  const voice = { ...voiceOf(game, excerpt.holders), note: () => undefined };
  const told = excerpt.entries.flatMap((entry) => tell(entry.event, voice, entry) ?? []);
  return { text: `-# ${told.at(-1) ?? say('turn-board-moved')}` };
}
