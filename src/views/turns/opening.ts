import type { GameChoice, Refusal, Snapshot } from '../../app/model.js';
import { DIE_NAMES, SIDES } from '../../engine/die.js';
import { PRESET_NAMES, RULE_OPTIONS } from '../../engine/rules.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button, Message, Question } from '../message.js';
import { formatBoldName } from '../play/players.js';
import { clip } from '../text.js';
import { formatBoardTitle, getBoardName } from '../titles.js';

// Replies about opening a game: in a thread, or where the channel has one already.

export const makeThreadName = ({ board, host }: { board: string; host: string }): string =>
  `🎲 ${say('lobby-thread-name', { board: clip(getBoardName(board), 40), host: clip(host, 32) })}`;

/** For when AutoMod blocks the usual name. */
export const makePlainThreadName = (): string => `🎲 ${say('command-snl')}`;

export function renderThreadLink({ game, players: [host] }: Snapshot): Message {
  const name = host ? formatBoldName(host.holder) : say('someone');
  const board = formatBoardTitle(game.setup.board.name);
  return { text: `🎲 ${say('lobby-thread-opened', { name, board, channel: `<#${game.channelId}>` })}` };
}

export function askAboutOpenGame({
  choice,
  abandonedId,
  canOpenThread,
}: Refusal & { refused: 'game-in-the-way' }): Question {
  const code = encodeChoice(choice);
  // Long weights beside a long board name do not fit a button's id.
  if (makeControlId('new-instead', abandonedId ?? '', code).length > 100) return { text: say('lobby-channel-taken') };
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

const LISTS = {
  rules: PRESET_NAMES,
  overshoot: RULE_OPTIONS.overshoot,
  six: RULE_OPTIONS.six,
  jumps: RULE_OPTIONS.jumps,
  dice: DIE_NAMES,
  style: ['emoji', 'picture', 'text'],
  theme: ['light', 'dark'],
  enter: RULE_OPTIONS.enter,
  throw: RULE_OPTIONS.throw,
  bump: RULE_OPTIONS.bump,
  sides: Array.from({ length: SIDES.most }, (_, index) => index + 1),
} satisfies { [Name in keyof GameChoice]: readonly unknown[] };

const ENTRIES = Object.entries(LISTS) as [keyof GameChoice, readonly unknown[]][];

/** Stands in for a colon, which separates an id's parts. A board's name has no line break. */
const COLON = '\n';

export function encodeChoice(choice: GameChoice): string {
  const digits = ENTRIES.map(([name, values]) => (values.indexOf(choice[name]) + 1).toString(36)).join('');
  const ownDice = DIE_NAMES.some((name) => name === choice.dice) ? '' : (choice.dice ?? '');
  return [digits + ownDice.replaceAll(':', COLON), choice.clock ?? '', choice.board?.replaceAll(':', COLON) ?? ''].join(
    ',',
  );
}

export function decodeChoice(code: string): GameChoice {
  const [digits = '', clock, ...board] = code.split(',');
  const listed = ENTRIES.map(([name, values], index) => [name, values[Number.parseInt(digits[index] ?? '0', 36) - 1]]);
  const all = [
    ...listed,
    ['dice', digits.slice(ENTRIES.length).replaceAll(COLON, ':')],
    ['clock', clock],
    ['board', board.join(',').replaceAll(COLON, ':')],
  ];
  return Object.fromEntries(all.filter(([, value]) => value));
}
