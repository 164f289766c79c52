import type { FormerBoard, GameView, TurnsSnapshot } from '../../app/model.js';
import { hasChoices } from '../../engine/choice.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { formatDuration, formatTimestamp } from '../numbers.js';
import { tellEvent } from '../play/narration.js';
import { chooseTokens, formatPlayer, makeVoice, mention } from '../play/players.js';
import { describeRules, formatSealLine, getRulesName, listPresetChoices, PRESET_CHOICES } from '../play/rules.js';
import { joinLines } from '../text.js';
import { formatBoardTitle } from '../titles.js';
import { makeTokenButton } from './tokens.js';

const describeGame = ({ setup, options }: GameView): string[] => [
  `### ${options.style === 'text' ? '' : '🎲 '}${say('lobby-heading', { board: formatBoardTitle(setup.board.name) })}`,
  say('lobby-aim', { square: String(setup.board.size), rules: getRulesName(setup.rules) }),
  ...describeRules(setup),
  ...(options.clock > 0 ? [`- ${say('lobby-clock', { length: formatDuration(options.clock) })}`] : []),
];

export function renderLobby(snapshot: TurnsSnapshot): Message {
  const { game, players, recent, awaited = [], called } = snapshot;
  const { id, options, hostId, canPost, dueAt } = game;
  const voice = makeVoice(game, recent.holders);
  const news = recent.entries.flatMap((entry) => tellEvent(entry.event, voice, entry) ?? []).slice(-2);
  const seated = players.map((player) => {
    const name = formatPlayer(player, chooseTokens(game));
    return player.holder.userId === hostId ? say('lobby-host', { name }) : name;
  });
  return {
    pings: called,
    text: joinLines(
      ...describeGame(game),
      options.clock > 0 && !canPost && `-# ${say('lobby-cannot-post')}`,
      '',
      ...seated,
      '',
      ...news,
      awaited.length > 0 && say('lobby-rematch', { players: awaited.map(mention).join(', ') }),
      say('lobby-how'),
      dueAt !== null && `-# ${say('lobby-closes', { when: formatTimestamp(dueAt) })}`,
      formatSealLine(snapshot),
    ),
    rows: [
      [
        { id: makeControlId('join', id), label: say('button-lobby-join'), tone: 'success' },
        { id: makeControlId('start', id), label: say('button-lobby-start'), tone: 'primary' },
        { id: makeControlId('bot', id), label: say('button-lobby-add-bot') },
        { id: makeControlId('leave', id), label: say('button-lobby-leave') },
      ],
      [
        makeTokenButton(),
        ...(hasChoices(game.setup)
          ? [{ id: makeControlId('bot-strong', id), label: say('button-lobby-add-strong-bot') }]
          : []),
        ...(players.some(({ computer }) => computer)
          ? [{ id: makeControlId('bot-remove', id), label: say('button-lobby-remove-bot') }]
          : []),
      ],
      {
        id: makeControlId('preset', id),
        placeholder: say('lobby-change-rules'),
        choices: listPresetChoices(PRESET_CHOICES),
      },
    ],
  };
}

/** What replaces an old board. A lobby keeps its rules and seal, and a board its last line of the log. */
export function renderFormerBoard(former: FormerBoard): Message {
  const { game, excerpt, wasLobby } = former;
  if (wasLobby) return { text: joinLines(...describeGame(game), formatSealLine(former)) };
  const voice = { ...makeVoice(game, excerpt.holders), note: () => undefined };
  const told = excerpt.entries.flatMap((entry) => tellEvent(entry.event, voice, entry) ?? []);
  return { text: `-# ${told.at(-1) ?? say('turn-board-moved')}` };
}
