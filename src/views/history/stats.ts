import type { History, MemberStats, Ranking } from '../../app/model.js';
import { controlId } from '../controls.js';
import type { Message } from '../message.js';
import { pageNumber, pager } from '../pager.js';
import { boldName, holderOf } from '../play/players.js';
import { clip, count, figure, lines, percent, personName, timestamp, title } from '../text.js';

const OFF_THE_TABLE =
  'Solo games, games with bots or crooked dice, wins by default and community events stay off the table.';

export function statsMessage({ person, ranked, casual }: MemberStats): Message {
  const name = `**${personName(person.name)}**`;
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

export function topMessage(ranking: Ranking): Message {
  const { period, items, first } = ranking;
  const rows = items.map(
    ({ name, wins, games, expectedWins }, index) =>
      `**${first + index}.** ${personName(name)}: **${count(wins, 'win')}** in ${count(games, 'game')}, ${figure(expectedWins, 1)} expected`,
  );
  return {
    text: lines(
      `**The table, ${period === 'all' ? 'all time' : 'this month'}**${pageNumber(ranking)}`,
      rows.join('\n') || 'Nobody is on it yet. Play a game of two or more with `/snl new`.',
      `-# ${OFF_THE_TABLE}`,
    ),
    rows: pager(ranking, (page, slot) => controlId('top-page', period, page, slot)),
  };
}

export function historyMessage(history: History): Message {
  const { items } = history;
  if (items.length === 0) return { text: 'No game has been played here yet. `/snl new` opens one.', private: true };
  const rows = items.map((game, index) => {
    const { winner, seats } = game.state;
    const outcome = winner === null ? 'no winner' : `${boldName(holderOf(game, winner))} won`;
    return `**${index + 1}.** ${timestamp(game.endedAt ?? 0, 'd')} ${title(game.setup.board.name)}, ${count(seats, 'player')}: ${outcome}`;
  });
  const choices = items.map(({ id, setup, state }, index) => ({
    value: id,
    label: clip(`${index + 1}. ${setup.board.name}, ${count(state.rolls, 'roll')}`, 100),
  }));
  return {
    text: lines(`**Past games**${pageNumber(history)}`, ...rows),
    rows: [
      { id: controlId('history-pick'), placeholder: 'Open a game', choices },
      ...pager(history, (page, slot) => controlId('history-page', page, slot)),
    ],
    private: true,
  };
}

export const forgetQuestion = (userId: string): Message => ({
  text: lines(
    "**Remove your name from this server's finished games, and delete your statistics?**",
    'The games stay, with “Former player” in your seat. Games still running, and messages already in the chat, are untouched. This cannot be undone.',
  ),
  rows: [[{ id: controlId('forget', userId), label: 'Forget me', tone: 'danger' }]],
  private: true,
});

export const forgottenMessage = (games: number): Message => ({
  text: `Done. Your statistics are deleted, and your name is gone from ${count(games, 'finished game')}.`,
  private: true,
});
