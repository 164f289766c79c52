import { isRefusal } from '../../../engine/refusal.js';
import type { Player, StoredGame } from '../../../store/model/game.js';
import type { Actor } from '../../actor.js';
import type { App, RoleSizes } from '../../app.js';
import type { GameChange } from '../../change/game-change.js';
import type { Refusal } from '../../refusal.js';
import { actingTeam } from './teams.js';

/** Only dealing needs them, and only where a team has a role. */
export async function roleSizesFor(
  app: App,
  { id, guildId, options }: StoredGame<'race'>,
): Promise<RoleSizes | undefined> {
  if (!options.event.signUp || options.event.choose || guildId === null) return undefined;
  const hasRoles = (await app.store.read.races.teams(id)).some(({ roleId }) => roleId !== null);
  return hasRoles ? app.roleSizes(guildId) : undefined;
}

/** Puts a member on the smallest team, or the one that they `picked`. One who has a team's role is listed on that team instead. */
export async function signUp(
  change: GameChange<'race'>,
  actor: Actor,
  roleSizes: RoleSizes = {},
  picked?: number,
): Promise<Refusal | undefined> {
  const { queries, game } = change;
  const [listed] = await queries.races.members(game.id, actor.userId);
  const own = await actingTeam(change, actor);
  if (!isRefusal(own) && own.seat === listed?.seat) return { refused: 'already-seated' };
  const team = isRefusal(own) && own.refused === 'no-team' ? await deal(change, actor, roleSizes, picked) : own;
  return isRefusal(team)
    ? team
    : change.act({ type: 'noted', what: 'member-added', seat: team.seat }, { by: actor, about: actor });
}

async function deal(
  change: GameChange<'race'>,
  actor: Actor,
  roleSizes: RoleSizes,
  picked?: number,
): Promise<Player | Refusal> {
  const { queries, game } = change;
  if (!game.options.event.signUp) return { refused: 'no-sign-up' };
  const [members, teams] = [await queries.races.members(game.id), await queries.races.teams(game.id)];
  const sizeOf = ({ seat }: Player) => {
    const own = members.filter((member) => member.seat === seat);
    const seenByRole = own.filter(({ byRole }) => byRole).length;
    return own.length - seenByRole + Math.max(seenByRole, roleSizes[teams[seat]?.roleId ?? ''] ?? 0);
  };
  const racing = (await change.players()).filter(({ status }) => status === 'playing');
  if (racing.length === 0) return { refused: 'no-teams' };
  const team = game.options.event.choose
    ? racing.find(({ seat }) => seat === picked)
    : racing.toSorted((a, b) => sizeOf(a) - sizeOf(b))[0];
  if (!team)
    return { refused: 'pick-team', gameId: game.id, teams: racing.map((one) => ({ ...one, members: sizeOf(one) })) };
  await queries.races.putMember(game.id, actor, team.seat);
  return team;
}
