import { isDeepStrictEqual } from 'node:util';
import type { Displaced } from '../../../engine/events.js';
import { assignTask, indexPooled, joinTitles, listOptions, type Task } from '../../../engine/tasks.js';
import type { Notice, Topic } from '../../../store/model/announcement.js';
import type { StoredGame } from '../../../store/model/game.js';
import type { RaceContents, Revision } from '../../../store/model/race.js';
import type { Queries } from '../../../store/store.js';
import type { Announcement } from '../../announcements/model.js';
import type { GameChange } from '../../play/change.js';
import type { ShownNotice } from '../../play/model.js';
import { composeChange } from '../notices.js';
import { loadAssignedTask } from './assignments.js';

// Compares a race's tasks and teams before and after a moderator's change: for the notices to those affected, and to keep
// what was overwritten.

export const readContents = async ({ races }: Queries, { id }: StoredGame): Promise<RaceContents> => ({
  tasks: await races.listTasks(id),
  pools: await races.listPools(id),
  teams: await races.listTeams(id),
  members: await races.listMembers(id),
});

/** Returns the notices about tasks and teams, and stores the titles and names that the change replaced. */
export async function compareContents(change: GameChange<'race'>): Promise<Notice[]> {
  const { queries, game, formerContents: before } = change;
  if (!before) return [];
  const after = await readContents(queries, game);
  const squares = [...new Set([...before.tasks.keys(), ...after.tasks.keys()])].filter(
    (square) => !isDeepStrictEqual(before.tasks.get(square), after.tasks.get(square)),
  );

  const keep = (subject: Revision['subject'], text: string | null) =>
    queries.races.addRevision(game.id, { subject, text, until: change.since });
  for (const square of squares) {
    const title = joinTitles(before.tasks.get(square));
    if (title !== joinTitles(after.tasks.get(square))) await keep(`task:${square}`, title);
  }
  const pooled = indexPooled(after.pools);
  for (const [key, { title }] of indexPooled(before.pools))
    if (title !== pooled.get(key)?.title) await keep(`task:${key}`, title);
  for (const { before: was, after: is } of queries.seats.listChanged(game))
    if (was && was.holder.name !== is.holder.name) await keep(`team:${is.seat}`, was.holder.name);

  return [
    ...(await findTaskNotices(change, squares, before, after)),
    ...findTeamNotices(change, before, after),
    ...findCaptainNotices(change, before, after),
  ];
}

async function findTaskNotices(
  change: GameChange<'race'>,
  squares: readonly number[],
  before: RaceContents,
  after: RaceContents,
): Promise<Notice[]> {
  // An undo can lead back to a drawn task that a sheet has removed meanwhile.
  const isRedrawn =
    change.has('drew') && change.events.some((event) => event.type === 'corrected' && event.undid === 'move');
  if (squares.length === 0 && !isRedrawn && isDeepStrictEqual(before.pools, after.pools)) return [];
  const listSeats = (type: 'waived' | 'drew') =>
    change.events.flatMap((event) => (event.type === type ? event.seat : []));
  const [freed, drew] = [listSeats('waived'), listSeats('drew')];
  const playing = (await change.listPlayers())
    .filter(({ status }) => status === 'playing')
    .sort((a, b) => a.position - b.position);
  return playing.flatMap((player): Notice[] => {
    const { seat, position: square, task = 'none' } = player;
    // A push that was waiting may have moved it from the square that it was freed on.
    const landing = change.events.find(
      (event): event is Displaced => event.type === 'displaced' && event.seat === seat,
    );
    if (task === 'none') return freed.includes(seat) ? [{ kind: 'freed', seat, square: landing?.from ?? square }] : [];
    const [was, is] = [before, after].map(({ tasks, pools }) => {
      const stored = tasks.get(square);
      return stored && assignTask(stored, pools, player);
    });
    if (drew.includes(seat)) return [{ kind: 'task', seat, square, how: 'replaced' }];
    return isDeepStrictEqual(was, is) ? [] : [{ kind: 'task', seat, square, how: classifyEdit(was, is) }];
  });
}

function classifyEdit(before: Task | undefined, after: Task | undefined) {
  const differs = (field: 'title' | 'count') => {
    const [was, is] = [before, after].map((task) => task && listOptions(task).map((option) => option[field]));
    return !isDeepStrictEqual(was, is);
  };
  if (differs('title')) return 'replaced';
  return differs('count') ? 'recounted' : 'edited';
}

/** Filling the teams before the start changes nobody's team, so it is not announced. */
function findTeamNotices({ game }: GameChange<'race'>, before: RaceContents, after: RaceContents): Notice[] {
  const indexSeats = ({ members }: RaceContents) => new Map(members.map(({ userId, seat }) => [userId, seat]));
  const [was, is] = [indexSeats(before), indexSeats(after)];
  const moves = [...new Set([...was.keys(), ...is.keys()])].flatMap((userId) => {
    const [from, to] = [was.get(userId) ?? null, is.get(userId) ?? null];
    if (from === to || (from === null && game.state.phase === 'lobby')) return [];
    return { kind: to === null ? 'unplaced' : 'placed', seat: (to ?? from) as number, userId } as const;
  });
  return groupMembers(moves);
}

function findCaptainNotices({ game }: GameChange<'race'>, before: RaceContents, after: RaceContents): Notice[] {
  if (game.state.phase === 'lobby') return [];
  return after.teams.flatMap(({ seat }): Notice[] => {
    const [was, is = []] = [before, after].map(({ members }) =>
      members.flatMap((member) => (member.seat === seat && member.isCaptain ? member.userId : [])).sort(),
    );
    const hasMembers = after.members.some((member) => member.seat === seat);
    return hasMembers && !isDeepStrictEqual(was, is) ? [{ kind: 'captains', seat, userIds: is }] : [];
  });
}

/** Keeps a notice within one message. */
const MAX_MEMBERS_PER_NOTICE = 25;

type MembersNotice = Extract<Notice, { userIds: unknown }>;

/** Makes one notice of the members to whom the same thing happened. */
export function groupMembers(all: readonly (Omit<MembersNotice, 'userIds'> & { userId: string | null })[]): Notice[] {
  const notices: (MembersNotice & { userIds: string[] })[] = [];
  for (const { kind, seat, userId } of all) {
    const same = notices.findLast((notice) => notice.kind === kind && notice.seat === seat);
    const userIds = userId === null || same?.userIds.includes(userId) ? [] : [userId];
    if (same && same.userIds.length < MAX_MEMBERS_PER_NOTICE) same.userIds.push(...userIds);
    else notices.push({ kind, seat, userIds });
  }
  return notices;
}

/** Adds the edited tasks where the channel may see them. Reviewers are told without pings. */
export async function composeRaceChange(
  queries: Queries,
  game: StoredGame<'race'>,
  topic: Extract<Topic, { kind: 'change' }>,
  channelId: string,
): Promise<Announcement> {
  const change = await composeChange(queries, game, topic);
  const { hidden, reviewChannelId } = game.options.event;
  const notices: ShownNotice[] = [];
  for (const notice of change.notices) {
    const isVisible = notice.kind === 'task' && (!hidden || channelId !== game.channelId);
    const team = isVisible && (notice.player.position === notice.square ? notice.player : { position: notice.square });
    notices.push(team ? { ...notice, task: await loadAssignedTask(queries, game, team) } : notice);
  }
  return channelId === reviewChannelId
    ? { ...change, notices, userIds: [], forReviewers: true }
    : { ...change, notices };
}
