import * as z from 'zod';
import { isSolo } from '../../../engine/game.js';
import { isRefusal } from '../../../engine/refusal.js';
import { keyOf } from '../../../store/boards.js';
import type { Player } from '../../../store/model/game.js';
import type { Team } from '../../../store/model/race.js';
import type { GameChange } from '../../change/game-change.js';
import type { Changed } from '../../change/run.js';
import { changeEvent } from '../../community/change.js';
import { findOpenEvent } from '../../community/find.js';
import type { Order } from '../../community/moderate.js';
import { findDraft, keepDraft } from '../../drafts.js';
import { viewOf } from '../../play/view.js';
import type { Refusal } from '../../refusal.js';
import type { Moderator } from '../../rights.js';
import { forModerators } from '../../rights.js';
import { refuseTeamIn } from './channels.js';
import { dealColoursAgain } from './colours.js';
import { asRace, inRace } from './find.js';
import { addTeam, isCalled, MAX_TEAMS, teamNamed, teamsIn } from './teams.js';

// Creating, changing and removing teams. A mistyped name must not make one, so creating asks first, as removing does.

const orderShape = z.object({
  team: z.string(),
  roleId: z.string().optional(),
  channelId: z.string().optional(),
  rename: z.string().optional(),
  remove: z.boolean().optional(),
});

type TeamOrder = z.infer<typeof orderShape>;

const draftShape = z.object({
  kind: z.literal('team'),
  gameId: z.string(),
  order: orderShape,
  /** The team that the question was about, unless that is to be a new one. */
  seat: z.number().optional(),
});

export const setTeam = forModerators(async (app, moderator, { event, ...order }: Order & TeamOrder): Changed => {
  const changed = await changeEvent(
    app,
    moderator,
    { event },
    inRace((change) => carryOut(change, moderator, order, false)),
  );
  if (isRefusal(changed) && (changed.refused === 'confirm-new-team' || changed.refused === 'confirm-team-removal')) {
    const seat = 'team' in changed ? changed.team.seat : undefined;
    await keepDraft(app, moderator, { kind: 'team', gameId: changed.game.id, order, seat });
  }
  return changed;
});

/** For whoever has said that they mean a new team, and so need not be asked. */
export const addNewTeam = forModerators((app, moderator, { event, ...order }: Order & TeamOrder) =>
  changeEvent(
    app,
    moderator,
    { event },
    inRace(async (change) => {
      if (order.team === '') return { refused: 'team-needs-name' };
      const named = await teamNamed(change.queries, change.game, order.team);
      return isRefusal(named) ? carryOut(change, moderator, order, true) : { refused: 'team-name-taken' };
    }),
  ),
);

/** The team that was picked from a list, unless it has been removed since. */
export const teamAt = forModerators(
  async ({ store: { read } }, moderator, id: string, seat: number): Promise<Player | Refusal> => {
    const game = asRace(await findOpenEvent(read, moderator, { id }));
    if (isRefusal(game)) return game;
    return (await teamsIn(read, game)).find((team) => team.seat === seat) ?? { refused: 'team-gone' };
  },
);

export const confirmTeam = forModerators(async (app, moderator, draftId: string): Changed => {
  const draft = await findDraft(app.store.read, moderator, draftId, draftShape);
  if (isRefusal(draft)) return draft;
  return changeEvent(
    app,
    moderator,
    { id: draft.gameId },
    inRace(async (change) => {
      // Since the question, its name may have passed to another team.
      const named = await teamNamed(change.queries, change.game, draft.order.team);
      if ((isRefusal(named) ? undefined : named.seat) !== draft.seat)
        return { refused: draft.seat === undefined ? 'team-name-taken' : 'team-gone' };
      await change.queries.drafts.remove(draftId);
      return carryOut(change, moderator, draft.order, true);
    }),
  );
});

/** Everything is tried before the question is asked, so that nobody confirms what is then refused. */
async function carryOut(
  change: GameChange<'race'>,
  moderator: Moderator,
  order: TeamOrder,
  confirmed: boolean,
): Promise<Refusal | undefined> {
  const { queries, game } = change;
  if (isSolo(game.setup)) return { refused: 'solo-race' };
  const question = { game: viewOf(game), draftId: moderator.interactionId };
  const known = await teamNamed(queries, game, order.team);
  if (!isRefusal(known)) {
    if (!order.remove) return changeTeam(change, moderator, known, order);
    const members = (await queries.races.members(game.id)).filter(({ seat }) => seat === known.seat).length;
    const refusal = await removeTeam(change, moderator, known);
    return refusal ?? (confirmed ? undefined : { refused: 'confirm-team-removal', ...question, team: known, members });
  }
  if (order.remove || order.rename !== undefined) return known;
  const teams = (await teamsIn(queries, game)).map(({ holder }) => holder.name);
  const returnsTo = (await change.players()).find((removed) => isCalled(removed, order.team))?.position;
  const team = await createTeam(change, moderator, order.team);
  const refusal = isRefusal(team) ? team : await linkTeam(change, moderator, team, order);
  return (
    refusal ??
    (confirmed ? undefined : { refused: 'confirm-new-team', ...question, name: order.team, teams, returnsTo })
  );
}

/** A removed team comes back under its name, where it stood. With every seat taken, a removed team's is used again. */
async function createTeam(change: GameChange<'race'>, moderator: Moderator, name: string): Promise<Player | Refusal> {
  const { queries, game } = change;
  const removed = (await change.players()).filter(({ status }) => status === 'left');
  const unused =
    game.state.seats >= MAX_TEAMS ? removed.find(({ position, task }) => position === 0 && !task) : undefined;
  const old = removed.find((team) => isCalled(team, name)) ?? unused;
  const team = old ?? (await addTeam(change, name));
  if (isRefusal(team)) return team;
  await change.act({ type: 'noted', what: 'team-added', seat: team.seat, name }, { by: moderator });
  if (old) {
    queries.seats.setHolder(game, old.seat, { ...old.holder, name });
    await change.act({ type: 'correct', what: 'readmit', seat: old.seat, reason: '' }, { by: moderator });
  }
  await dealColoursAgain(change);
  return team;
}

async function changeTeam(
  change: GameChange<'race'>,
  moderator: Moderator,
  team: Player,
  order: TeamOrder,
): Promise<Refusal | undefined> {
  const { queries, game } = change;
  const { seat, holder } = team;
  const { rename: name } = order;
  if (name !== undefined && name !== holder.name) {
    if ((await teamsIn(queries, game)).some((other) => other.seat !== seat && isCalled(other, name)))
      return { refused: 'team-name-taken' };
    queries.seats.setHolder(game, seat, { ...holder, name });
    await dealColoursAgain(change);
    await change.act({ type: 'noted', what: 'team-renamed', seat, name, formerName: holder.name }, { by: moderator });
  }
  const before = (await queries.races.teams(game.id))[seat] as Team;
  const { roleId, channelId } = linksAfter(order, before, game.channelId);
  if (roleId === before.roleId && channelId === before.channelId) return undefined;
  return (
    (await linkTeam(change, moderator, team, order)) ??
    change.act({ type: 'noted', what: 'team-set', seat }, { by: moderator })
  );
}

/** Naming the race's own channel leaves the team without one. */
const linksAfter = ({ roleId, channelId }: TeamOrder, before: Team, raceChannelId: string) => ({
  roleId: roleId ?? before.roleId,
  channelId: channelId === raceChannelId ? null : (channelId ?? before.channelId),
});

/** Gives a team a role or a channel, in place of any that it had. */
async function linkTeam(
  { queries, game }: GameChange<'race'>,
  moderator: Moderator,
  { seat }: Player,
  order: TeamOrder,
): Promise<Refusal | undefined> {
  const teams = await queries.races.teams(game.id);
  const before = teams[seat] as Team;
  const { roleId, channelId } = linksAfter(order, before, game.channelId);
  if (roleId !== before.roleId) {
    if (teams.some((other) => other.roleId === roleId)) return { refused: 'role-taken' };
    await queries.races.dropMembers(game.id, seat, { byRoleOnly: true });
  }
  if (channelId !== null && channelId !== before.channelId) {
    const refusal = await refuseTeamIn(queries, moderator, channelId);
    if (refusal) return refusal;
    await queries.games.claim(channelId, game.id);
  }
  if (before.channelId && channelId !== before.channelId) await queries.games.release(before.channelId);
  await queries.races.putTeam(game.id, { seat, roleId, channelId });
  return undefined;
}

/** Its members, its role and its channel are free again. */
async function removeTeam(
  change: GameChange<'race'>,
  moderator: Moderator,
  { seat, status }: Player,
): Promise<Refusal | undefined> {
  const { queries, game } = change;
  if (status === 'finished') return { refused: 'target-finished' };
  if ((await teamsIn(queries, game)).length === 1) return { refused: 'last-team' };
  const { channelId } = (await queries.races.teams(game.id))[seat] as Team;
  if (channelId) await queries.games.release(channelId);
  await queries.races.putTeam(game.id, { seat, roleId: null, channelId: null });
  await queries.races.dropMembers(game.id, seat);
  return change.act({ type: 'leave', seat, why: 'kicked' }, { by: moderator });
}

export const suggestTeams = forModerators(
  async ({ store: { read } }, moderator, typed: string, { event }: Order = {}): Promise<string[] | Refusal> => {
    const game = asRace(await findOpenEvent(read, moderator, { event }));
    if (isRefusal(game)) return game;
    if (isSolo(game.setup)) return [];
    return (await teamsIn(read, game))
      .map(({ holder }) => holder.name)
      .filter((name) => keyOf(name).includes(keyOf(typed)));
  },
);
