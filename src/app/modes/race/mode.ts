import { isRefusal } from '../../../engine/refusal.js';
import type { GameChange } from '../../change/game-change.js';
import { liveStandingsOf, noteStandingsDelivered } from '../../community/live-standings.js';
import { announceToEvent, eventBasics, rollInEvent } from '../../community/mode.js';
import { refuseOutsideHours } from '../../community/schedule.js';
import { HOUR } from '../../time.js';
import type { EventMode } from '../mode.js';
import { raceExportDetails } from './export.js';
import { raceSnapshot } from './snapshot.js';
import { announceSubmissions, composeSubmission, noteSubmissionDelivered } from './submissions.js';
import { addTeam, parseTeams, signUp, teamNamed, teamOf } from './teams.js';

/** An event in which teams roll once their square's task is approved. */
export const raceMode: EventMode<'race'> = {
  ...eventBasics,
  playerOf: teamOf,
  join: signUp,

  async leave(change, actor) {
    const { queries, game } = change;
    const team = await teamOf(queries, game, actor);
    if (isRefusal(team)) return { refused: 'not-playing' };
    await queries.races.putMember(game.id, actor.userId, actor.name, null);
    return change.act({ type: 'noted', what: 'member-removed', seat: team.seat }, { by: actor, about: actor });
  },

  async roll(change, actor) {
    const team = refuseOutsideHours(change) ?? (await teamOf(change.queries, change.game, actor));
    return isRefusal(team) ? team : rollInEvent(change, team.seat, undefined, { by: actor });
  },

  async followUp(change) {
    await waiveMissingTasks(change);
    await announceSubmissions(change);
    announceToEvent(change);
  },

  /** The race goes on, and the team is told things in its main channel. */
  async onChannelGone({ queries: { races, games }, game }, channelId) {
    for (const team of await races.teams(game.id))
      if (team.channelId === channelId) await races.putTeam(game.id, { ...team, channelId: null });
    await games.release(channelId);
  },

  snapshot: raceSnapshot,

  compose: ({ store: { read } }, game, { topic, channelId }) =>
    'proofId' in topic ? composeSubmission(read, game, topic, channelId) : liveStandingsOf(read, game),

  onDelivered: (queries, announcement, message, now) =>
    announcement.kind === 'submission'
      ? noteSubmissionDelivered(queries, announcement, message)
      : noteStandingsDelivered(queries, announcement, message, now),

  plan(
    {
      title = 'Team race',
      finishers = 1,
      rerolls = 0,
      reviewChannelId = '',
      signUp,
      hidden,
      selfReview,
      teams: typed = '',
    },
    zone,
  ) {
    const teams = parseTeams(typed);
    if (isRefusal(teams)) return teams;
    return {
      mode: { kind: 'race', finishers, rerolls, wait: HOUR },
      options: { title, zone, reviewChannelId, signUp, hidden, selfReview },
      // Under other rules a 6 would skip a task, which few organisers expect.
      rules: 'plain',
      teams,
      players: teams.length,
    };
  },

  async setUp(change, { teams }, tasks) {
    for (const name of teams) await addTeam(change, name);
    for (const [square, task] of Object.entries(tasks))
      await change.queries.races.putTask(change.game.id, Number(square), task);
  },

  reviewChannelOf: ({ options }) => options.event.reviewChannelId,
  playerNamed: (queries, game, { team = '' }) => teamNamed(queries, game, team),

  async addMember(change, moderator, member, reason, name = '') {
    const { queries, game } = change;
    const team = await teamNamed(queries, game, name);
    if (isRefusal(team)) return team;
    await queries.races.putMember(game.id, member.userId, member.name, team.seat);
    return change.act(
      { type: 'noted', what: 'member-added', seat: team.seat, reason },
      { by: moderator, about: member },
    );
  },

  async removeMember(change, moderator, member, reason) {
    await change.queries.races.putMember(change.game.id, member.userId, member.name, null);
    return change.act({ type: 'noted', what: 'member-removed', reason }, { by: moderator, about: member });
  },

  exportDetails: raceExportDetails,
};

/** A square with no task holds no team up, however the team got there and whenever the task went. */
async function waiveMissingTasks(change: GameChange<'race'>): Promise<void> {
  const { queries, game } = change;
  for (const { seat, task, position } of await change.players())
    if (task === 'open' && !(await queries.races.task(game.id, position))) await change.act({ type: 'waived', seat });
}
