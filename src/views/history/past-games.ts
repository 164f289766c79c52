import type { HistoryRefusal, Page, PastGame } from '../../app/model.js';
import { formatPageNumber, makeControlId, makePager } from '../controls.js';
import { say } from '../language.js';
import type { Message, Wording } from '../message.js';
import { formatTimestamp } from '../numbers.js';
import { formatBoldName } from '../play/players.js';
import { clip, joinLines } from '../text.js';
import { formatBoardTitle, getBoardName } from '../titles.js';

export function renderHistory(history: Page<PastGame>): Message {
  const { items } = history;
  if (items.length === 0) return { text: say('history-empty'), private: true };
  const rows = items.map(({ game, winner }, index) => {
    const played = { board: formatBoardTitle(game.setup.board.name), players: game.state.seats };
    const won = game.state.ending === 'default' ? 'history-game-won-by-default' : 'history-game-won';
    const outcome = winner
      ? say(won, { ...played, winner: formatBoldName(winner) })
      : say('history-game-without-winner', played);
    return `**${index + 1}.** ${formatTimestamp(game.endedAt ?? 0, 'd')} ${outcome}`;
  });
  const choices = items.map(({ game: { id, setup, state } }, index) => ({
    value: id,
    label: clip(
      `${index + 1}. ${say('history-game-choice', { board: getBoardName(setup.board.name), rolls: state.rolls })}`,
      100,
    ),
  }));
  return {
    text: joinLines(`**${say('history-heading')}**${formatPageNumber(history)}`, ...rows),
    rows: [
      { id: makeControlId('history-pick'), placeholder: say('history-open'), choices },
      ...makePager(history, (page, slot) => makeControlId('history-page', page, slot)),
    ],
    private: true,
  };
}

export const HISTORY_REFUSALS: Wording<HistoryRefusal> = {
  'no-finished-game': 'history-no-finished-game',
  'dice-sealed': 'history-dice-sealed',
  'server-only': 'stats-server-only',
  'not-over': 'history-not-over',
};
