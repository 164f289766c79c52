import type { Player } from '../../app/model.js';

/**
 * They differ in shape as well as colour, and none looks like a square's icon. Their indexes are stored, so keep the
 * order.
 */
export const TOKENS = [
  { emoji: '🔴', name: 'token-red-circle' },
  { emoji: '🔷', name: 'token-blue-diamond' },
  { emoji: '💚', name: 'token-green-heart' },
  { emoji: '⭐', name: 'token-star' },
  { emoji: '🍇', name: 'token-grapes' },
  { emoji: '🟧', name: 'token-orange-square' },
  { emoji: '🌸', name: 'token-blossom' },
  { emoji: '🎩', name: 'token-top-hat' },
  { emoji: '🐳', name: 'token-whale' },
  { emoji: '🌙', name: 'token-moon' },
  { emoji: '🍄', name: 'token-mushroom' },
  { emoji: '🚀', name: 'token-rocket' },
] as const;

/** In an event with more players than this, only the leaders get a token on the board. */
export const MAX_TOKENS = 12;
export const LEADERS_WITH_TOKENS = 5;

export const getToken = (number: number) => TOKENS[number % TOKENS.length] as (typeof TOKENS)[number];

export const getTokenNumber = ({ seat, holder }: { seat: number; holder: Pick<Player['holder'], 'token'> }): number =>
  holder.token ?? seat;
