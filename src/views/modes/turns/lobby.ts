import type { GameView, TurnsSnapshot } from '../../../app/model.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Message } from '../../message.js';
import { duration, timestamp } from '../../numbers.js';
import { tell } from '../../play/narration.js';
import { mention, playerName, tokensIn, voiceOf } from '../../play/players.js';
import { PRESET_CHOICES, presetList, rulesInWords, rulesName } from '../../play/rules.js';
import { sealLine } from '../../play/seal.js';
import { lines } from '../../text.js';
import { boardTitle } from '../../titles.js';
import { tokenButton } from './tokens.js';

export const rulesOfGame = ({ setup, options }: GameView): string[] => [
  `### ${options.style === 'text' ? '' : '🎲 '}${say('lobby-heading', { board: boardTitle(setup.board.name) })}`,
  say('lobby-aim', { square: String(setup.board.size), rules: rulesName(setup.rules) }),
  ...rulesInWords(setup),
  ...(options.clock > 0 ? [`- ${say('lobby-clock', { length: duration(options.clock) })}`] : []),
];

export function lobbyMessage(snapshot: TurnsSnapshot): Message {
  const { game, players, recent, awaited = [], called } = snapshot;
  const { id, options, hostId, canPost, dueAt } = game;
  const voice = voiceOf(game, recent.holders);
  const news = recent.entries.flatMap((entry) => tell(entry.event, voice, entry) ?? []).slice(-2);
  const seated = players.map((player) => {
    const name = playerName(player, tokensIn(game));
    return player.holder.userId === hostId ? say('lobby-host', { name }) : name;
  });
  return {
    pings: called,
    text: lines(
      ...rulesOfGame(game),
      options.clock > 0 && !canPost && `-# ${say('lobby-cannot-post')}`,
      '',
      ...seated,
      '',
      ...news,
      awaited.length > 0 && say('lobby-rematch', { players: awaited.map(mention).join(', ') }),
      say('lobby-how'),
      dueAt !== null && `-# ${say('lobby-closes', { when: timestamp(dueAt) })}`,
      sealLine(snapshot),
    ),
    rows: [
      [
        { id: makeControlId('join', id), label: say('button-lobby-join'), tone: 'success' },
        { id: makeControlId('start', id), label: say('button-lobby-start'), tone: 'primary' },
        { id: makeControlId('bot', id), label: say('button-lobby-add-bot') },
        { id: makeControlId('leave', id), label: say('button-lobby-leave') },
      ],
      [
        tokenButton(),
        ...(game.setup.rules.throw === 'pick'
          ? [{ id: makeControlId('bot-strong', id), label: say('button-lobby-add-strong-bot') }]
          : []),
        ...(players.some(({ computer }) => computer)
          ? [{ id: makeControlId('bot-remove', id), label: say('button-lobby-remove-bot') }]
          : []),
      ],
      { id: makeControlId('preset', id), placeholder: say('lobby-change-rules'), choices: presetList(PRESET_CHOICES) },
    ],
  };
}
