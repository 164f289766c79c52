import { MAX_RACERS } from '../../../engine/race.js';
import { isRefusal } from '../../../engine/refusal.js';
import { hasTask } from '../../../engine/task-state.js';
import { assignTask, hasRewards } from '../../../engine/tasks.js';
import type { StoredGame } from '../../../store/model/game.js';
import type { Queries } from '../../../store/store.js';
import type { Actor } from '../../actor.js';
import type { Announcement } from '../../announcements/model.js';
import type { TaskSummaries } from '../../boards/model.js';
import type { GameChange } from '../../play/change.js';
import type { EventMode, SnapshotContext } from '../../play/mode.js';
import type { SnapshotBase } from '../../play/model.js';
import { toGameView } from '../../play/view.js';
import { runSlice } from '../../slices.js';
import { announceToEvent, composeForEvent, composeLiveStandings, handleEventDelivery } from '../announcements.js';
import { createEntrantRules, ensureEntrant, findEntrant, summarizeField } from '../entrants.js';
import {
  askToLeave,
  EVENT_DEFAULTS,
  findViewpoint,
  isThrow,
  refuseDoubleClick,
  rollInEvent,
  settlePlays,
} from '../mode.js';
import { findScheduleDeadline, fixEndAtStart, handleDeadlines, refuseOutsideHours } from '../schedule.js';
import { loadAssignedTask } from './assignments.js';
import { findApprovalDeadline, rollAfterApprovals, settleTasks } from './automation.js';
import { readExportDetails } from './export.js';
import { layOutTasks } from './layout.js';
import type { LobbyFacts, RaceSnapshot, SoloSnapshot, TeamView } from './model.js';
import { compareContents, composeRaceChange, readContents } from './notices.js';
import { readCredits, undoRejection } from './outcomes.js';
import {
  announceSubmissions,
  callReviewers,
  composeReviewersCall,
  composeSubmission,
  enqueueReminders,
  listRolesToPing,
  listWaitingTimes,
  recordSubmissionMessage,
  tellReviewersOfEdits,
} from './proof-announcements.js';
import { planRace, refuseReviewChannel, rememberSource } from './setup.js';
import { addTeam, assignColours, fetchRoleSizes, findTeam, findTeamByName, findTeamToLead, signUp } from './teams.js';

// The race: an event in which a team, or a member alone, rolls again once their square's task is approved.

const findMover = async (change: GameChange<'race'>, actor: Actor) =>
  refuseOutsideHours(change) ?? findTeamToLead(change, actor);

/** A team without a role is pinged member by member. A moderator's change has read them already. */
const listMembersToPing = async (change: GameChange<'race'>) =>
  change.formerContents?.members ??
  (change.has('played', 'displaced', 'recalled') ? change.queries.races.listMembers(change.game.id) : []);

export const raceMode: EventMode<'race'> = {
  ...EVENT_DEFAULTS,
  ...handleDeadlines<'race'>(findScheduleDeadline, findApprovalDeadline),
  findPlayer: findTeam,
  fetchRoleSizes,
  join: signUp,

  async leave(change, actor, confirmed) {
    const { queries, game } = change;
    const team = await findTeam(queries, game, actor);
    if (isRefusal(team)) return { refused: 'not-playing' };
    await queries.races.putMember(game.id, actor, null);
    await change.act({ type: 'noted', what: 'member-removed', seat: team.seat }, { by: actor, about: actor });
    return askToLeave(change, confirmed);
  },

  findMover,

  async roll(change, actor) {
    const team = await findMover(change, actor);
    if (isRefusal(team)) return team;
    return (await rollInEvent(change, team.seat, { by: actor })) ?? refuseDoubleClick(change, team, actor);
  },

  async followUp(change) {
    await fixEndAtStart(change);
    await settleTasks(change);
    await settlePlays(change);
    await rollAfterApprovals(change);
    const teams = await change.queries.races.listTeams(change.game.id);
    change.notices.push(...(await compareContents(change)));
    await announceSubmissions(change, teams);
    announceToEvent(change, teams, await listMembersToPing(change));
    await tellReviewersOfEdits(change);
    await callReviewers(change);
  },

  /** The race goes on, and the team's announcements go to the main channel. */
  async onChannelGone({ queries: { races, games }, game }, channelId) {
    for (const team of await races.listTeams(game.id))
      if (team.channelId === channelId) await races.putTeam(game.id, { ...team, channelId: null });
    await games.release(channelId);
  },

  takeSnapshot: takeTeamSnapshot,

  async compose({ store: { read }, now }, game, { topic, channelId }) {
    if (topic.kind === 'review-moved')
      return { kind: topic.kind, game: toGameView(game), replaces: topic.messageId, onlyEdits: true };
    if (topic.kind === 'live') return composeLiveRace(read, game);
    if (topic.kind === 'call' && topic.call === 'waiting') return composeReviewersCall(read, game, topic, channelId);
    if (topic.kind === 'change') return composeRaceChange(read, game, topic, channelId);
    if (!('proofId' in topic)) return composeForEvent(read, game, topic, now());
    const compose = () => composeSubmission(read, game, topic, channelId, now());
    // This may read megabytes of pictures.
    const announcement = await (topic.kind === 'decision' ? compose() : runSlice(compose));
    const calledRoles = announcement ? await listRolesToPing(read, game, announcement) : [];
    return announcement && calledRoles.length > 0 ? { ...announcement, calledRoles } : announcement;
  },

  onDelivered: (queries, announcement, message, now) =>
    announcement.kind === 'submission'
      ? recordSubmissionMessage(queries, announcement, message, now)
      : handleEventDelivery(queries, announcement, message, now),

  onCallEnabled: async (change, call) => (call === 'waiting' ? enqueueReminders(change) : undefined),
  plan: planRace,

  layOutTasks,

  async setUp(change, { teams, tasks, pools, source }) {
    await rememberSource(change, source);
    for (const name of teams) await addTeam(change, name);
    await assignColours(change);
    await change.queries.races.putPools(change.game.id, pools);
    for (const [square, task] of Object.entries(tasks))
      await change.queries.races.putTask(change.game.id, Number(square), task);
  },

  refusePlan: async (queries, moderator, { reviewChannelId }) =>
    reviewChannelId === moderator.channelId
      ? { refused: 'review-is-public' }
      : reviewChannelId === undefined
        ? undefined
        : refuseReviewChannel(queries, moderator, reviewChannelId),
  readContents,
  undoRejection,

  findNamedPlayer: async (queries, game, { team = '', member }) =>
    member
      ? { refused: 'option-unfit', option: 'member', title: game.options.event.title }
      : findTeamByName(queries, game, team),

  async addMember(change, moderator, member, reason, name = '') {
    const { queries, game } = change;
    const team = await findTeamByName(queries, game, name);
    if (isRefusal(team)) return team;
    await queries.races.putMember(game.id, member, team.seat);
    return change.act(
      { type: 'noted', what: 'member-added', seat: team.seat, reason },
      { by: moderator, about: member },
    );
  },

  async removeMember(change, moderator, member, reason, name) {
    const { queries, game } = change;
    const [before] = await queries.races.listMembers(game.id, member.userId);
    if (before?.seat === null) return { refused: 'target-not-seated' };
    const named = name === undefined ? undefined : await findTeamByName(queries, game, name);
    if (isRefusal(named)) return named;
    if (named && named.seat !== before?.seat) return { refused: 'not-on-that-team', team: named };
    await queries.races.putMember(game.id, member, null);
    return change.act(
      { type: 'noted', what: 'member-removed', seat: before?.seat, reason },
      { by: moderator, about: member },
    );
  },

  /** Without its task the square would be waived at once, and a finished team would finish again in a later place. */
  async refuseUndo(change, seat) {
    const { position: square } = await change.getPlayer(seat);
    const ofApproval = change.events.some((event) => event.type === 'corrected' && event.undid === 'approval');
    const gone = ofApproval && !(await change.queries.races.getTask(change.game.id, square));
    return gone ? { refused: 'task-gone', square } : undefined;
  },

  async readReviewStatus(queries, game) {
    const { reviewChannelId: channelId, reviewerRoleId: roleId, trust } = game.options.event;
    const times = await listWaitingTimes(queries, game);
    return { channelId, roleId, trust, waiting: times.length, oldest: times[0] };
  },

  readCredits,
  readExportDetails,
};

/** A race without teams, in which each member has a seat of their own. */
export const soloRaceMode: EventMode<'race'> = {
  ...raceMode,
  ...createEntrantRules(MAX_RACERS),

  /** A member's first roll also joins them. */
  async roll(change, actor, button) {
    const racer = refuseOutsideHours(change) ?? (await ensureEntrant(change, actor, MAX_RACERS));
    return isRefusal(racer) ? racer : raceMode.roll(change, actor, button);
  },

  async takeSnapshot(queries, game, base, context): Promise<SoloSnapshot> {
    const viewpoint = await findViewpoint(queries, game, context, findEntrant);
    const { you } = viewpoint;
    const shown = you && hasTask(you) && !game.options.event.hidden;
    const shownTask = shown ? await loadAssignedTask(queries, game, you) : undefined;
    const isPlay = context.fresh?.some(({ event }) => isThrow(event) || event.type === 'submitted');
    const shared = { ...base, ...viewpoint, shownTask };
    if (isPlay) return { ...shared, players: [] };
    const tasks = await readPublicTasks(queries, game);
    return {
      ...shared,
      ...(await summarizeField(queries, game, you)),
      ...(await readLobbyFacts(queries, game)),
      tasks,
    };
  },
};

async function takeTeamSnapshot(
  queries: Queries,
  game: StoredGame<'race'>,
  base: SnapshotBase<'race'>,
  context: SnapshotContext,
): Promise<RaceSnapshot> {
  const { races, seats } = queries;
  const viewpoint = await findViewpoint(queries, game, context, findTeam);
  const members = await races.listMembers(game.id);
  const players: TeamView[] = [];
  for (const team of await races.listTeams(game.id)) {
    const player = await seats.get(game, team.seat);
    if (player.status === 'left') continue;
    const inOwnChannel = team.seat === viewpoint.you?.seat && team.channelId === context.viewer?.channelId;
    const shown = hasTask(player) && (!game.options.event.hidden || inOwnChannel);
    players.push({
      ...player,
      ...team,
      members: members.filter(({ seat }) => seat === team.seat).length,
      captains: members.filter(({ seat, isCaptain }) => seat === team.seat && isCaptain).map(({ name }) => name),
      shownTask: shown ? await loadAssignedTask(queries, game, player) : undefined,
    });
  }
  // The reply to an action has a picture only in the `picture` style.
  const mayBeDrawn = !base.acted || game.options.style === 'picture';
  const tasks = mayBeDrawn ? await readPublicTasks(queries, game) : undefined;
  return { ...base, ...viewpoint, ...(await readLobbyFacts(queries, game)), players, tasks };
}

async function readLobbyFacts({ races }: Queries, game: StoredGame<'race'>): Promise<LobbyFacts> {
  return game.state.phase === 'lobby' ? { hasRewards: hasRewards(await races.getTaskSet(game.id)) } : {};
}

async function composeLiveRace(queries: Queries, game: StoredGame<'race'>): Promise<Announcement> {
  const standings = await composeLiveStandings(queries, game);
  const tasks = await readPublicTasks(queries, game);
  const pools = standings.items.some(({ drawn }) => drawn) ? await queries.races.listPools(game.id) : [];
  const drawn = standings.items.map((team) => {
    const task = tasks[team.position];
    return [team.seat, task && assignTask(task, pools, team)];
  });
  return { ...standings, tasks, drawn: Object.fromEntries(drawn) };
}

/** Empty if tasks are hidden. */
async function readPublicTasks({ races }: Queries, game: StoredGame<'race'>): Promise<TaskSummaries> {
  if (game.options.event.hidden) return {};
  return Object.fromEntries(await races.listTasks(game.id));
}
