import type { GameView, Holder, Player } from '../../app/model.js';
import { say } from '../language.js';
import { literal, personName, shownName } from '../text.js';
import { SHARED } from './grid.js';
import type { Voice } from './narration.js';
import { tokenAt, tokenNumber } from './tokens.js';

/** The token of that number, where a game has them. */
export type Tokens = (number: number) => string | undefined;

export const tokenOf = (number: number): string => tokenAt(number).emoji;

/** For a field of more players than there are tokens. */
export const noTokens: Tokens = () => undefined;

/** Whether a game is shown for reading aloud: in words, with no grid, arrows or emoji. */
export const isSpoken = ({ options }: GameView): boolean => options.style === 'text';

export const tokensIn = (game: GameView, tokens: Tokens = tokenOf): Tokens => (isSpoken(game) ? noTokens : tokens);

/** Not yet made safe for markdown. A computer's name is stored in English, and ends in its number. */
export function holderName({ kind, name, strong }: Holder): string {
  const number = kind === 'computer' && name.match(/\d+$/)?.[0];
  return number ? say(strong ? 'play-strong-bot' : 'play-bot', { number }) : shownName(name);
}

export const boldName = (holder: Holder): string => `**${personName(holderName(holder))}**`;

/** A mention that does not ping may show as a bare id, and a name alone can be anyone's. */
export const mentionByName = (userId: string, name?: string | null): string =>
  name ? `<@${userId}> (${personName(name)})` : `<@${userId}>`;

/** Notifies nobody unless the message's `pings` say so. */
export const mention = (holder: Holder): string =>
  holder.userId ? mentionByName(holder.userId, holder.name) : boldName(holder);

export const withToken = (token: string | undefined, text: string): string => (token ? `${token} ${text}` : text);

export const playerName = (player: Pick<Player, 'seat' | 'holder'>, tokens: Tokens = tokenOf): string =>
  withToken(tokens(tokenNumber(player)), boldName(player.holder));

export function placeLine(player: Player, place: number, tokens: Tokens = tokenOf): string {
  const { status, position, departure } = player;
  const name = playerName(player, tokens);
  const where = status !== 'playing' ? status : position === 0 ? 'start' : 'on';
  const values = { name, square: String(position) };
  return `**${place}.** ${say(`play-place-${where === 'left' ? (departure ?? 'out') : where}`, values)}`;
}

export function voiceOf(game: GameView, holders: ReadonlyMap<number, Holder>, tokens: Tokens = tokenOf): Voice {
  const { setup } = game;
  const { notes } = setup.board;
  return {
    setup,
    rich: true,
    spoken: isSpoken(game),
    quote: (text) => literal(text, 100),
    name(seat) {
      const holder = holders.get(seat);
      // A seat that was given up in the lobby has no holder any more.
      return holder ? playerName({ seat, holder }, tokensIn(game, tokens)) : say('someone');
    },
    note: (square) => notes?.[square] && `\n> ${literal(notes[square], 100)}`,
  };
}

/** What to show on each square that has a token on it. */
export function tokenMarks(players: readonly Player[]): Map<number, string> {
  const marks = new Map<number, string>();
  for (const { seat, holder, position, status } of players)
    if (status !== 'left' && position > 0)
      marks.set(position, marks.has(position) ? SHARED : tokenOf(tokenNumber({ seat, holder })));
  return marks;
}
