import type { Standings } from '../../app/model.js';
import { rollButton } from '../community/board.js';
import { controlId } from '../controls.js';
import type { Message } from '../message.js';
import { pageNumber, pager } from '../pager.js';
import { count, lines, title } from '../text.js';
import { placeLine } from './result.js';

const rowsOf = ({ game, items, first }: Standings) =>
  items.map((seat, index) => placeLine(game, seat, first + index)).join('\n') || 'Nobody has rolled yet.';

export const standingsMessage = (standings: Standings): Message => ({
  text: lines(`**Standings**${pageNumber(standings)}`, rowsOf(standings)),
  rows: pager(standings, (page, slot) => controlId('standings-page', standings.game.id, page, slot)),
  private: true,
});

export function liveMessage(standings: Standings): Message {
  const { id, state, options } = standings.game;
  const over = state.phase === 'over';
  return {
    text: lines(
      `### ${title(options.event?.title ?? '')}: ${over ? 'final' : 'live'} standings`,
      rowsOf(standings),
      `-# ${state.seats} taking part, ${count(state.rolls, 'roll')}${over ? '' : '. This message keeps itself up to date.'}`,
    ),
    rows: [[...(over ? [] : [rollButton(standings.game)]), { id: controlId('standings', id), label: 'Standings' }]],
  };
}
