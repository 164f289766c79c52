import type { Refusal, Snapshot } from '../../../app/model.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Button, Message } from '../../message.js';
import { boldName } from '../../play/players.js';
import { clip } from '../../text.js';
import { boardName, boardTitle } from '../../titles.js';
import type { Question } from '../../wording.js';
import { choiceCode } from './choice-code.js';

export const threadName = ({ board, host }: { board: string; host: string }): string =>
  `🎲 ${say('lobby-thread-name', { board: clip(boardName(board), 40), host: clip(host, 32) })}`;

export function threadMessage({ game, players: [host] }: Snapshot): Message {
  const name = host ? boldName(host.holder) : say('someone');
  const board = boardTitle(game.setup.board.name);
  return { text: `🎲 ${say('lobby-thread-opened', { name, board, channel: `<#${game.channelId}>` })}` };
}

export function gameInTheWay({
  choice,
  abandonedId,
  canOpenThread,
}: Refusal & { refused: 'game-in-the-way' }): Question {
  const code = choiceCode(choice);
  const thread: Button[] = canOpenThread
    ? [{ id: makeControlId('new-thread', code), label: say('button-lobby-thread') }]
    : [];
  if (abandonedId === undefined)
    return {
      text: say('lobby-channel-taken'),
      rows: [thread],
    };
  return {
    text: say(canOpenThread ? 'lobby-channel-abandoned-or-thread' : 'lobby-channel-abandoned'),
    rows: [
      [
        { id: makeControlId('new-instead', abandonedId, code), label: say('button-lobby-end'), tone: 'danger' },
        ...thread,
      ],
    ],
  };
}
