import type { GameView, Holder } from '../../app/model.js';
import { literal, personName } from '../text.js';
import type { Voice } from './narration.js';

/** One per seat. They differ in outline as well as colour, and none looks like a square's icon. */
const TOKENS = ['🔴', '🔷', '💚', '⭐', '🍇', '🟧', '🌸', '🎩', '🐳', '🌙', '🍄', '🚀'];

export const tokenOf = (seat: number): string => TOKENS[seat % TOKENS.length] as string;

export const holderOf = (game: GameView, seat: number): Holder => game.holders.get(seat) as Holder;

export const boldName = ({ name }: Holder): string => `**${personName(name)}**`;

/** A token and a name. A marathon has more players than there are tokens. */
export const player = (game: GameView, seat: number): string =>
  `${game.setup.mode.kind === 'marathon' ? '' : `${tokenOf(seat)} `}${boldName(holderOf(game, seat))}`;

/** Notifies nobody unless the message's `pings` say so. */
export const mention = (holder: Holder): string => (holder.userId ? `<@${holder.userId}>` : boldName(holder));

export function voiceOf(game: GameView): Voice {
  const { notes } = game.setup.board;
  return {
    setup: game.setup,
    rich: true,
    quote: (text) => literal(text, 100),
    name: (seat) => player(game, seat),
    note: (square) => notes?.[square] && `\n> ${literal(notes[square], 100)}`,
  };
}
