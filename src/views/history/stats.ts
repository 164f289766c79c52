import type { Leaderboard, Leap, MemberStats, Participation, Rivalry, Tally } from '../../app/model.js';
import { formatPageNumber, makeControlId, makePager } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { formatChance, formatFigure } from '../numbers.js';
import { formatName, joinLines } from '../text.js';

export function renderStats({ ranked, casual, rivals, community, daily, ...member }: MemberStats): Message {
  const name = formatName(member.name);
  const [games, wins] = [ranked.games + casual.games, ranked.wins + casual.wins];
  const events = formatParticipationLine(community);
  const days = daily && say('stats-daily-streak', daily);
  if (games === 0 && (events || days)) return { text: joinLines(`### **${name}**`, events, days) };
  if (games === 0) return { text: say('stats-none', { name }), private: true };
  const detailed = (ranked.detailedGames ?? 0) + (casual.detailedGames ?? 0);
  const [climb, fall] = [
    pickLonger(ranked.bestClimb, casual.bestClimb),
    pickLonger(ranked.worstFall, casual.worstFall),
  ];
  const fastest = Math.min(ranked.fastest ?? Number.POSITIVE_INFINITY, casual.fastest ?? Number.POSITIVE_INFINITY);
  return {
    text: joinLines(
      `### **${name}**`,
      `**${say('stats-totals', { games, wins })}**`,
      events,
      ranked.games > 0 && say('stats-streak', toStreakValues(ranked)),
      casual.games > 0 && say('stats-casual-streak', toStreakValues(casual)),
      days,
      climb && `🪜 ${say('stats-best-climb', toJumpValues(climb))}`,
      fall && `🐍 ${say('stats-worst-fall', toJumpValues(fall))}`,
      ...rivals.map(formatRivalLine),
      detailed < games &&
        `-# ${detailed === 0 ? say('stats-details-later') : say('stats-details-partial', { covered: detailed, games })}`,
      '',
      ranked.games > 0 &&
        say('stats-ranked', { games: ranked.games, wins: ranked.wins, expected: formatFigure(ranked.expectedWins, 1) }),
      casual.games > 0 && say('stats-casual', { games: casual.games, wins: casual.wins }),
      Number.isFinite(fastest) && say('stats-fastest', { rolls: fastest }),
      say('stats-met', { snakes: ranked.snakes + casual.snakes, ladders: ranked.ladders + casual.ladders }),
      formatFacesLine(ranked.faces.map((times, face) => times + (casual.faces[face] ?? 0))),
      (casual.games > 0 || !!events) && `-# ${say('stats-off-the-table')}`,
    ),
  };
}

function formatParticipationLine({ events, proofs }: Participation): string | undefined {
  if (events === 0) return undefined;
  return proofs > 0 ? say('stats-events-and-proofs', { events, proofs }) : say('stats-events', { events });
}

const toStreakValues = ({ streak, bestStreak }: Tally) => ({ streak, best: bestStreak });

const getLength = ({ from, to }: Leap) => Math.abs(to - from);

const pickLonger = (a?: Leap, b?: Leap) => (a && b && getLength(b) > getLength(a) ? b : (a ?? b));

const toJumpValues = (leap: Leap) => ({ squares: getLength(leap), from: String(leap.from), to: String(leap.to) });

function formatRivalLine({ name, games, wins, losses }: Rivalry): string {
  const score = { name: formatName(name), wins, losses };
  return games > wins + losses ? say('stats-rival-in-games', { ...score, games }) : say('stats-rival', score);
}

function formatFacesLine(faces: readonly number[]): string | undefined {
  const rolls = faces.reduce((sum, times) => sum + times);
  if (rolls === 0) return undefined;
  return `-# ${say('stats-faces', { rolls, shares: faces.map((times) => formatChance(times / rolls)).join(', ') })}`;
}

export function renderLeaderboard(leaderboard: Leaderboard): Message {
  const { period, items } = leaderboard;
  const rows = items.map(
    ({ name, wins, games, expectedWins, place }) =>
      `**${place}.** ${say('stats-table-place', { name: formatName(name), wins, games, expected: formatFigure(expectedWins, 1) })}`,
  );
  return {
    text: joinLines(
      `**${say(`stats-table-${period}`)}**${formatPageNumber(leaderboard)}`,
      rows.join('\n') || say('stats-table-empty'),
      `-# ${say('stats-off-the-table')}`,
    ),
    rows: makePager(leaderboard, (page, slot) => makeControlId('top-page', period, page, slot)),
  };
}

export const renderForgetQuestion = (userId: string): Message => ({
  text: joinLines(`**${say('forget-question')}**`, say('forget-explained')),
  rows: [[{ id: makeControlId('forget', userId), label: say('button-forget'), tone: 'danger' }]],
  private: true,
});

export const renderForgotten = (games: number): Message => ({
  text: say('forget-done', { games }),
  private: true,
});
