import * as z from 'zod';
import { isSolo } from '../../../engine/game.js';
import { isRefusal } from '../../../engine/refusal.js';
import { isKind, type Player, type StoredGame } from '../../../store/model/game.js';
import type { Team } from '../../../store/model/race.js';
import { toNameKey } from '../../../store/queries/boards.js';
import type { Queries } from '../../../store/store.js';
import type { Actor, Attachment, Person } from '../../actor.js';
import type { App } from '../../app.js';
import { uploadPicture } from '../../boards/uploads.js';
import { findDraft, storeDraft } from '../../drafts.js';
import type { GameChange } from '../../play/change.js';
import { findVisibleGame } from '../../play/find.js';
import { type Changed, changeGame } from '../../play/transaction.js';
import { toGameView } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import { type Moderator, restrictToModerators } from '../../rights.js';
import { changeEvent, changeEventAndReport } from '../change.js';
import { findOpenEvent } from '../find.js';
import type { EventCommand } from '../moderate.js';
import { requireRace, restrictToRace } from './find.js';
import type { Rosters } from './model.js';
import { refuseTeamChannel } from './setup.js';
import {
  addTeam,
  findTeamByName,
  hasName,
  listTeams,
  MAX_TEAMS,
  parseTeamName,
  reassignColours,
  signUp,
} from './teams.js';

// Use cases for creating, changing, removing and filling teams. Creating and removing ask first, so that a mistyped
// name cannot make a team.

const commandShape = z.object({
  team: z.string(),
  roleId: z.string().optional(),
  channelId: z.string().optional(),
  rename: z.string().optional(),
  remove: z.boolean().optional(),
  /** A stored picture's name, or null for none. */
  logo: z.string().nullable().optional(),
});

type TeamCommand = z.infer<typeof commandShape>;

const draftShape = z.object({
  kind: z.literal('team'),
  gameId: z.string(),
  order: commandShape,
  /** The existing team that the question was about, if any. */
  seat: z.number().optional(),
  /** Who would win, if the question said that the race would end. */
  winner: z.number().optional(),
  /** What else it said of a removal. See `summarizeLosses`. */
  losses: z.string().optional(),
});

const summarizeLosses = ({ task }: Player, members: number) => `${members} ${task === 'submitted'}`;

const countMembers = async ({ queries, game }: GameChange<'race'>, team: Player) =>
  (await queries.races.listMembers(game.id)).filter(({ seat }) => seat === team.seat).length;

export const setTeam = restrictToModerators(
  async (app, moderator, { event, ...order }: EventCommand & TeamCommand): Changed => {
    const changed = await changeEvent(
      app,
      moderator,
      { event },
      restrictToRace((change) => applyTeamCommand(change, moderator, order, false)),
    );
    if (isRefusal(changed) && (changed.refused === 'confirm-new-team' || changed.refused === 'confirm-team-removal')) {
      const seat = 'team' in changed ? changed.team.seat : undefined;
      const losses = 'team' in changed ? summarizeLosses(changed.team, changed.members) : undefined;
      const winner = 'team' in changed ? changed.winner?.seat : undefined;
      await storeDraft(app, moderator, { kind: 'team', gameId: changed.game.id, order, seat, winner, losses });
    }
    return changed;
  },
);

/** Adds a team without asking, for a form that is explicitly about a new team. */
export const addNewTeam = restrictToModerators((app, moderator, { event, ...order }: EventCommand & TeamCommand) =>
  changeEvent(
    app,
    moderator,
    { event },
    restrictToRace(async (change) => {
      const named = await findTeamByName(change.queries, change.game, order.team);
      return isRefusal(named) ? applyTeamCommand(change, moderator, order, true) : { refused: 'team-name-taken' };
    }),
  ),
);

/** The team that was picked from a list, unless it has been removed since. */
export const findTeamBySeat = restrictToModerators(
  async ({ store: { read } }, moderator, id: string, seat: number): Promise<Player | Refusal> => {
    const game = requireRace(await findOpenEvent(read, moderator, { id }));
    if (isRefusal(game)) return game;
    return (await listTeams(read, game)).find((team) => team.seat === seat) ?? { refused: 'team-gone' };
  },
);

export const confirmTeam = restrictToModerators(async (app, moderator, draftId: string): Changed => {
  const draft = await findDraft(app.store.read, moderator, draftId, draftShape);
  if (isRefusal(draft)) return draft;
  return changeEvent(
    app,
    moderator,
    { id: draft.gameId },
    restrictToRace(async (change) => {
      // The name may have passed to another team since the question was asked.
      const named = await findTeamByName(change.queries, change.game, draft.order.team);
      if ((isRefusal(named) ? undefined : named.seat) !== draft.seat)
        return { refused: draft.seat === undefined ? 'team-name-taken' : 'team-gone' };
      if (
        draft.losses &&
        !isRefusal(named) &&
        draft.losses !== summarizeLosses(named, await countMembers(change, named))
      )
        return { refused: 'outdated' };
      await change.queries.drafts.remove(draftId);
      const refusal = await applyTeamCommand(change, moderator, draft.order, true);
      return (
        refusal ?? ((change.game.state.winner ?? undefined) === draft.winner ? undefined : { refused: 'outdated' })
      );
    }),
    { winner: draft.winner },
  );
});

/** Makes the whole change before asking for confirmation, so that nobody confirms something that is then refused. */
async function applyTeamCommand(
  change: GameChange<'race'>,
  moderator: Moderator,
  given: TeamCommand,
  confirmed: boolean,
): Promise<Refusal | undefined> {
  const { queries, game } = change;
  if (isSolo(game.setup)) return { refused: 'solo-race' };
  if (given.remove && (given.rename ?? given.roleId ?? given.channelId) !== undefined)
    return { refused: 'remove-and-change' };
  const [name, rename] = [
    parseTeamName(given.team),
    given.rename === undefined ? undefined : parseTeamName(given.rename),
  ];
  if (isRefusal(name)) return name;
  if (isRefusal(rename)) return rename;
  const order = { ...given, team: name, rename };
  const question = { game: toGameView(game), draftId: moderator.interactionId };
  const known = await findTeamByName(queries, game, order.team);
  if (!isRefusal(known)) {
    if (!order.remove) return changeTeam(change, moderator, known, order);
    const members = await countMembers(change, known);
    const refusal = await removeTeam(change, moderator, known);
    if (refusal || confirmed) return refusal;
    const winner = game.state.winner === null ? undefined : await change.getPlayer(game.state.winner);
    return { refused: 'confirm-team-removal', ...question, team: known, members, winner };
  }
  if (order.remove || order.rename !== undefined) return known;
  const teams = (await listTeams(queries, game)).map(({ holder }) => holder.name);
  const returnsTo = (await change.listPlayers()).find((removed) => hasName(removed, order.team))?.position;
  const team = await createTeam(change, moderator, order.team);
  const refusal = isRefusal(team) ? team : await linkTeam(change, moderator, team, order);
  if (!isRefusal(team)) await setLogo(change, team.seat, order.logo);
  return (
    refusal ??
    (confirmed ? undefined : { refused: 'confirm-new-team', ...question, name: order.team, teams, returnsTo })
  );
}

/**
 * Re-adding a removed team's name restores it on its square. If all seats are taken, a removed team that never moved is
 * reused.
 */
async function createTeam(change: GameChange<'race'>, moderator: Moderator, name: string): Promise<Player | Refusal> {
  const { queries, game } = change;
  const removed = (await change.listPlayers()).filter(({ status }) => status === 'left');
  const unused =
    game.state.seats >= MAX_TEAMS ? removed.find(({ position, task }) => position === 0 && !task) : undefined;
  const old = removed.find((team) => hasName(team, name)) ?? unused;
  const team = old ?? (await addTeam(change, name));
  if (isRefusal(team)) return team;
  await change.act({ type: 'noted', what: 'team-added', seat: team.seat, name }, { by: moderator });
  if (old) {
    queries.seats.setHolder(game, old.seat, {
      ...old.holder,
      name,
      avatar: hasName(old, name) ? old.holder.avatar : null,
    });
    await change.act({ type: 'correct', what: 'readmit', seat: old.seat, reason: '' }, { by: moderator });
  }
  await reassignColours(change);
  return team;
}

async function changeTeam(
  change: GameChange<'race'>,
  moderator: Moderator,
  team: Player,
  order: TeamCommand,
): Promise<Refusal | undefined> {
  const { queries, game } = change;
  const { seat, holder } = team;
  const { rename: name } = order;
  if (name !== undefined && name !== holder.name) {
    if ((await listTeams(queries, game)).some((other) => other.seat !== seat && hasName(other, name)))
      return { refused: 'team-name-taken' };
    queries.seats.setHolder(game, seat, { ...holder, name });
    await reassignColours(change);
    await change.act({ type: 'noted', what: 'team-renamed', seat, name, formerName: holder.name }, { by: moderator });
  }
  const before = (await queries.races.listTeams(game.id))[seat] as Team;
  const { roleId, channelId } = resolveLinks(order, before, game.channelId);
  const hasNewLogo = await setLogo(change, seat, order.logo);
  if (roleId === before.roleId && channelId === before.channelId && !hasNewLogo) return undefined;
  return (
    (await linkTeam(change, moderator, team, order)) ??
    change.act({ type: 'noted', what: 'team-set', seat }, { by: moderator })
  );
}

/** Returns whether that changed anything. */
async function setLogo(change: GameChange<'race'>, seat: number, logo: TeamCommand['logo']): Promise<boolean> {
  const { holder } = await change.getPlayer(seat);
  if (logo === undefined || logo === holder.avatar) return false;
  change.queries.seats.setHolder(change.game, seat, { ...holder, avatar: logo });
  return true;
}

export const uploadLogo = restrictToModerators((app, moderator, file: Attachment) =>
  uploadPicture(app, moderator, file, 'thumbnail'),
);

/** Naming the race's own channel clears the team's channel. */
const resolveLinks = ({ roleId, channelId }: TeamCommand, before: Team, raceChannelId: string) => ({
  roleId: roleId ?? before.roleId,
  channelId: channelId === raceChannelId ? null : (channelId ?? before.channelId),
});

/** Sets or replaces a team's role and channel. */
async function linkTeam(
  { queries, game }: GameChange<'race'>,
  moderator: Moderator,
  { seat }: Player,
  order: TeamCommand,
): Promise<Refusal | undefined> {
  const teams = await queries.races.listTeams(game.id);
  const before = teams[seat] as Team;
  const { roleId, channelId } = resolveLinks(order, before, game.channelId);
  if (roleId !== before.roleId) {
    if (teams.some((other) => other.roleId === roleId)) return { refused: 'role-taken' };
    await queries.races.dropMembers(game.id, seat, { byRoleOnly: true });
  }
  if (channelId !== null && channelId !== before.channelId) {
    const refusal = await refuseTeamChannel(queries, moderator, channelId);
    if (refusal) return refusal;
    await queries.games.claim(channelId, game.id);
  }
  if (before.channelId && channelId !== before.channelId) await queries.games.release(before.channelId);
  await queries.races.putTeam(game.id, { seat, roleId, channelId });
  return undefined;
}

/** Removes a team, and frees its members, role and channel. */
async function removeTeam(
  change: GameChange<'race'>,
  moderator: Moderator,
  { seat, status }: Player,
): Promise<Refusal | undefined> {
  const { queries, game } = change;
  if (status === 'finished') return { refused: 'target-finished' };
  if ((await listTeams(queries, game)).length === 1) return { refused: 'last-team' };
  const { channelId } = (await queries.races.listTeams(game.id))[seat] as Team;
  if (channelId) await queries.games.release(channelId);
  await queries.races.putTeam(game.id, { seat, roleId: null, channelId: null });
  await queries.races.dropMembers(game.id, seat);
  return change.act({ type: 'leave', seat, why: 'kicked' }, { by: moderator });
}

export const suggestTeams = restrictToModerators(
  async ({ store: { read } }, moderator, typed: string, { event }: EventCommand = {}): Promise<string[] | Refusal> => {
    const game = requireRace(await findOpenEvent(read, moderator, { event }));
    if (isRefusal(game)) return game;
    if (isSolo(game.setup)) return [];
    return (await listTeams(read, game))
      .map(({ holder }) => holder.name)
      .filter((name) => toNameKey(name).includes(toNameKey(typed)));
  },
);

async function loadRosters(queries: Queries, game: StoredGame | Refusal, picked?: number): Promise<Rosters | Refusal> {
  if (isRefusal(game)) return game;
  if (!isKind(game, 'race')) return { refused: 'no-race' };
  if (isSolo(game.setup)) return { refused: 'solo-race' };
  const [members, links] = [await queries.races.listMembers(game.id), await queries.races.listTeams(game.id)];
  const teams = (await listTeams(queries, game)).map((team) => ({
    ...team,
    roleId: links[team.seat]?.roleId ?? null,
    names: members
      .filter(({ seat }) => seat === team.seat)
      .map(({ name }) => name)
      .sort((a, b) => a.localeCompare(b, 'en')),
    captains: members.filter(({ seat, isCaptain }) => seat === team.seat && isCaptain).map(({ name }) => name),
  }));
  return { game: toGameView(game), teams, picked };
}

export const readRosters = async ({ store: { read } }: App, actor: Actor, gameId: string, picked?: number) =>
  loadRosters(read, await findVisibleGame(read, actor, gameId), picked);

export const pickTeam = (app: App, actor: Actor, gameId: string, seat: number): Changed =>
  changeGame(
    app,
    actor,
    gameId,
    restrictToRace(async (change) =>
      isSolo(change.game.setup) ? { refused: 'solo-race' } : signUp(change, actor, {}, seat),
    ),
  );

export const readRostersToEdit = restrictToModerators(
  async ({ store: { read } }, moderator, gameId: string, picked?: number) =>
    loadRosters(read, await findOpenEvent(read, moderator, { id: gameId }), picked),
);

/** Puts members on a team. Each gets a log entry. With `asCaptains`, they also become its only captains. */
export const placeMembers = restrictToModerators(
  (app, moderator, gameId: string, seat: number, people: readonly Person[], { asCaptains = false } = {}) => {
    const work = restrictToRace(async (change) => {
      const { queries, game } = change;
      if (isSolo(game.setup)) return { refused: 'solo-race' };
      if (!(await listTeams(queries, game)).some((team) => team.seat === seat)) return { refused: 'team-gone' };
      for (const member of people) {
        const [listed] = await queries.races.listMembers(game.id, member.userId);
        if (listed?.seat === seat && !listed.byRole) continue;
        await queries.races.putMember(game.id, member, seat);
        // An empty reason distinguishes this from a member joining, which has none.
        await change.act({ type: 'noted', what: 'member-added', seat, reason: '' }, { by: moderator, about: member });
      }
      const userIds = people.map(({ userId }) => userId).sort();
      if (!asCaptains || String(userIds) === String((await queries.races.listCaptains(game.id, seat)).sort()))
        return undefined;
      await queries.races.setCaptains(game.id, seat, userIds);
      return change.act({ type: 'noted', what: 'captains-set', seat }, { by: moderator });
    });
    return changeEventAndReport(app, moderator, { id: gameId }, work, (queries, game) =>
      loadRosters(queries, game, seat),
    );
  },
);
