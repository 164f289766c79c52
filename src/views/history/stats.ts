import type { Leaderboard, MemberStats } from '../../app/model.js';
import { controlId } from '../controls.js';
import type { Message } from '../message.js';
import { pageNumber, pager } from '../pager.js';
import { count, figure, lines, percent, personName } from '../text.js';

const OFF_THE_TABLE =
  'Solo games, games with bots or crooked dice, and wins by default stay off the table. Community events are not counted.';

export function statsMessage({ ranked, casual, ...member }: MemberStats): Message {
  const name = `**${personName(member.name)}**`;
  if (ranked.games + casual.games === 0)
    return { text: `${name} has not played a game to a win here yet. \`/snl new\` opens one.`, private: true };
  const faces = ranked.faces.map((times, face) => times + (casual.faces[face] ?? 0));
  const rolls = faces.reduce((sum, times) => sum + times);
  const fastest = Math.min(ranked.fastest ?? Number.POSITIVE_INFINITY, casual.fastest ?? Number.POSITIVE_INFINITY);
  const bar = (label: string, share: number) =>
    `\`${label.padEnd(4)} ${'█'.repeat(Math.min(14, Math.round(share * 42))).padEnd(14)} ${percent(share).padStart(6)}\``;
  return {
    text: lines(
      `### ${name}`,
      ranked.games > 0 &&
        `${count(ranked.games, 'game')} on the table: **${count(ranked.wins, 'win')}** against ${figure(ranked.expectedWins, 1)} expected`,
      ranked.games > 0 && `Winning streak: ${ranked.streak} now, ${ranked.bestStreak} at best`,
      casual.games > 0 && `${count(casual.games, 'game')} off the table: ${count(casual.wins, 'win')}`,
      `🐍 ${count(ranked.snakes + casual.snakes, 'snake')} · 🪜 ${count(ranked.ladders + casual.ladders, 'ladder')}`,
      Number.isFinite(fastest) && `Fastest win: ${count(fastest, 'roll')}`,
      ...(rolls > 0
        ? [
            `Faces in ${count(rolls, 'roll')} of a fair die:`,
            ...faces.map((times, face) => bar(String(face + 1), times / rolls)),
            bar('fair', 1 / 6),
          ]
        : []),
      `-# ${OFF_THE_TABLE}`,
    ),
  };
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
