import type { GameEvent } from '../../engine/events.js';
import { isRoll, seatIn } from '../../engine/events.js';
import { byStanding } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import type { LogEntry, Player } from '../../store/model.js';
import { eventModeOf } from '../modes/index.js';
import type { Refusal } from '../refusal.js';
import { forModerators } from '../rights.js';
import { findEvent } from './find.js';
import type { EventExport, ExportDetails } from './model.js';

const RESULT_COLUMNS = ['place', 'name', 'member', 'square', 'status', 'members'];

const AUDIT_COLUMNS = [
  ...['number', 'time (UTC)', 'event', 'by', 'player or team', 'member', 'roll', 'from', 'to'],
  ...['reason', 'note', 'link', 'proof'],
];

/** As a bare number, a spreadsheet would round an id. */
const idCell = (id: string | null | undefined) => id && `<@${id}>`;

/** The results and the audit trail of this channel's event, open or finished, as CSV. */
export const exportEvent = forModerators(async (app, moderator): Promise<EventExport | Refusal> => {
  const { read } = app.store;
  const latest = await findEvent(read, moderator, (await read.games.latestIn(moderator.channelId)) ?? '');
  const game = isRefusal(latest) ? await findEvent(read, moderator) : latest;
  if (isRefusal(game)) return game;
  const [players, log] = [await read.seats.all(game), await read.log.all(game)];
  const details = await eventModeOf(game).exportDetails?.(read, game, log);
  const results = players
    .toSorted(byStanding)
    .map(({ seat, holder, position, status }, index) => [
      index + 1,
      holder.name,
      idCell(holder.userId),
      position,
      status,
      details?.members.get(seat)?.join(', '),
    ]);
  return {
    results: await app.compute('toCsv', [RESULT_COLUMNS, ...results]),
    audit: await app.compute('toCsv', [AUDIT_COLUMNS, ...log.map((entry) => auditRow(entry, players, details))]),
  };
});

function auditRow(
  { number, at, actorId, subjectId, event }: LogEntry,
  players: readonly Player[],
  details?: ExportDetails,
) {
  const holder = players[seatIn(event) ?? -1]?.holder;
  const submission = details?.submissions.get(number);
  const detail = 'what' in event ? event.what : 'how' in event ? event.how : 'reroll' in event && 'reroll';
  return [
    number,
    new Date(at).toISOString().slice(0, 19).replace('T', ' '),
    detail ? `${event.type}: ${detail}` : event.type,
    idCell(actorId),
    holder?.name,
    idCell(subjectId ?? holder?.userId),
    'roll' in event ? event.roll : null,
    'from' in event ? event.from : null,
    squareAfter(event) ?? submission?.square,
    'reason' in event ? event.reason : event.type === 'rejected' ? submission?.reason : null,
    submission?.note,
    submission?.link,
    submission?.messageLink,
  ];
}

function squareAfter(event: GameEvent): number | undefined {
  if (event.type === 'corrected') return event.outcome.position;
  if (event.type === 'noted') return event.square;
  return isRoll(event) ? event.to : undefined;
}
