import type { GameEvent } from '../../engine/events.js';
import { getEventSeat } from '../../engine/events.js';
import { compareStandings } from '../../engine/game.js';
import type { LogEntry, Player } from '../../store/model/game.js';
import { HOUR } from '../time.js';
import type { ExportDetails } from './model.js';

// The columns of an event's export. Programs read them, so one is only ever added at the end.

/** As a bare number, a spreadsheet would round an id. */
const idCell = (id: string | null | undefined) => id && `<@${id}>`;

const timeCell = (time: number) => new Date(time).toISOString().slice(0, 19).replace('T', ' ');

export const resultRows = (players: readonly Player[], details?: ExportDetails) => [
  ['place', 'name', 'member', 'square', 'status', 'members', 'approved proofs', 'approved proofs by member'],
  ...players.toSorted(compareStandings).map(({ seat, holder, position, status, departure }, index) => {
    const members = details?.members.filter((member) => member.seat === seat).map(({ name }) => name);
    const credits = details?.credits.filter((credit) => credit.seat === seat);
    return [
      index + 1,
      holder.name,
      idCell(holder.userId),
      position,
      departure === 'kicked' ? 'removed' : status,
      members?.join(', '),
      credits?.reduce((sum, { proofs }) => sum + proofs, 0),
      credits?.flatMap(({ name, proofs }) => (name === null ? [] : `${name} (${proofs})`)).join(', '),
    ];
  }),
];

export const AUDIT_COLUMNS = [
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

export function auditRows(log: readonly LogEntry[], players: readonly Player[], details?: ExportDetails) {
  // An entry that has no name of its own goes by any other that the event knows for that id.
  const names = new Map([
    ...[...players.map(({ holder }) => holder), ...(details?.members ?? [])].map(
      ({ userId, name }) => [userId, name] as const,
    ),
    ...log.flatMap(({ actorId, actorName }) => (actorName ? [[actorId, actorName] as const] : [])),
  ]);
  const nameOf = (id: string | null | undefined, then?: string | null) => id && (then ?? names.get(id) ?? idCell(id));
  const positions = new Map<number, number>();
  const rows = log.map(({ number, at, actorId, actorName, subjectId, subjectName, event }): AuditRow => {
    const holder = players[getEventSeat(event) ?? -1]?.holder;
    const memberId = subjectId ?? holder?.userId;
    const submission = details?.submissions.get(number);
    const own = cellsOf(event);
    if (event.type === 'rolled' || event.type === 'corrected') positions.set(event.seat, Number(own.to));
    const leavesTask = event.type === 'skipped' || event.type === 'waived';
    const to = own.to ?? submission?.square ?? (leavesTask ? positions.get(event.seat) : undefined);
    return {
      number,
      'time (UTC)': timeCell(at),
      by: nameOf(actorId, actorName),
      'by id': idCell(actorId),
      'player or team': holder?.name,
      member: nameOf(memberId, subjectName),
      'member id': idCell(memberId),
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

function cellsOf(event: GameEvent): AuditRow {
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
        'starts (UTC)': startsAt && timeCell(startsAt),
        'ends (UTC)': endsAt && timeCell(endsAt),
        'lasts (hours)': runsFor && runsFor / HOUR,
      };
    }
    default:
      return {};
  }
}
