import type { Page, PastGame } from '../../app/model.js';
import { controlId } from '../controls.js';
import type { Message } from '../message.js';
import { pageNumber, pager } from '../pager.js';
import { boldName } from '../play/players.js';
import { clip, count, lines, timestamp, title } from '../text.js';

export function historyMessage(history: Page<PastGame>): Message {
  const { items } = history;
  if (items.length === 0) return { text: 'No game has been played here yet. `/snl new` opens one.', private: true };
  const rows = items.map(({ game, winner }, index) => {
    const won = game.state.ending === 'default' ? 'won by default' : 'won';
    const outcome = winner ? `${boldName(winner)} ${won}` : 'no winner';
    return `**${index + 1}.** ${timestamp(game.endedAt ?? 0, 'd')} ${title(game.setup.board.name)}, ${count(game.state.seats, 'player')}: ${outcome}`;
  });
  const choices = items.map(({ game: { id, setup, state } }, index) => ({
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
