import { isSolo } from '../../../engine/game.js';
import { isRefusal } from '../../../engine/refusal.js';
import { keyOf } from '../../../store/boards.js';
import type { Holder, Player, StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import type { GameChange } from '../../change/game-change.js';
import type { Refusal } from '../../refusal.js';

// Who is on which team.

/** One for each token. */
export const MAX_TEAMS = 12;

/** Reads names between commas. */
export function parseTeams(typed: string): string[] | Refusal {
  const names = typed
    .split(/[,;]/)
    .map((name) => name.trim().slice(0, 32).toWellFormed())
    .filter(Boolean);
  const teams = [...new Map(names.map((name) => [keyOf(name), name])).values()];
  return teams.length === 0 || teams.length > MAX_TEAMS ? { refused: 'too-many-teams' } : teams;
}

/** The teams that a member belongs to. Where a moderator or a sign-up placed them counts before their roles. */
export async function teamsOf(
  { races }: Queries,
  gameId: string,
  { userId, roles }: Actor,
): Promise<number[] | 'removed'> {
  const [placed] = await races.members(gameId, userId);
  if (placed && !placed.byRole) return placed.seat === null ? 'removed' : [placed.seat];
  return (await races.teams(gameId))
    .filter(({ roleId }) => roleId !== null && roles.includes(roleId))
    .map(({ seat }) => seat);
}

/** In a solo race, that is the member's own seat. */
export async function teamOf(queries: Queries, game: StoredGame<'race'>, actor: Actor): Promise<Player | Refusal> {
  if (isSolo(game.setup)) {
    const racer = await queries.seats.heldBy(game, actor.userId);
    return racer?.status === 'left' ? { refused: 'removed' } : (racer ?? { refused: 'not-racing' });
  }
  const teams = await teamsOf(queries, game.id, actor);
  if (teams === 'removed') return { refused: 'removed' };
  const [seat] = teams;
  if (seat === undefined) return { refused: 'no-team' };
  return teams.length > 1 ? { refused: 'two-teams' } : queries.seats.get(game, seat);
}

/** The same, for a member who is playing. Discord does not tell who holds a role, so this is how they become known. */
export async function actingTeam({ queries, game }: GameChange<'race'>, actor: Actor): Promise<Player | Refusal> {
  const team = await teamOf(queries, game, actor);
  if (isRefusal(team) || isSolo(game.setup)) return team;
  const [listed] = await queries.races.members(game.id, actor.userId);
  if (listed?.seat !== team.seat) await queries.races.putMember(game.id, actor, team.seat, true);
  return team;
}

/** Those that were not removed. */
export const teamsIn = async ({ seats }: Queries, game: StoredGame<'race'>): Promise<Player[]> =>
  (await seats.all(game)).filter(({ status }) => status !== 'left');

export const isCalled = ({ holder }: Player, name: string): boolean => keyOf(holder.name) === keyOf(name);

export async function teamNamed(queries: Queries, game: StoredGame<'race'>, name: string): Promise<Player | Refusal> {
  const teams = await teamsIn(queries, game);
  return (
    teams.find((team) => isCalled(team, name)) ?? {
      refused: 'unknown-team',
      teams: teams.map(({ holder }) => holder.name),
    }
  );
}

const teamHolder = (name: string): Holder => ({ kind: 'team', userId: null, name, avatar: null });

export async function addTeam(change: GameChange<'race'>, name: string): Promise<Player | Refusal> {
  const { id, state } = change.game;
  if (state.seats >= MAX_TEAMS) return { refused: 'too-many-teams' };
  await change.queries.races.putTeam(id, { seat: state.seats, roleId: null, channelId: null });
  return change.addPlayer(teamHolder(name));
}
