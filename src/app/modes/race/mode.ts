import { isRefusal } from '../../../engine/refusal.js';
import { announceToEvent, composeForEvent } from '../../community/announcements.js';
import { liveStandingsOf, noteStandingsDelivered } from '../../community/live-standings.js';
import { askToLeave, eventBasics, refuseDoubleClick, rollInEvent } from '../../community/mode.js';
import { fixEndAtStart, refuseOutsideHours } from '../../community/schedule.js';
import { viewOf } from '../../play/view.js';
import { inSlice } from '../../slices.js';
import type { EventMode } from '../mode.js';
import { callReviewers, composeReviewersCall, rolesCalledBy, waitingSince } from './calls.js';
import { refuseReviewIn } from './channels.js';
import { dealColours } from './colours.js';
import { readCredits } from './credits.js';
import { raceExportDetails } from './export.js';
import { planRace } from './plan.js';
import { publicTasks } from './public-tasks.js';
import { rollAfterApprovals } from './rolls-at-approval.js';
import { rememberSource } from './sheet-changes.js';
import { roleSizesFor, signUp } from './sign-up.js';
import { raceSnapshot } from './snapshot.js';
import { announceSubmissions, composeSubmission, noteSubmissionDelivered } from './submissions.js';
import { actingTeam, addTeam, teamNamed, teamOf } from './teams.js';
import { nextRaceDeadline, onRaceDeadline } from './timed-approval.js';
import { waiveMissingTasks } from './waivers.js';

/** An event in which teams roll once their square's task is approved. */
export const raceMode: EventMode<'race'> = {
  ...eventBasics,
  playerOf: teamOf,
  roleSizesFor,
  join: signUp,
  nextDeadline: nextRaceDeadline,
  onDeadline: (_, change) => onRaceDeadline(change),

  async leave(change, actor, confirmed) {
    const { queries, game } = change;
    const team = await teamOf(queries, game, actor);
    if (isRefusal(team)) return { refused: 'not-playing' };
    await queries.races.putMember(game.id, actor, null);
    await change.act({ type: 'noted', what: 'member-removed', seat: team.seat }, { by: actor, about: actor });
    return askToLeave(change, confirmed);
  },

  async roll(change, actor) {
    const team = refuseOutsideHours(change) ?? (await actingTeam(change, actor));
    if (isRefusal(team)) return team;
    return (await rollInEvent(change, team.seat, undefined, { by: actor })) ?? refuseDoubleClick(change, team, actor);
  },

  async followUp(change) {
    await fixEndAtStart(change);
    await waiveMissingTasks(change);
    await rollAfterApprovals(change);
    const teams = await change.queries.races.teams(change.game.id);
    await announceSubmissions(change, teams);
    announceToEvent(change, teams);
    await callReviewers(change);
  },

  /** The race goes on, and the team is told things in its main channel. */
  async onChannelGone({ queries: { races, games }, game }, channelId) {
    for (const team of await races.teams(game.id))
      if (team.channelId === channelId) await races.putTeam(game.id, { ...team, channelId: null });
    await games.release(channelId);
  },

  snapshot: raceSnapshot,

  async compose({ store: { read }, now }, game, { topic, channelId }) {
    if (topic.kind === 'review-moved')
      return { kind: topic.kind, game: viewOf(game), replaces: topic.messageId, onlyEdits: true };
    if (topic.kind === 'live') return liveStandingsOf(read, game, await publicTasks(read, game));
    if (topic.kind === 'call' && topic.call === 'waiting') return composeReviewersCall(read, game, topic, channelId);
    if (!('proofId' in topic)) return composeForEvent(read, game, topic, now());
    const compose = () => composeSubmission(read, game, topic, channelId, now());
    // It may read megabytes of pictures.
    const announcement = await (topic.kind === 'proof' ? inSlice(compose) : compose());
    const calledRoles = announcement ? await rolesCalledBy(read, game, announcement) : [];
    return announcement && calledRoles.length > 0 ? { ...announcement, calledRoles } : announcement;
  },

  onDelivered: (queries, announcement, message, now) =>
    announcement.kind === 'submission'
      ? noteSubmissionDelivered(queries, announcement, message)
      : noteStandingsDelivered(queries, announcement, message, now),

  plan: planRace,

  async setUp(change, { teams, tasks, source }) {
    await rememberSource(change, source);
    for (const name of teams) await addTeam(change, name);
    await dealColours(change);
    for (const [square, task] of Object.entries(tasks))
      await change.queries.races.putTask(change.game.id, Number(square), task);
  },

  refusePlan: async (queries, moderator, { reviewChannelId }) =>
    reviewChannelId === moderator.channelId
      ? { refused: 'review-is-public' }
      : refuseReviewIn(queries, moderator, reviewChannelId),
  playerNamed: (queries, game, { team = '' }) => teamNamed(queries, game, team),

  async addMember(change, moderator, member, reason, name = '') {
    const { queries, game } = change;
    const team = await teamNamed(queries, game, name);
    if (isRefusal(team)) return team;
    await queries.races.putMember(game.id, member, team.seat);
    return change.act(
      { type: 'noted', what: 'member-added', seat: team.seat, reason },
      { by: moderator, about: member },
    );
  },

  async removeMember(change, moderator, member, reason) {
    const { queries, game } = change;
    const [before] = await queries.races.members(game.id, member.userId);
    if (before?.seat === null) return { refused: 'target-not-seated' };
    await queries.races.putMember(game.id, member, null);
    return change.act(
      { type: 'noted', what: 'member-removed', seat: before?.seat, reason },
      { by: moderator, about: member },
    );
  },

  /** The missing task would be waived at once, and a team that had finished would do so again in a later place. */
  async refuseUndo(change, seat) {
    const { position: square } = await change.player(seat);
    const ofApproval = change.events.some((event) => event.type === 'corrected' && event.undid === 'approval');
    const gone = ofApproval && !(await change.queries.races.task(change.game.id, square));
    return gone ? { refused: 'task-gone', square } : undefined;
  },

  async review(queries, game) {
    const { reviewChannelId: channelId, reviewerRoleId: roleId } = game.options.event;
    const times = await waitingSince(queries, game);
    return { channelId, roleId, waiting: times.length, oldest: times[0] };
  },

  credits: readCredits,
  exportDetails: raceExportDetails,
};
