import type { Leaderboard, Leap, MemberStats, Participation, Rivalry, Tally } from '../../app/model.js';
import { controlId } from '../controls.js';
import type { Message } from '../message.js';
import { pageNumber, pager } from '../pager.js';
import { count, figure, lines, percent, personName } from '../text.js';

const OFF_THE_TABLE =
  'Solo games, games with bots, bumps or crooked dice, and wins by default stay off the table. Community events are not counted as games.';

export function statsMessage({ ranked, casual, rivals, community, ...member }: MemberStats): Message {
  const name = `**${personName(member.name)}**`;
  const [games, wins] = [ranked.games + casual.games, ranked.wins + casual.wins];
  const events = participationLine(community);
  if (games === 0 && events) return { text: lines(`### ${name}`, events) };
  if (games === 0)
    return { text: `${name} has not played a game to a win here yet. \`/snl new\` opens one.`, private: true };
  const detailed = (ranked.detailedGames ?? 0) + (casual.detailedGames ?? 0);
  const [climb, fall] = [longer(ranked.bestClimb, casual.bestClimb), longer(ranked.worstFall, casual.worstFall)];
  const fastest = Math.min(ranked.fastest ?? Number.POSITIVE_INFINITY, casual.fastest ?? Number.POSITIVE_INFINITY);
  return {
    text: lines(
      `### ${name}`,
      `**${count(games, 'game')}, ${count(wins, 'win')}**`,
      events,
      ranked.games > 0 && `Winning streak: ${streakOf(ranked)}`,
      casual.games > 0 && `Streak off the table: ${streakOf(casual)}`,
      climb && `🪜 Best climb: ${leapInWords(climb)}`,
      fall && `🐍 Worst fall: ${leapInWords(fall)}`,
      ...rivals.map(rivalLine),
      detailed < games &&
        (detailed === 0
          ? '-# Climbs, falls and rivals are counted from the next game on.'
          : `-# Climbs, falls and rivals cover only ${detailed} of these ${games} games.`),
      '',
      ranked.games > 0 &&
        `${count(ranked.games, 'game')} on the table: ${count(ranked.wins, 'win')} against ${figure(ranked.expectedWins, 1)} expected`,
      casual.games > 0 && `${count(casual.games, 'game')} off the table: ${count(casual.wins, 'win')}`,
      Number.isFinite(fastest) && `Fastest win: ${count(fastest, 'roll')}`,
      `Met ${count(ranked.snakes + casual.snakes, 'snake')} and ${count(ranked.ladders + casual.ladders, 'ladder')}`,
      facesLine(ranked.faces.map((times, face) => times + (casual.faces[face] ?? 0))),
      `-# ${OFF_THE_TABLE}`,
    ),
  };
}

function participationLine({ events, proofs }: Participation): string | undefined {
  if (events === 0) return undefined;
  return `Took part in ${count(events, 'community event')}${proofs > 0 ? `, with ${count(proofs, 'approved proof')}` : ''}.`;
}

const streakOf = ({ streak, bestStreak }: Tally) => `${streak} now, ${bestStreak} at best`;

const lengthOf = ({ from, to }: Leap) => Math.abs(to - from);

const longer = (a?: Leap, b?: Leap) => (a && b && lengthOf(b) > lengthOf(a) ? b : (a ?? b));

const leapInWords = (leap: Leap) => `${count(lengthOf(leap), 'square')}, ${leap.from} to ${leap.to}`;

const rivalLine = ({ name, games, wins, losses }: Rivalry) =>
  `Against **${personName(name)}**: won ${wins}, lost ${losses}${games > wins + losses ? ` in ${count(games, 'game')}` : ''}`;

function facesLine(faces: readonly number[]): string | undefined {
  const rolls = faces.reduce((sum, times) => sum + times);
  if (rolls === 0) return undefined;
  return `-# Faces 1 to 6 in ${count(rolls, 'roll')} of a fair die: ${faces.map((times) => percent(times / rolls)).join(', ')}.`;
}

export function topMessage(leaderboard: Leaderboard): Message {
  const { period, items, first } = leaderboard;
  const rows = items.map(
    ({ name, wins, games, expectedWins }, index) =>
      `**${first + index}.** ${personName(name)}: **${count(wins, 'win')}** in ${count(games, 'game')}, ${figure(expectedWins, 1)} expected`,
  );
  return {
    text: lines(
      `**The table, ${period === 'all' ? 'all time' : 'this month'}**${pageNumber(leaderboard)}`,
      rows.join('\n') || 'Nobody is on it yet. Play a game of two or more with `/snl new`.',
      `-# ${OFF_THE_TABLE}`,
    ),
    rows: pager(leaderboard, (page, slot) => controlId('top-page', period, page, slot)),
  };
}
