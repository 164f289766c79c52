import type { EventKind, Snapshot, Standings } from '../../app/model.js';
import type { Message } from '../message.js';
import { standingsLines } from '../play/standings.js';
import { count, lines, title } from '../text.js';
import { manageButton, rollButton, standingsButton } from './board.js';

export function liveStandingsMessage(standings: Standings<EventKind>): Message {
  const { game } = standings;
  const { state, options } = game;
  const over = state.phase === 'over';
  return {
    text: lines(
      `### ${title(options.event.title)}: ${over ? 'final' : 'live'} standings`,
      standingsLines(standings),
      `-# ${standings.total} taking part, ${count(state.rolls, 'roll')}${over ? '' : '. This message keeps itself up to date.'}`,
    ),
    rows: [[...(over ? [] : [rollButton(game)]), standingsButton(game), ...(over ? [] : [manageButton(game)])]],
  };
}

export const repostedMessage = ({ game }: Snapshot): Message => ({
  text: `New live standings are on their way to <#${game.channelId}>. Pin them if you like: they keep themselves up to date.`,
  private: true,
});
