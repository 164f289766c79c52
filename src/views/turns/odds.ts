import type { OddsView, Player } from '../../app/model.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { formatChance, formatFigure, formatSampledChance } from '../numbers.js';
import { formatPlayer } from '../play/players.js';
import { joinLines } from '../text.js';

export function renderOdds(odds: OddsView): Message {
  const { players, chances, turnsLeft, sampledGames, bestPlay, beforeThrow } = odds;
  if (sampledGames === 0) return { text: say(odds.hasItems ? 'odds-too-long-items' : 'odds-too-long'), private: true };
  const getChance = ({ seat }: Player) => chances[seat] as number;
  const playing = players.filter(({ status }) => status === 'playing').sort((a, b) => getChance(b) - getChance(a));
  const describePlayer = (player: Player) => {
    const [name, chance, turns] = [formatPlayer(player), getChance(player), turnsLeft[player.seat] as number];
    if (sampledGames) return `${name} ${formatSampledChance(chance)}`;
    return say('odds-player', {
      name,
      chance: formatChance(chance),
      turns: formatFigure(turns),
      count: Math.round(turns),
    });
  };
  return {
    text: joinLines(
      `**${say(sampledGames ? 'odds-heading-estimated' : 'odds-heading')}**`,
      ...playing.map(describePlayer),
      `-# ${describeMethod(odds)}`,
      bestPlay && `-# ${say('odds-best-play')}`,
      beforeThrow && `-# ${say('odds-before-throw')}`,
    ),
    private: true,
  };
}

export function describeMethod({ sampledGames, exact, hasItems }: Omit<OddsView, 'players'>): string {
  if (sampledGames) return say(hasItems ? 'odds-simulated-items' : 'odds-simulated', { games: sampledGames });
  return say(exact ? 'odds-exact' : 'odds-close');
}
