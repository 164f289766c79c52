import { isRefusal } from '../../../engine/refusal.js';
import { keyOf } from '../../../store/boards.js';
import type { Player, StoredGame } from '../../../store/model.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import type { GameChange } from '../../change/game-change.js';
import type { Refusal } from '../../refusal.js';

// Who is on which team.

/** One for each token. */
const MAX_TEAMS = 12;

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
  if (placed) return placed.seat === null ? 'removed' : [placed.seat];
  return (await races.teams(gameId))
    .filter(({ roleId }) => roleId !== null && roles.includes(roleId))
    .map(({ seat }) => seat);
}

export async function teamOf(queries: Queries, game: StoredGame<'race'>, actor: Actor): Promise<Player | Refusal> {
  const teams = await teamsOf(queries, game.id, actor);
  if (teams === 'removed') return { refused: 'removed' };
  const [seat] = teams;
  if (seat === undefined) return { refused: 'no-team' };
  return teams.length > 1 ? { refused: 'two-teams' } : queries.seats.get(game, seat);
}

export async function teamNamed({ seats }: Queries, game: StoredGame<'race'>, name: string): Promise<Player | Refusal> {
  const teams = await seats.all(game);
  const found = teams.find(({ holder }) => keyOf(holder.name) === keyOf(name));
  return found ?? { refused: 'unknown-team', teams: teams.map(({ holder }) => holder.name) };
}

export async function addTeam(change: GameChange<'race'>, name: string): Promise<Player | Refusal> {
  const { id, state } = change.game;
  if (state.seats >= MAX_TEAMS) return { refused: 'too-many-teams' };
  await change.queries.races.putTeam(id, { seat: state.seats, roleId: null, channelId: null });
  return change.addPlayer({ kind: 'team', userId: null, name, avatar: null });
}

/** Deals a member to the smallest team. */
export async function signUp(change: GameChange<'race'>, actor: Actor): Promise<Refusal | undefined> {
  const { queries, game } = change;
  const own = await teamOf(queries, game, actor);
  if (!isRefusal(own)) return { refused: 'already-seated' };
  if (own.refused !== 'no-team') return own;
  if (!game.options.event.signUp) return { refused: 'no-sign-up' };
  const members = await queries.races.members(game.id);
  const size = ({ seat }: Player) => members.filter((member) => member.seat === seat).length;
  const [team] = (await change.players())
    .filter(({ status }) => status === 'playing')
    .sort((a, b) => size(a) - size(b));
  if (!team) return { refused: 'no-teams' };
  await queries.races.putMember(game.id, actor.userId, actor.name, team.seat);
  return change.act({ type: 'noted', what: 'member-added', seat: team.seat }, { by: actor, about: actor });
}
