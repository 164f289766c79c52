import { isSolo } from '../../../engine/game.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { StoredGame } from '../../../store/model/game.js';
import { isKind } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { Actor, Person } from '../../actor.js';
import type { App } from '../../app.js';
import type { Changed } from '../../change/run.js';
import { changeGame } from '../../change/run.js';
import { changeEventFor } from '../../community/change.js';
import { findOpenEvent } from '../../community/find.js';
import { visibleGame } from '../../play/find.js';
import { viewOf } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { forModerators } from '../../rights.js';
import { inRace } from './find.js';
import type { Rosters } from './model.js';
import { signUp } from './sign-up.js';
import { teamsIn } from './teams.js';

// Seeing who is on which team, and filling teams from lists.

async function rostersOf(queries: Queries, game: StoredGame | Refusal, picked?: number): Promise<Rosters | Refusal> {
  if (isRefusal(game)) return game;
  if (!isKind(game, 'race')) return { refused: 'no-race' };
  if (isSolo(game.setup)) return { refused: 'solo-race' };
  const [members, links] = [await queries.races.members(game.id), await queries.races.teams(game.id)];
  const teams = (await teamsIn(queries, game)).map((team) => ({
    ...team,
    roleId: links[team.seat]?.roleId ?? null,
    names: members
      .filter(({ seat }) => seat === team.seat)
      .map(({ name }) => name)
      .sort((a, b) => a.localeCompare(b, 'en')),
  }));
  return { game: viewOf(game), teams, picked };
}

export const readRosters = async ({ store: { read } }: App, actor: Actor, gameId: string, picked?: number) =>
  rostersOf(read, await visibleGame(read, actor, gameId), picked);

export const pickTeam = (app: App, actor: Actor, gameId: string, seat: number): Changed =>
  changeGame(
    app,
    actor,
    gameId,
    inRace(async (change) => (isSolo(change.game.setup) ? { refused: 'solo-race' } : signUp(change, actor, {}, seat))),
  );

export const rostersToFill = forModerators(async ({ store: { read } }, moderator, gameId: string, picked?: number) =>
  rostersOf(read, await findOpenEvent(read, moderator, { id: gameId }), picked),
);

/** Each gets a line in the log, and nothing is posted. */
export const placeMembers = forModerators((app, moderator, gameId: string, seat: number, people: readonly Person[]) => {
  const work = inRace(async (change) => {
    const { queries, game } = change;
    if (isSolo(game.setup)) return { refused: 'solo-race' };
    if (!(await teamsIn(queries, game)).some((team) => team.seat === seat)) return { refused: 'team-gone' };
    for (const member of people) {
      const [listed] = await queries.races.members(game.id, member.userId);
      if (listed?.seat === seat && !listed.byRole) continue;
      await queries.races.putMember(game.id, member, seat);
      // An empty reason tells this from a member's own joining, which has none.
      await change.act({ type: 'noted', what: 'member-added', seat, reason: '' }, { by: moderator, about: member });
    }
    return undefined;
  });
  return changeEventFor(app, moderator, { id: gameId }, work, (queries, game) => rostersOf(queries, game, seat));
});
