import { isRefusal } from '../../../engine/refusal.js';
import { keyOf } from '../../../store/boards.js';
import type { LoadedGame, StoredGame } from '../../../store/model.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../app.js';
import type { Edit } from '../../change/game-change.js';
import type { Refusal } from '../../model.js';

/** One for each token. */
export const MAX_TEAMS = 12;

/** The teams that a member belongs to. Where a moderator or a sign-up placed them counts before their roles. */
export async function teamsOf(
  { races }: Queries,
  gameId: string,
  { userId, roles }: Actor,
): Promise<number[] | 'removed'> {
  const [placed] = await races.members(gameId, userId);
  if (placed) return placed.seat === null ? 'removed' : [placed.seat];
  return (await races.teams(gameId))
    .filter(({ roleId }) => roleId !== null && roles.includes(roleId))
    .map(({ seat }) => seat);
}

export async function teamOf(queries: Queries, { id, setup }: StoredGame, actor: Actor): Promise<number | Refusal> {
  if (setup.mode.kind !== 'race') return { refused: 'no-race' };
  const teams = await teamsOf(queries, id, actor);
  if (teams === 'removed') return { refused: 'removed' };
  return teams.length === 1 ? (teams[0] as number) : { refused: teams.length === 0 ? 'no-team' : 'two-teams' };
}

export function teamNamed({ holders }: LoadedGame, name: string): number | Refusal {
  const found = [...holders].find(([, holder]) => keyOf(holder.name) === keyOf(name));
  return found?.[0] ?? { refused: 'unknown-team', teams: [...holders.values()].map((holder) => holder.name) };
}

export async function addTeam(edit: Edit, name: string): Promise<number | Refusal> {
  const {
    id,
    state: { seats: seat },
  } = edit.game;
  if (seat >= MAX_TEAMS) return { refused: 'too-many-teams' };
  await edit.queries.races.putTeam(id, { seat, roleId: null, channelId: null });
  return edit.seat({ kind: 'team', userId: null, name, avatar: null }) ?? seat;
}

/** Deals a member to the smallest team. */
export async function signUp(edit: Edit, actor: Actor): Promise<Refusal | undefined> {
  const { queries, game } = edit;
  const team = await teamOf(queries, game, actor);
  if (!isRefusal(team)) return { refused: 'already-seated' };
  if (team.refused !== 'no-team') return team;
  if (!game.options.event?.signUp) return { refused: 'no-sign-up' };
  const members = await queries.races.members(game.id);
  const size = (seat: number) => members.filter((member) => member.seat === seat).length;
  const [seat] = [...game.seats]
    .filter(([, { status }]) => status === 'playing')
    .map(([number]) => number)
    .sort((a, b) => size(a) - size(b));
  if (seat === undefined) return { refused: 'no-teams' };
  await queries.races.putMember(game.id, actor.userId, actor.name, seat);
  return edit.act({ type: 'noted', what: 'member-added', seat }, actor.userId, actor.userId);
}
