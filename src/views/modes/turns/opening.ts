import type { Refusal, Snapshot } from '../../../app/model.js';
import { controlId } from '../../controls.js';
import type { Button, Message } from '../../message.js';
import { boldName } from '../../play/players.js';
import { clip, title } from '../../text.js';
import type { Question } from '../../wording.js';
import { choiceCode } from './choice-code.js';

export const threadName = ({ board, host }: { board: string; host: string }): string =>
  `🎲 ${clip(board, 40)} with ${clip(host, 32)}`;

export function threadMessage({ game, players: [host] }: Snapshot): Message {
  const who = host ? boldName(host.holder) : 'Someone';
  return { text: `🎲 ${who} opened a game of ${title(game.setup.board.name)} in <#${game.channelId}>. Join it there.` };
}

export function gameInTheWay({
  choice,
  abandonedId,
  canOpenThread,
}: Refusal & { refused: 'game-in-the-way' }): Question {
  const code = choiceCode(choice);
  const thread: Button[] = canOpenThread ? [{ id: controlId('new-thread', code), label: 'Open a thread' }] : [];
  if (abandonedId === undefined)
    return {
      text: 'This channel already has a game. `/snl board` shows it, and its host or a moderator can end it with `/snl stop`. Yours can have a thread of its own.',
      rows: [thread],
    };
  return {
    text: canOpenThread
      ? 'This channel has a game, but nobody has played it for 15 minutes. You can end it for good and open yours, or open yours in a thread.'
      : 'This channel has a game, but nobody has played it for 15 minutes. You can end it for good and open yours.',
    rows: [[{ id: controlId('new-instead', abandonedId, code), label: 'End it', tone: 'danger' }, ...thread]],
  };
}
