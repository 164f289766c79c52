import { formatReward } from '../../boards/rewards.js';
import {
  findPlay,
  type GameEvent,
  getEventSeat,
  isRejection,
  listEventSeats,
  type Rolled,
  type Thrown,
} from '../../engine/events.js';
import { type Setup, sortByStanding } from '../../engine/game.js';
import { countStepsLeft } from '../../engine/paths.js';
import { isRefusal } from '../../engine/refusal.js';
import { indexPooled, joinTitles } from '../../engine/tasks.js';
import type { LogEntry, Player } from '../../store/model/game.js';
import type { Revision } from '../../store/model/race.js';
import { getEventMode } from '../modes.js';
import { toGameView } from '../play/view.js';
import type { Refusal } from '../refusal.js';
import { restrictToModerators } from '../rights.js';
import { readLogInSlices } from '../slices.js';
import { HOUR } from '../time.js';
import { findEvent } from './find.js';
import type { EventExport, ExportDetails } from './model.js';
import type { EventCommand } from './moderate.js';

// An event's results and audit trail as CSV. Programs read these columns, so new ones go at the end.

/** The results and the audit trail of an open or past event, as CSV. */
export const exportEvent = restrictToModerators(
  async (app, moderator, { event }: EventCommand = {}): Promise<EventExport | Refusal> => {
    const { read } = app.store;
    const game = await findEvent(read, moderator, { event });
    if (isRefusal(game)) return game;
    const players = await read.seats.listAll(game);
    const details = await getEventMode(game).readExportDetails?.(read, game);
    const audit = [Buffer.from(await app.compute(moderator, 'toCsv', [AUDIT_COLUMNS]))];
    const toAuditRows = makeAuditWriter(players, details);
    // Converted slice by slice, so that a long log is never in memory as objects at once.
    for await (const log of readLogInSlices(app, game))
      audit.push(Buffer.from(await app.compute(moderator, 'toCsv', toAuditRows(log), false)));
    return {
      game: toGameView(game),
      results: await app.compute(moderator, 'toCsv', toResultRows(game.setup, players, details)),
      audit: Buffer.concat(audit),
    };
  },
);

/** A spreadsheet would round an id that is written as a bare number. */
const formatId = (id: string | null | undefined) => id && `<@${id}>`;

const formatTime = (time: number) => new Date(time).toISOString().slice(0, 19).replace('T', ' ');

const toResultRows = (setup: Setup, players: readonly Player[], details?: ExportDetails) => [
  [
    'place',
    'name',
    'member',
    'square',
    'status',
    'members',
    'approved proofs',
    'approved proofs by member',
    'points',
    'captains',
    ...(setup.board.paths ? ['steps left'] : []),
  ],
  ...sortByStanding(setup, players).map(({ seat, holder, position, status, departure, points }, index) => {
    const members = details?.members.filter((member) => member.seat === seat).map(({ name }) => name);
    const credits = details?.credits.filter((credit) => credit.seat === seat);
    return [
      index + 1,
      holder.name,
      formatId(holder.userId),
      position,
      departure === 'kicked' ? 'removed' : status,
      members?.join(', '),
      credits?.reduce((sum, { proofs }) => sum + proofs, 0),
      credits?.flatMap(({ name, proofs }) => (name === null ? [] : `${name} (${proofs})`)).join(', '),
      points ?? (players.some((player) => player.points !== undefined) ? 0 : undefined),
      details?.members.flatMap((member) => (member.seat === seat && member.isCaptain ? member.name : [])).join(', '),
      ...(setup.board.paths ? [countStepsLeft(setup.board, position)] : []),
    ];
  }),
];

const AUDIT_COLUMNS = [
  'number',
  'time (UTC)',
  'event',
  'by',
  'player or team',
  'member',
  'roll',
  'from',
  'to',
  'reason',
  'note',
  'link',
  'proof',
  'task',
  'by id',
  'member id',
  'starts (UTC)',
  'ends (UTC)',
  'lasts (hours)',
  'counted',
  'done',
  'needed',
  'points',
  'squares earned',
  'item',
  'rival',
] as const;

type AuditRow = Partial<Record<(typeof AUDIT_COLUMNS)[number], string | number | null>>;

/** Returns a function that turns the log into rows, slice by slice. A row shows names and titles as they were then. */
function makeAuditWriter(players: readonly Player[], details?: ExportDetails) {
  // For log entries that have an id but no name.
  const names = new Map(
    [...players.map(({ holder }) => holder), ...(details?.members ?? [])].map(({ userId, name }) => [userId, name]),
  );
  const findName = (id: string | null | undefined, then?: string | null) =>
    id && (then ?? names.get(id) ?? formatId(id));
  const revisions = new Map<string, Revision[]>();
  for (const revision of details?.revisions ?? [])
    revisions.set(revision.subject, [...(revisions.get(revision.subject) ?? []), revision]);
  const positions = new Map<number, number>();
  const pooled = indexPooled(details?.pools);

  function toRow({ number, at, actorId, actorName, subjectId, subjectName, event }: LogEntry): AuditRow {
    const asItWas = (subject: Revision['subject'], text: string | null | undefined) =>
      (revisions.get(subject)?.find(({ until }) => until >= number) ?? { text }).text;
    const seat = getEventSeat(event);
    const holder = players[seat ?? -1]?.holder;
    const rival = listEventSeats(event).find((other) => other !== seat);
    const memberId = subjectId ?? holder?.userId;
    const submission = details?.submissions.get(number);
    const own = toEventCells(event);
    if (event.type === 'rolled' || event.type === 'corrected' || event.type === 'displaced')
      positions.set(event.seat, Number(own.to));
    const leavesTask = event.type === 'skipped' || event.type === 'waived' || event.type === 'drew';
    const to = own.to ?? submission?.square ?? (leavesTask ? positions.get(event.seat) : undefined);
    const rejection = isRejection(event) ? asItWas(`reason:${submission?.id}`, submission?.reason) : null;
    return {
      number,
      'time (UTC)': formatTime(at),
      by: findName(actorId, actorName),
      'by id': formatId(actorId),
      'player or team': asItWas(`team:${seat}`, holder?.name),
      member: findName(memberId, subjectId ? subjectName : holder?.name),
      'member id': formatId(memberId),
      reason: 'reason' in event && !isRejection(event) ? event.reason : rejection,
      note: submission?.note,
      link: submission?.link,
      proof: submission?.messageLink,
      task:
        event.type === 'drew'
          ? event.tasks
              .map((id) => asItWas(`task:${event.pool}.${id}`, pooled.get(`${event.pool}.${id}`)?.title))
              .join(' / ')
          : (submission?.taskTitle ?? asItWas(`task:${to}`, joinTitles(details?.tasks.get(Number(to))))),
      points: 'points' in event ? event.points : 'cost' in event && event.cost ? -event.cost : undefined,
      'squares earned': 'squares' in event ? event.squares : undefined,
      item: describeItem(event),
      rival: asItWas(`team:${rival ?? -1}`, players[rival ?? -1]?.holder.name),
      event: event.type,
      ...own,
      to,
    };
  }
  return (log: readonly LogEntry[]) => log.map(toRow).map((row) => AUDIT_COLUMNS.map((column) => row[column]));
}

/** The item or reward that an event gave or used. */
function describeItem(event: GameEvent): string | undefined {
  if (event.type === 'rolled') return event.gift && formatReward(event.gift);
  if (event.type === 'approved') return event.reward && event.claim && formatReward(event.reward);
  const item = event.type === 'given' ? event.item : findPlay(event)?.item;
  return item && formatReward(item);
}

const nameThrow = ({ type, reroll, boost }: Thrown | Rolled) =>
  reroll ? `${type}: reroll` : boost ? `${type}: boost` : type;

function toEventCells(event: GameEvent): AuditRow {
  switch (event.type) {
    case 'thrown':
      return { event: nameThrow(event), roll: event.roll };
    case 'rolled':
      return { event: nameThrow(event), roll: event.roll, from: event.from, to: event.to };
    case 'corrected':
      return {
        event: `corrected: ${event.what}`,
        from: event.from,
        to: event.outcome.position,
        note: [event.undid, event.outcome.points !== undefined && `points now ${event.outcome.points}`]
          .filter(Boolean)
          .join(', '),
      };
    case 'approved':
      return (event.needs ?? 1) > 1
        ? { event: 'approved', counted: event.credit, done: event.done, needed: event.needs }
        : {};
    case 'rejected':
      return event.withdrawn ? { event: 'withdrawn' } : {};
    case 'displaced':
      return { event: event.blocked ? 'displaced: shielded' : 'displaced', from: event.from, to: event.to };
    case 'given':
      return { event: event.takenBack ? 'given: taken back' : 'given' };
    case 'granted':
      return { note: `skips ${event.skips}, rerolls ${event.rerolls}` };
    case 'left':
      return { event: event.why === 'kicked' ? 'removed' : 'left' };
    case 'ended':
      return { event: `ended: ${event.how}` };
    case 'noted': {
      const { what, square, name, formerName, startsAt, endsAt, runsFor } = event;
      return {
        event: `noted: ${what}`,
        to: square,
        note: formerName ? `${formerName} → ${name}` : name,
        'starts (UTC)': startsAt && formatTime(startsAt),
        'ends (UTC)': endsAt && formatTime(endsAt),
        'lasts (hours)': runsFor && runsFor / HOUR,
      };
    }
    default:
      return {};
  }
}
