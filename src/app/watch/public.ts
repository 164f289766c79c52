import type { GameEvent } from '../../engine/events.js';
import type { Seat } from '../../engine/game.js';
import type { SingleTask, Task } from '../../engine/tasks.js';
import type { Holder, Player } from '../../store/model/game.js';
import type { PublicHolder, PublicPlayer } from './model.js';

// Makes stored values fit for a web page. Each is copied field by field, so that a new field is private until it is named here.

const pick = <Of extends object, const Key extends keyof Of>(value: Of, ...keys: Key[]) =>
  Object.fromEntries(keys.flatMap((key) => (value[key] === undefined ? [] : [[key, value[key]]]))) as Pick<Of, Key>;

/** Users' text can hold Discord's ids, in mentions, custom emoji and links. */
export const withoutIds = (text: string): string =>
  text.replace(/<a?(:\w+:)\d+>/g, '$1').replace(/<[@#][!&]?\d+>|\d{17,}/g, '…');

export const toPublicHolder = (holder: Holder): PublicHolder => ({
  ...pick(holder, 'kind', 'strong', 'token'),
  name: withoutIds(holder.name),
  avatar: holder.kind === 'team' ? holder.avatar : null,
});

export const toPublicPlayer = (player: Player): PublicPlayer => ({
  ...pick(player, 'seat', 'status', 'departure', 'position', 'points', 'items', 'task'),
  holder: toPublicHolder(player.holder),
  ...(player.thrown && { isPicking: true }),
});

/** A page loads nothing from other hosts, so a link to a picture is left out. */
export function toPublicTask(task: Task, withText = false): Task {
  const copy = (one: SingleTask): SingleTask => ({
    ...pick(one, 'id', 'file', 'count', 'points', 'reward'),
    title: withoutIds(one.title),
    ...(withText && one.text && { text: withoutIds(one.text) }),
  });
  const { options, draw } = task;
  return {
    ...copy(task),
    ...pick(task, 'choose'),
    ...(options && { options: options.map(copy) }),
    ...(draw && { draw: { pool: withoutIds(draw.pool), amount: draw.amount } }),
  };
}

const toPublicSeat = (seat: Seat): Seat =>
  pick(seat, 'status', 'departure', 'position', 'sixes', 'frozen', 'misses', 'since', 'points', 'byPoints', 'items');

/** Stands in for an event that a page may not know, so that the others keep their numbers. It changes nothing. */
const NOTHING: GameEvent = { type: 'opened' };

/**
 * An event of a running game, with only what moves the tokens and the standings. It has no entropy, which is Discord's id
 * for a press, and nothing about tasks.
 */
export function toPublicEvent(event: GameEvent): GameEvent {
  switch (event.type) {
    case 'rolled':
      return {
        ...pick(
          event,
          'type',
          'seat',
          'roll',
          'way',
          'dice',
          'parts',
          'from',
          'to',
          'steps',
          'bumped',
          'sixes',
          'freeze',
        ),
        ...pick(event, 'again', 'auto', 'reroll', 'boost', 'gift', 'next'),
      };
    case 'thrown':
      return pick(event, 'type', 'seat', 'roll', 'dice', 'parts', 'reroll', 'boost');
    case 'submitted':
    case 'approved':
    case 'rejected':
    case 'waived':
      return pick(event, 'type', 'seat', 'points', 'reward', 'handFull', 'withdrawn');
    case 'corrected':
      return {
        ...pick(event, 'type', 'seat', 'what', 'from', 'undid', 'place'),
        outcome: toPublicSeat(event.outcome),
        reason: '',
      };
    case 'joined':
    case 'withdrew':
    case 'started':
    case 'left':
    case 'finished':
    case 'skipped':
    case 'missed':
    case 'played':
    case 'displaced':
    case 'resumed':
      return event;
    case 'recalled':
    case 'given':
    case 'granted':
    case 'paused':
    case 'ended':
      return withoutWords(event);
    case 'opened':
    case 'noted':
    case 'drew':
    case 'autoplay':
      return NOTHING;
  }
}

/** An event without what people typed. A finished game's record still checks out with these, since no rule reads the words. */
export const withoutWords = (event: GameEvent): GameEvent => ({
  ...event,
  ...('reason' in event && event.reason && { reason: '…' }),
  ...('name' in event && { name: '' }),
  ...('formerName' in event && { formerName: '' }),
});
