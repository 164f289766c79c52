import type { Leaderboard, Leap, MemberStats, Participation, Rivalry, Tally } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { figure, percent } from '../numbers.js';
import { pageNumber, pager } from '../pager.js';
import { lines, personName } from '../text.js';

export function statsMessage({ ranked, casual, rivals, community, daily, ...member }: MemberStats): Message {
  const name = personName(member.name);
  const [games, wins] = [ranked.games + casual.games, ranked.wins + casual.wins];
  const events = participationLine(community);
  const days = daily && say('stats-daily-streak', daily);
  if (games === 0 && (events || days)) return { text: lines(`### **${name}**`, events, days) };
  if (games === 0) return { text: say('stats-none', { name }), private: true };
  const detailed = (ranked.detailedGames ?? 0) + (casual.detailedGames ?? 0);
  const [climb, fall] = [longer(ranked.bestClimb, casual.bestClimb), longer(ranked.worstFall, casual.worstFall)];
  const fastest = Math.min(ranked.fastest ?? Number.POSITIVE_INFINITY, casual.fastest ?? Number.POSITIVE_INFINITY);
  return {
    text: lines(
      `### **${name}**`,
      `**${say('stats-totals', { games, wins })}**`,
      events,
      ranked.games > 0 && say('stats-streak', streakOf(ranked)),
      casual.games > 0 && say('stats-casual-streak', streakOf(casual)),
      days,
      climb && `🪜 ${say('stats-best-climb', leapOf(climb))}`,
      fall && `🐍 ${say('stats-worst-fall', leapOf(fall))}`,
      ...rivals.map(rivalLine),
      detailed < games &&
        `-# ${detailed === 0 ? say('stats-details-later') : say('stats-details-partial', { covered: detailed, games })}`,
      '',
      ranked.games > 0 &&
        say('stats-ranked', { games: ranked.games, wins: ranked.wins, expected: figure(ranked.expectedWins, 1) }),
      casual.games > 0 && say('stats-casual', { games: casual.games, wins: casual.wins }),
      Number.isFinite(fastest) && say('stats-fastest', { rolls: fastest }),
      say('stats-met', { snakes: ranked.snakes + casual.snakes, ladders: ranked.ladders + casual.ladders }),
      facesLine(ranked.faces.map((times, face) => times + (casual.faces[face] ?? 0))),
      (casual.games > 0 || !!events) && `-# ${say('stats-off-the-table')}`,
    ),
  };
}

function participationLine({ events, proofs }: Participation): string | undefined {
  if (events === 0) return undefined;
  return proofs > 0 ? say('stats-events-and-proofs', { events, proofs }) : say('stats-events', { events });
}

const streakOf = ({ streak, bestStreak }: Tally) => ({ streak, best: bestStreak });

const lengthOf = ({ from, to }: Leap) => Math.abs(to - from);

const longer = (a?: Leap, b?: Leap) => (a && b && lengthOf(b) > lengthOf(a) ? b : (a ?? b));

const leapOf = (leap: Leap) => ({ squares: lengthOf(leap), from: String(leap.from), to: String(leap.to) });

function rivalLine({ name, games, wins, losses }: Rivalry): string {
  const score = { name: personName(name), wins, losses };
  return games > wins + losses ? say('stats-rival-in-games', { ...score, games }) : say('stats-rival', score);
}

function facesLine(faces: readonly number[]): string | undefined {
  const rolls = faces.reduce((sum, times) => sum + times);
  if (rolls === 0) return undefined;
  return `-# ${say('stats-faces', { rolls, shares: faces.map((times) => percent(times / rolls)).join(', ') })}`;
}

export function topMessage(leaderboard: Leaderboard): Message {
  const { period, items, first } = leaderboard;
  const rows = items.map(
    ({ name, wins, games, expectedWins }, index) =>
      `**${first + index}.** ${say('stats-table-place', { name: personName(name), wins, games, expected: figure(expectedWins, 1) })}`,
  );
  return {
    text: lines(
      `**${say(`stats-table-${period}`)}**${pageNumber(leaderboard)}`,
      rows.join('\n') || say('stats-table-empty'),
      `-# ${say('stats-off-the-table')}`,
    ),
    rows: pager(leaderboard, (page, slot) => makeControlId('top-page', period, page, slot)),
  };
}
