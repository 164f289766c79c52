import { type GameEvent, getEventSeat } from '../../engine/events.js';
import { compareStandings } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import type { LogEntry, Player } from '../../store/model/game.js';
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
    // Converted slice by slice, so that a long log is never in memory as objects at once.
    for await (const log of readLogInSlices(app, game))
      audit.push(Buffer.from(await app.compute(moderator, 'toCsv', toAuditRows(log, players, details), false)));
    return {
      game: toGameView(game),
      results: await app.compute(moderator, 'toCsv', toResultRows(players, details)),
      audit: Buffer.concat(audit),
    };
  },
);

/** A spreadsheet would round an id that is written as a bare number. */
const formatId = (id: string | null | undefined) => id && `<@${id}>`;

const formatTime = (time: number) => new Date(time).toISOString().slice(0, 19).replace('T', ' ');

const toResultRows = (players: readonly Player[], details?: ExportDetails) => [
  ['place', 'name', 'member', 'square', 'status', 'members', 'approved proofs', 'approved proofs by member'],
  ...players.toSorted(compareStandings).map(({ seat, holder, position, status, departure }, index) => {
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
] as const;

type AuditRow = Partial<Record<(typeof AUDIT_COLUMNS)[number], string | number | null>>;

function toAuditRows(log: readonly LogEntry[], players: readonly Player[], details?: ExportDetails) {
  // For log entries that have an id but no name.
  const names = new Map([
    ...[...players.map(({ holder }) => holder), ...(details?.members ?? [])].map(
      ({ userId, name }) => [userId, name] as const,
    ),
    ...log.flatMap(({ actorId, actorName }) => (actorName ? [[actorId, actorName] as const] : [])),
  ]);
  const findName = (id: string | null | undefined, then?: string | null) =>
    id && (then ?? names.get(id) ?? formatId(id));
  const positions = new Map<number, number>();
  const rows = log.map(({ number, at, actorId, actorName, subjectId, subjectName, event }): AuditRow => {
    const holder = players[getEventSeat(event) ?? -1]?.holder;
    const memberId = subjectId ?? holder?.userId;
    const submission = details?.submissions.get(number);
    const own = toEventCells(event);
    if (event.type === 'rolled' || event.type === 'corrected') positions.set(event.seat, Number(own.to));
    const leavesTask = event.type === 'skipped' || event.type === 'waived';
    const to = own.to ?? submission?.square ?? (leavesTask ? positions.get(event.seat) : undefined);
    return {
      number,
      'time (UTC)': formatTime(at),
      by: findName(actorId, actorName),
      'by id': formatId(actorId),
      'player or team': holder?.name,
      member: findName(memberId, subjectName),
      'member id': formatId(memberId),
      reason: 'reason' in event ? event.reason : event.type === 'rejected' ? submission?.reason : null,
      note: submission?.note,
      link: submission?.link,
      proof: submission?.messageLink,
      task: submission?.taskTitle ?? details?.tasks.get(Number(to))?.title,
      event: event.type,
      ...own,
      to,
    };
  });
  return rows.map((row) => AUDIT_COLUMNS.map((column) => row[column]));
}

function toEventCells(event: GameEvent): AuditRow {
  switch (event.type) {
    case 'rolled':
      return { event: event.reroll ? 'rolled: reroll' : 'rolled', roll: event.roll, from: event.from, to: event.to };
    case 'corrected':
      return { event: `corrected: ${event.what}`, from: event.from, to: event.outcome.position, note: event.undid };
    case 'approved':
      return event.needs ? { event: 'approved', counted: event.credit, done: event.done, needed: event.needs } : {};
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
