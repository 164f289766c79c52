import type { FormerBoard, GameView, TurnsSnapshot } from '../../app/model.js';
import { hasChoices } from '../../engine/choice.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button, Message } from '../message.js';
import { formatDuration, formatTimestamp } from '../numbers.js';
import { tellEvent } from '../play/narration.js';
import { chooseTokens, formatPlayer, makeVoice, mention } from '../play/players.js';
import { describeRules, formatSealLine, getRulesName } from '../play/rules.js';
import { joinLines } from '../text.js';
import { formatBoardTitle } from '../titles.js';
import { makeLobbyLists } from './lobby-lists.js';
import { makeTokenButton } from './tokens.js';

const describeGame = ({ setup, options }: GameView): string[] => [
  `### ${options.style === 'text' ? '' : '🎲 '}${say('lobby-heading', { board: formatBoardTitle(setup.board.name) })}`,
  say('lobby-aim', { square: String(setup.board.size), rules: getRulesName(setup.rules) }),
  ...describeRules(setup),
  ...(options.clock > 0 ? [`- ${say('lobby-clock', { length: formatDuration(options.clock) })}`] : []),
];

export const makeJoinButton = (gameId: string): Button => ({
  id: makeControlId('join', gameId),
  label: say('button-lobby-join'),
  tone: 'success',
});

export const makePlayBotButton = (gameId: string): Button => ({
  id: makeControlId('bot-now', gameId),
  label: say('button-lobby-play-bot'),
  tone: 'primary',
});

export function renderLobby(snapshot: TurnsSnapshot): Message {
  const { game, players, recent, awaited = [], invited = [], called } = snapshot;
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
      invited.length > 0 && say('lobby-invited', { players: invited.map((userId) => `<@${userId}>`).join(', ') }),
      say('lobby-how'),
      dueAt !== null && `-# ${say('lobby-closes', { when: formatTimestamp(dueAt) })}`,
      formatSealLine(snapshot),
    ),
    rows: [
      [
        makeJoinButton(id),
        { id: makeControlId('start', id), label: say('button-lobby-start'), tone: 'primary' },
        { id: makeControlId('bot', id), label: say('button-lobby-add-bot') },
        { id: makeControlId('leave', id), label: say('button-lobby-leave') },
      ],
      [
        ...(players.length === 1 ? [makePlayBotButton(id)] : []),
        makeTokenButton(),
        ...(hasChoices(game.setup)
          ? [{ id: makeControlId('bot-strong', id), label: say('button-lobby-add-strong-bot') }]
          : []),
        ...(players.some(({ computer }) => computer)
          ? [{ id: makeControlId('bot-remove', id), label: say('button-lobby-remove-bot') }]
          : []),
      ],
      ...makeLobbyLists(snapshot),
    ],
  };
}

/** What replaces an old board. A lobby keeps its rules and seal, and a board its last line of the log and who left. */
export function renderFormerBoard(former: FormerBoard): Message {
  const { game, excerpt, wasLobby } = former;
  if (wasLobby) return { text: joinLines(...describeGame(game), formatSealLine(former)) };
  const voice = { ...makeVoice(game, excerpt.holders), note: () => undefined };
  const told = excerpt.entries.flatMap((entry) => {
    const line = tellEvent(entry.event, voice, entry);
    return line ? { line, isDeparture: entry.event.type === 'left' } : [];
  });
  const kept = told.filter((one) => one.isDeparture || one === told.at(-1)).map(({ line }) => `-# ${line}`);
  return { text: kept.join('\n') || `-# ${say('turn-board-moved')}` };
}

export const renderCallSetting = (gameId: string, wanted: boolean): Message => ({
  text: say(wanted ? 'lobby-call-on' : 'lobby-call-off'),
  rows: wanted ? [[{ id: makeControlId('call-me', gameId, 0), label: say('button-cancel') }]] : [],
  private: true,
});
