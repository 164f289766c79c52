import type { LiveStandings, Snapshot } from '../../app/model.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { eventViewOf } from '../modes/index.js';
import { standingsLines } from '../play/standings.js';
import { lines } from '../text.js';
import { eventTitle } from '../titles.js';
import { manageButton, rollButton, standingsButton } from './board.js';

export function liveStandingsMessage(standings: LiveStandings): Message {
  const { game } = standings;
  const { state } = game;
  const over = state.phase === 'over';
  const view = eventViewOf(game);
  const own = view.live?.(standings, view.tokenOf);
  return {
    text: lines(
      `### ${say(over ? 'event-standings-final' : 'event-standings-live', { event: eventTitle(game) })}`,
      own?.places || standingsLines(standings),
      `-# ${say(over ? 'event-totals-final' : 'event-totals-live', { total: standings.total, rolls: state.rolls })}`,
    ),
    pictures: own?.pictures,
    rows: [[...(over ? [] : [rollButton(game)]), standingsButton(game), ...(over ? [] : [manageButton(game)])]],
  };
}

export const repostedMessage = ({ game }: Snapshot): Message => ({
  text: say('event-standings-reposted', { channel: `<#${game.channelId}>` }),
  private: true,
});
