import { seatOf, standings } from '../../engine/game.js';
import { isRefusal } from '../../engine/refusal.js';
import type { LoadedGame, LogEntry, Proof } from '../../store/model.js';
import type { Actor, App } from '../app.js';
import type { Refusal } from '../model.js';
import { findEvent } from './find.js';

/** As a bare number, a spreadsheet would round an id. */
const person = (id: string | null | undefined) => id && `<@${id}>`;

/** The results and the audit trail of this channel's event, open or finished, as CSV. */
export async function report(app: App, actor: Actor): Promise<{ results: string; audit: string } | Refusal> {
  const { read } = app.store;
  const [latest, open] = [
    await findEvent(read, actor, (await read.games.latestIn(actor.channelId)) ?? ''),
    await findEvent(read, actor),
  ];
  const game = isRefusal(latest) ? open : latest;
  if (isRefusal(game)) return game;
  await read.seats.loadAll(game);
  const members = await read.races.members(game.id);
  const results = standings(game).map((seat, index) => {
    const [{ position, status }, holder] = [seatOf(game, seat), game.holders.get(seat)];
    const team = members.filter((member) => member.seat === seat).map(({ name }) => name);
    return [index + 1, holder?.name, person(holder?.userId), position, status, team.join(', ')];
  });
  const proofs = await read.proofs.ofGame(game.id);
  const audit = (await read.log.all(game)).map((entry) => auditRow(game, entry, proofs));
  return {
    results: await app.compute('toCsv', [['place', 'name', 'member', 'square', 'status', 'members'], ...results]),
    audit: await app.compute('toCsv', [
      [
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
      ],
      ...audit,
    ]),
  };
}

function auditRow(game: LoadedGame, { number, at, actorId, subjectId, event }: LogEntry, proofs: readonly Proof[]) {
  const seat = 'seat' in event ? event.seat : 'winner' in event ? event.winner : null;
  const holder = game.holders.get(seat ?? -1);
  const reviewed = ['submitted', 'approved', 'rejected'].includes(event.type);
  const proof = reviewed ? proofs.findLast((one) => one.seat === seat && one.number <= number) : undefined;
  const detail = 'what' in event ? event.what : 'how' in event ? event.how : 'reroll' in event && 'reroll';
  const to =
    event.type === 'corrected'
      ? event.outcome.position
      : 'to' in event
        ? event.to
        : 'square' in event
          ? event.square
          : proof?.square;
  return [
    number,
    new Date(at).toISOString().slice(0, 19).replace('T', ' '),
    detail ? `${event.type}: ${detail}` : event.type,
    person(actorId),
    holder?.name,
    person(subjectId ?? holder?.userId),
    'roll' in event ? event.roll : null,
    'from' in event ? event.from : null,
    to,
    'reason' in event ? event.reason : event.type === 'rejected' ? proof?.reason : null,
    proof?.note,
    proof?.link,
    proof?.messageId &&
      `https://discord.com/channels/${game.guildId}/${game.options.event?.reviewChannelId}/${proof.messageId}`,
  ];
}
