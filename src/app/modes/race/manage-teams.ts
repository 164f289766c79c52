import { isRefusal } from '../../../engine/refusal.js';
import type { Team } from '../../../store/model.js';
import { changeEvent, findEvent } from '../../community/find.js';
import type { Refusal } from '../../refusal.js';
import { forModerators } from '../../rights.js';
import { asRace, inRace } from './find.js';
import { addTeam, teamNamed } from './teams.js';

export const setTeam = forModerators((app, moderator, name: string, roleId?: string, channelId?: string) =>
  changeEvent(
    app,
    moderator,
    undefined,
    inRace(async (change) => {
      const { queries, game } = change;
      const known = await teamNamed(queries, game, name);
      const team = isRefusal(known) ? await addTeam(change, name) : known;
      if (isRefusal(team)) return team;
      const { seat } = team;
      const teams = await queries.races.teams(game.id);
      const before = teams[seat] as Team;
      if (teams.some((other) => other !== before && other.roleId === roleId)) return { refused: 'role-taken' };
      if (channelId !== undefined && channelId !== before.channelId) {
        if (channelId === game.options.event.reviewChannelId || (await queries.games.openIn(channelId)))
          return { refused: 'channel-taken' };
        if (before.channelId) await queries.games.release(before.channelId);
        await queries.games.claim(channelId, game.id);
      }
      await queries.races.putTeam(game.id, {
        seat,
        roleId: roleId ?? before.roleId,
        channelId: channelId ?? before.channelId,
      });
      return change.act({ type: 'noted', what: 'team-set', seat }, { by: moderator });
    }),
  ),
);

export const suggestTeams = forModerators(async ({ store: { read } }, moderator): Promise<string[] | Refusal> => {
  const game = asRace(await findEvent(read, moderator));
  return isRefusal(game) ? game : (await read.seats.all(game)).map(({ holder }) => holder.name);
});
