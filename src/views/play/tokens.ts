import type { Player } from '../../app/model.js';

/** They differ in outline as well as colour, and none looks like a square's icon. Their places are stored: keep the order. */
export const TOKENS = [
  { emoji: '🔴', name: 'Red circle' },
  { emoji: '🔷', name: 'Blue diamond' },
  { emoji: '💚', name: 'Green heart' },
  { emoji: '⭐', name: 'Star' },
  { emoji: '🍇', name: 'Grapes' },
  { emoji: '🟧', name: 'Orange square' },
  { emoji: '🌸', name: 'Blossom' },
  { emoji: '🎩', name: 'Top hat' },
  { emoji: '🐳', name: 'Whale' },
  { emoji: '🌙', name: 'Moon' },
  { emoji: '🍄', name: 'Mushroom' },
  { emoji: '🚀', name: 'Rocket' },
] as const;

export const tokenAt = (number: number) => TOKENS[number % TOKENS.length] as (typeof TOKENS)[number];

export const tokenNumber = ({ seat, holder }: Pick<Player, 'seat' | 'holder'>): number => holder.token ?? seat;
