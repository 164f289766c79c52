import type { OddsView, Player } from '../../../app/model.js';
import { say } from '../../language.js';
import type { Message } from '../../message.js';
import { figure, percent, roughPercent } from '../../numbers.js';
import { playerName } from '../../play/players.js';
import { lines } from '../../text.js';

export function oddsMessage(odds: OddsView): Message {
  const { players, chances, turnsLeft, sampledGames, bestPlay, beforeThrow } = odds;
  if (sampledGames === 0) return { text: say('odds-too-long'), private: true };
  const chanceOf = ({ seat }: Player) => chances[seat] as number;
  const playing = players.filter(({ status }) => status === 'playing').sort((a, b) => chanceOf(b) - chanceOf(a));
  const outlook = (player: Player) => {
    const [name, chance, turns] = [playerName(player), chanceOf(player), turnsLeft[player.seat] as number];
    if (sampledGames) return `${name} ${roughPercent(chance)}`;
    return say('odds-player', { name, chance: percent(chance), turns: figure(turns), count: Math.round(turns) });
  };
  return {
    text: lines(
      `**${say(sampledGames ? 'odds-heading-estimated' : 'odds-heading')}**`,
      ...playing.map(outlook),
      `-# ${sourceOf(odds)}`,
      bestPlay && `-# ${say('odds-best-play')}`,
      beforeThrow && `-# ${say('odds-before-throw')}`,
    ),
    private: true,
  };
}

function sourceOf({ sampledGames, exact }: OddsView): string {
  if (sampledGames) return say('odds-simulated', { games: sampledGames });
  return say(exact ? 'odds-exact' : 'odds-close');
}
