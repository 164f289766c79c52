import type { Snapshot } from '../../../app/model.js';
import { controlId } from '../../controls.js';
import type { Message } from '../../message.js';
import { isSpoken, playerName, tokensIn } from '../../play/players.js';
import { rulesInWords, rulesName } from '../../play/rules.js';
import { sealLine } from '../../play/seal.js';
import { duration, lines, timestamp, title } from '../../text.js';
import { TOKEN_BUTTON } from './tokens.js';

export function lobbyMessage(snapshot: Snapshot): Message {
  const { id, setup, options, hostId, canPost, dueAt } = snapshot.game;
  const seated = snapshot.players.map(
    (player) => `${playerName(player, tokensIn(snapshot.game))}${player.holder.userId === hostId ? ' (host)' : ''}`,
  );
  return {
    text: lines(
      `### ${isSpoken(snapshot.game) ? '' : '🎲 '}Snakes and Ladders: ${title(setup.board.name)}`,
      `The first to square ${setup.board.size} wins, under ${rulesName(setup.rules)}:`,
      ...rulesInWords(setup),
      options.clock > 0 && `- You have ${duration(options.clock)} a turn, then the bot rolls for you.`,
      options.clock > 0 &&
        !canPost &&
        '-# The bot cannot post here by itself, so it does that when another player next acts.',
      '',
      ...seated,
      '',
      'Press **Join** to play. The host presses **Start**.',
      dueAt !== null && `-# Closes ${timestamp(dueAt)} if nobody does.`,
      sealLine(snapshot),
    ),
    rows: [
      [
        { id: controlId('join', id), label: 'Join', tone: 'success' },
        { id: controlId('start', id), label: 'Start', tone: 'primary' },
        { id: controlId('bot', id), label: 'Add bot' },
        { id: controlId('leave', id), label: 'Leave' },
        TOKEN_BUTTON,
      ],
    ],
  };
}
