import type { Page, PastGame } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { timestamp } from '../numbers.js';
import { pageNumber, pager } from '../pager.js';
import { boldName } from '../play/players.js';
import { clip, lines } from '../text.js';
import { boardName, boardTitle } from '../titles.js';

export function historyMessage(history: Page<PastGame>): Message {
  const { items } = history;
  if (items.length === 0) return { text: say('history-empty'), private: true };
  const rows = items.map(({ game, winner }, index) => {
    const played = { board: boardTitle(game.setup.board.name), players: game.state.seats };
    const won = game.state.ending === 'default' ? 'history-game-won-by-default' : 'history-game-won';
    const outcome = winner
      ? say(won, { ...played, winner: boldName(winner) })
      : say('history-game-without-winner', played);
    return `**${index + 1}.** ${timestamp(game.endedAt ?? 0, 'd')} ${outcome}`;
  });
  const choices = items.map(({ game: { id, setup, state } }, index) => ({
    value: id,
    label: clip(
      `${index + 1}. ${say('history-game-choice', { board: boardName(setup.board.name), rolls: state.rolls })}`,
      100,
    ),
  }));
  return {
    text: lines(`**${say('history-heading')}**${pageNumber(history)}`, ...rows),
    rows: [
      { id: makeControlId('history-pick'), placeholder: say('history-open'), choices },
      ...pager(history, (page, slot) => makeControlId('history-page', page, slot)),
    ],
    private: true,
  };
}
