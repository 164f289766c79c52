import { makeDictionary } from '../../../boards/translate.js';
import { isSolo } from '../../../engine/game.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { Holder, Player, StoredGame } from '../../../store/model/game.js';
import { toNameKey } from '../../../store/queries/boards.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import type { App, RoleSizes } from '../../app.js';
import type { GameChange } from '../../play/change.js';
import type { Refusal } from '../../refusal.js';
import { isBlank } from '../../typed.js';
import { COLOURS as COLOUR_WORDS } from '../../vocabulary.js';

// Who is on which team, how members sign up, and which colour each team gets.

/** One for each token. */
export const MAX_TEAMS = 12;

const MAX_NAME_LENGTH = 32;

/** Discord sends a server's emoji as `<:dragon:123>`. Names are plain text, so it becomes `:dragon:`. */
const spellOutEmoji = (name: string) => name.replace(/<a?(:\w+:)\d+>/g, '$1').trim();

export function parseTeamName(typed: string): string | Refusal {
  const name = spellOutEmoji(typed);
  if (isBlank(name)) return { refused: 'team-needs-name' };
  // The bot is not told the name behind a mention.
  if (/<(?:@[&!]?|#)\d+>/.test(name)) return { refused: 'team-name-mention', name };
  return name.length > MAX_NAME_LENGTH ? { refused: 'team-name-long', name } : name;
}

/** Parses team names between commas or semicolons of any script. */
export function parseTeams(typed: string): string[] | Refusal {
  const teams: string[] = [];
  for (const part of typed.split(/[,;\n、，；､،؛]/).filter((part) => part.trim())) {
    const name = parseTeamName(part);
    if (isRefusal(name)) return name;
    if (teams.some((other) => toNameKey(other) === toNameKey(name))) return { refused: 'team-named-twice', name };
    teams.push(name);
  }
  return teams.length === 0 || teams.length > MAX_TEAMS ? { refused: 'too-many-teams' } : teams;
}

/** The seats of the teams that a member belongs to. A placement by a moderator or by sign-up overrides their roles. */
export async function listMembersTeams(
  { races }: Queries,
  gameId: string,
  { userId, roles }: Actor,
): Promise<number[] | 'removed'> {
  const [placed] = await races.listMembers(gameId, userId);
  if (placed && !placed.byRole) return placed.seat === null ? 'removed' : [placed.seat];
  return (await races.listTeams(gameId))
    .filter(({ roleId }) => roleId !== null && roles.includes(roleId))
    .map(({ seat }) => seat);
}

/** The member's team or, in a solo race, their own seat. */
export async function findTeam(queries: Queries, game: StoredGame<'race'>, actor: Actor): Promise<Player | Refusal> {
  if (isSolo(game.setup)) {
    const racer = await queries.seats.findHeldBy(game, actor.userId);
    return racer?.status === 'left' ? { refused: 'removed' } : (racer ?? { refused: 'not-racing' });
  }
  const teams = await listMembersTeams(queries, game.id, actor);
  if (teams === 'removed') return { refused: 'removed' };
  const [seat] = teams;
  if (seat === undefined) return { refused: 'no-team' };
  return teams.length > 1 ? { refused: 'two-teams' } : queries.seats.get(game, seat);
}

/**
 * Like `findTeam`, but also records the member. The bot cannot list a role's holders, so it learns of them when they
 * play.
 */
export async function findActingTeam({ queries, game }: GameChange<'race'>, actor: Actor): Promise<Player | Refusal> {
  const team = await findTeam(queries, game, actor);
  if (isRefusal(team) || isSolo(game.setup)) return team;
  const [listed] = await queries.races.listMembers(game.id, actor.userId);
  if (listed?.seat !== team.seat) await queries.races.putMember(game.id, actor, team.seat, true);
  return team;
}

/** The team for which a member may roll, skip and reroll. If it has captains, only they may. */
export async function findTeamToLead(change: GameChange<'race'>, actor: Actor): Promise<Player | Refusal> {
  const team = await findActingTeam(change, actor);
  if (isRefusal(team) || isSolo(change.game.setup)) return team;
  const userIds = await change.queries.races.listCaptains(change.game.id, team.seat);
  return userIds.length === 0 || userIds.includes(actor.userId) ? team : { refused: 'not-captain', userIds };
}

/** The teams that have not been removed. */
export const listTeams = async ({ seats }: Queries, game: StoredGame<'race'>): Promise<Player[]> =>
  (await seats.listAll(game)).filter(({ status }) => status !== 'left');

export const hasName = ({ holder }: Player, name: string): boolean =>
  toNameKey(holder.name) === toNameKey(spellOutEmoji(name));

export async function findTeamByName(
  queries: Queries,
  game: StoredGame<'race'>,
  name: string,
): Promise<Player | Refusal> {
  const teams = await listTeams(queries, game);
  return (
    teams.find((team) => hasName(team, name)) ?? {
      refused: 'unknown-team',
      teams: teams.map(({ holder }) => holder.name),
    }
  );
}

const toTeamHolder = (name: string): Holder => ({ kind: 'team', userId: null, name, avatar: null });

export async function addTeam(change: GameChange<'race'>, name: string): Promise<Player | Refusal> {
  const { id, state } = change.game;
  if (state.seats >= MAX_TEAMS) return { refused: 'too-many-teams' };
  await change.queries.races.putTeam(id, { seat: state.seats, roleId: null, channelId: null });
  return change.addPlayer(toTeamHolder(name));
}

/** Role sizes are needed only to find the smallest team, and only if a team has a role. */
export async function fetchRoleSizes(
  app: App,
  { id, guildId, options }: StoredGame<'race'>,
): Promise<RoleSizes | undefined> {
  if (!options.event.signUp || options.event.choose || guildId === null) return undefined;
  const hasRoles = (await app.store.read.races.listTeams(id)).some(({ roleId }) => roleId !== null);
  return hasRoles ? app.fetchRoleSizes(guildId) : undefined;
}

/**
 * Puts a member on the smallest team, or the one they `picked`. A member with a team's role joins that team instead.
 */
export async function signUp(
  change: GameChange<'race'>,
  actor: Actor,
  roleSizes: RoleSizes = {},
  picked?: number,
): Promise<Refusal | undefined> {
  const { queries, game } = change;
  const [listed] = await queries.races.listMembers(game.id, actor.userId);
  const own = await findActingTeam(change, actor);
  if (!isRefusal(own) && own.seat === listed?.seat) return { refused: 'already-seated' };
  const team = isRefusal(own) && own.refused === 'no-team' ? await assignTeam(change, actor, roleSizes, picked) : own;
  return isRefusal(team)
    ? team
    : change.act({ type: 'noted', what: 'member-added', seat: team.seat }, { by: actor, about: actor });
}

async function assignTeam(
  change: GameChange<'race'>,
  actor: Actor,
  roleSizes: RoleSizes,
  picked?: number,
): Promise<Player | Refusal> {
  const { queries, game } = change;
  if (!game.options.event.signUp) return { refused: 'no-sign-up' };
  const [members, teams] = [await queries.races.listMembers(game.id), await queries.races.listTeams(game.id)];
  const countMembers = ({ seat }: Player) => {
    const own = members.filter((member) => member.seat === seat);
    const seenByRole = own.filter(({ byRole }) => byRole).length;
    return own.length - seenByRole + Math.max(seenByRole, roleSizes[teams[seat]?.roleId ?? ''] ?? 0);
  };
  const racing = (await change.listPlayers()).filter(({ status }) => status === 'playing');
  if (racing.length === 0) return { refused: 'no-teams' };
  const team = game.options.event.choose
    ? racing.find(({ seat }) => seat === picked)
    : racing.toSorted((a, b) => countMembers(a) - countMembers(b))[0];
  if (!team)
    return {
      refused: 'pick-team',
      gameId: game.id,
      teams: racing.map((one) => ({ ...one, members: countMembers(one) })),
    };
  await queries.races.putMember(game.id, actor, team.seat);
  return team;
}

/** The colour names for each token, in the order of the tokens. */
const COLOURS = [
  ['red', 'crimson', 'scarlet'],
  ['blue'],
  ['green'],
  ['yellow', 'gold', 'golden'],
  ['purple', 'violet'],
  ['orange'],
  ['pink'],
  ['black', 'grey', 'gray'],
  ['teal', 'cyan', 'turquoise'],
  ['olive'],
  ['brown'],
  ['indigo', 'navy'],
];

const colours = makeDictionary(COLOUR_WORDS);

/** The token for the first colour word in a name, as in "Blue Team" or "The Reds". */
function findColourToken(name: string): number | undefined {
  return (
    colours
      .within(name.normalize('NFC'))
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  )
    .map((word) => COLOURS.findIndex((names) => names.includes(colours.whole(word.replace(/s$/, '')))))
    .find((token) => token >= 0);
}

/** Gives a team that is named after a colour that token. The others keep theirs unless it is taken that way. */
export async function assignColours(change: GameChange<'race'>): Promise<void> {
  const teams = await change.listPlayers();
  const getHeld = ({ seat, holder }: Player) => holder.token ?? seat;
  const getNamed = ({ holder, status }: Player) => (status === 'left' ? undefined : findColourToken(holder.name));
  const assigned = new Map<Player, number>();
  const isFree = (token: number) => ![...assigned.values()].includes(token);
  const preferences = [
    (team: Player) => (getNamed(team) === team.holder.token ? getNamed(team) : undefined),
    getNamed,
    getHeld,
    // Prefer a token that no other team had until now.
    () => [...COLOURS.keys()].find((token) => isFree(token) && !teams.some(({ holder }) => holder.token === token)),
    () => [...COLOURS.keys()].find(isFree),
  ];
  for (const preference of preferences)
    for (const team of teams) {
      const token = preference(team);
      if (token !== undefined && !assigned.has(team) && isFree(token)) assigned.set(team, token);
    }
  for (const [{ seat, holder }, token] of assigned)
    if (token !== holder.token) change.queries.seats.setHolder(change.game, seat, { ...holder, token });
}

/** Skips a race that was stored without tokens, whose colours follow the order of its seats. */
export async function reassignColours(change: GameChange<'race'>): Promise<void> {
  if ((await change.listPlayers()).some(({ holder }) => holder.token !== undefined)) await assignColours(change);
}
