import type { GameView, TurnsSnapshot } from '../../../app/model.js';
import { controlId } from '../../controls.js';
import type { Message } from '../../message.js';
import { tell } from '../../play/narration.js';
import { mention, playerName, tokensIn, voiceOf } from '../../play/players.js';
import { PRESET_CHOICES, presetList, rulesInWords, rulesName } from '../../play/rules.js';
import { sealLine } from '../../play/seal.js';
import { duration, lines, timestamp, title } from '../../text.js';
import { TOKEN_BUTTON } from './tokens.js';

export const rulesOfGame = ({ setup, options }: GameView): string[] => [
  `### ${options.style === 'text' ? '' : '🎲 '}Snakes and Ladders: ${title(setup.board.name)}`,
  `The first to square ${setup.board.size} wins, under ${rulesName(setup.rules)}:`,
  ...rulesInWords(setup),
  ...(options.clock > 0
    ? [`- You have ${duration(options.clock)} a turn, then the bot rolls for you. Three misses in a row put you out.`]
    : []),
];

export function lobbyMessage(snapshot: TurnsSnapshot): Message {
  const { game, players, recent, awaited = [], called } = snapshot;
  const { id, options, hostId, canPost, dueAt } = game;
  const voice = voiceOf(game, recent.holders);
  const news = recent.entries.flatMap((entry) => tell(entry.event, voice, entry) ?? []).slice(-2);
  const removeBot = { id: controlId('bot-remove', id), label: 'Remove bot' };
  const seated = snapshot.players.map(
    (player) => `${playerName(player, tokensIn(snapshot.game))}${player.holder.userId === hostId ? ' (host)' : ''}`,
  );
  return {
    pings: called,
    text: lines(
      ...rulesOfGame(game),
      options.clock > 0 &&
        !canPost &&
        '-# The bot cannot post here by itself, so it rolls for you only when another player next acts.',
      '',
      ...seated,
      '',
      ...news,
      awaited.length > 0 && `**Rematch!** Waiting for ${awaited.map(mention).join(', ')}.`,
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
      ],
      [
        TOKEN_BUTTON,
        ...(game.setup.rules.throw === 'pick' ? [{ id: controlId('bot-strong', id), label: 'Add strong bot' }] : []),
        ...(players.some(({ computer }) => computer) ? [removeBot] : []),
      ],
      { id: controlId('preset', id), placeholder: 'Change the rules', choices: presetList(PRESET_CHOICES) },
    ],
  };
}
