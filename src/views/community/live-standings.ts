import type { LiveStandings, Snapshot } from '../../app/model.js';
import type { Message } from '../message.js';
import { eventViewOf } from '../modes/index.js';
import { standingsLines } from '../play/standings.js';
import { count, lines, title } from '../text.js';
import { manageButton, rollButton, standingsButton } from './board.js';

export function liveStandingsMessage(standings: LiveStandings): Message {
  const { game } = standings;
  const { state, options } = game;
  const over = state.phase === 'over';
  const view = eventViewOf(game);
  const own = view.live?.(standings, view.tokenOf);
  return {
    text: lines(
      `### ${title(options.event.title)}: ${over ? 'final' : 'live'} standings`,
      own?.places || standingsLines(standings),
      `-# ${standings.total} taking part, ${count(state.rolls, 'roll')}${over ? '' : '. This message keeps itself up to date.'}`,
    ),
    pictures: own?.pictures,
    rows: [[...(over ? [] : [rollButton(game)]), standingsButton(game), ...(over ? [] : [manageButton(game)])]],
  };
}

export const repostedMessage = ({ game }: Snapshot): Message => ({
  text: `New live standings are on their way to <#${game.channelId}>. Pin them if you like: they keep themselves up to date.`,
  private: true,
});
