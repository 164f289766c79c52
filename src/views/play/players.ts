import type { GameView, Holder, Player } from '../../app/model.js';
import type { Course } from '../../engine/move.js';
import { countStepsLeft } from '../../engine/paths.js';
import { say } from '../language.js';
import { escapeText, formatName, translateName } from '../text.js';
import { SHARED } from './grid.js';
import { formatHand } from './items.js';
import type { Voice } from './narration.js';
import { getToken, getTokenNumber } from './tokens.js';

// How players are named, and which emoji marks each.

/** Returns the emoji for a token number, or undefined in a game without tokens. */
export type Tokens = (number: number) => string | undefined;

export const getTokenEmoji = (number: number): string => getToken(number).emoji;

/** For an event with more players than there are tokens. */
export const getNoToken: Tokens = () => undefined;

/** Whether the game has the `text` style for screen readers, with no grid, arrows or emoji. */
export const isSpoken = ({ options }: GameView): boolean => options.style === 'text';

export const chooseTokens = (game: GameView, tokens: Tokens = getTokenEmoji): Tokens =>
  isSpoken(game) ? getNoToken : tokens;

/** A holder's name, not yet escaped. A computer player's is stored in English, and ends in its number. */
export function getHolderName({ kind, name, strong }: Pick<Holder, 'kind' | 'name' | 'strong'>): string {
  const number = kind === 'computer' && name.match(/\d+$/)?.[0];
  return number ? say(strong ? 'play-strong-bot' : 'play-bot', { number }) : translateName(name);
}

export const formatBoldName = (holder: Holder): string => `**${formatName(getHolderName(holder))}**`;

/**
 * Both a mention and the name: a mention that does not ping may show as a bare id, and a name alone could be anyone's.
 */
export const mentionByName = (userId: string, name?: string | null): string =>
  name ? `<@${userId}> (${formatName(name)})` : `<@${userId}>`;

/** It pings only if the message's `pings` include the user. */
export const mention = (holder: Holder): string =>
  holder.userId ? mentionByName(holder.userId, holder.name) : formatBoldName(holder);

export const withToken = (token: string | undefined, text: string): string => (token ? `${token} ${text}` : text);

export const formatPlayer = (player: Pick<Player, 'seat' | 'holder'>, tokens: Tokens = getTokenEmoji): string =>
  withToken(tokens(getTokenNumber(player)), formatBoldName(player.holder));

export function formatPlace({ board }: Course, player: Player, place: number, tokens: Tokens = getTokenEmoji): string {
  const { status, position, departure, points } = player;
  const name = formatPlayer(player, tokens);
  const where = status !== 'playing' ? status : position === 0 ? 'start' : 'on';
  const values = { name, square: String(position) };
  const line = `**${place}.** ${say(`play-place-${where === 'left' ? (departure ?? 'out') : where}`, values)}`;
  const left = board.paths && status === 'playing' && countStepsLeft(board, position);
  return [
    line,
    left && say('play-place-steps', { steps: left }),
    points !== undefined && say('race-points', { points }),
    formatHand(player, true),
  ]
    .filter(Boolean)
    .join(', ');
}

export function makeVoice(game: GameView, holders: ReadonlyMap<number, Holder>, tokens: Tokens = getTokenEmoji): Voice {
  const { setup } = game;
  const { notes } = setup.board;
  return {
    setup,
    rich: true,
    spoken: isSpoken(game),
    quote: (text) => escapeText(text, 100),
    name(seat) {
      const holder = holders.get(seat);
      // A seat that was vacated in the lobby has no holder.
      return holder ? formatPlayer({ seat, holder }, chooseTokens(game, tokens)) : say('someone');
    },
    note: (square) => notes?.[square] && `\n> ${escapeText(notes[square], 100)}`,
  };
}

/** The emoji for each square that has a player on it. */
export function makeTokenMarks(players: readonly Player[]): Map<number, string> {
  const marks = new Map<number, string>();
  for (const { seat, holder, position, status } of players)
    if (status !== 'left' && position > 0)
      marks.set(position, marks.has(position) ? SHARED : getTokenEmoji(getTokenNumber({ seat, holder })));
  return marks;
}
