import type { StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import { viewpointOf } from '../../community/mode.js';
import type { Outline } from '../../play/model.js';
import type { Occasion } from '../mode.js';
import type { RaceSnapshot, TeamView } from './model.js';
import { publicTasks } from './public-tasks.js';
import { teamOf } from './teams.js';

export async function raceSnapshot(
  queries: Queries,
  game: StoredGame<'race'>,
  outline: Outline<'race'>,
  occasion: Occasion,
): Promise<RaceSnapshot> {
  const { races, seats } = queries;
  const viewpoint = await viewpointOf(queries, game, occasion, teamOf);
  const members = await races.members(game.id);
  const players: TeamView[] = [];
  for (const team of await races.teams(game.id)) {
    const player = await seats.get(game, team.seat);
    if (player.status === 'left') continue;
    const inOwnChannel = team.seat === viewpoint.you?.seat && team.channelId === occasion.viewer?.channelId;
    const shown = (player.task ?? 'none') !== 'none' && (!game.options.event.hidden || inOwnChannel);
    players.push({
      ...player,
      ...team,
      members: members.filter(({ seat }) => seat === team.seat).length,
      shownTask: shown ? await races.task(game.id, player.position) : undefined,
    });
  }
  // The reply to an action has a picture only in that style.
  const mayBeDrawn = !outline.acted || game.options.style === 'picture';
  return { ...outline, ...viewpoint, players, tasks: mayBeDrawn ? await publicTasks(queries, game) : undefined };
}
