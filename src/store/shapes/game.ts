import * as z from 'zod';
import { type Art, CORNERS, LAYERS } from '../../engine/art.js';
import type { Board } from '../../engine/board.js';
import type { GameEvent } from '../../engine/events.js';
import { NOTE_KINDS } from '../../engine/events.js';
import type { Seat, Setup, State } from '../../engine/game.js';
import { ITEM_KINDS } from '../../engine/items.js';
import { RULE_OPTIONS } from '../../engine/rules.js';
import { getNumbers, SQUARE_KINDS, type Square } from '../../engine/square.js';
import type { Shape } from '../json.js';

// Schemas that validate the engine's values when they are read from the database.

const number = z.number();
const flag = z.literal(true).optional();
const reason = z.string().optional();
const departure = z.enum(['left', 'kicked', 'missed']);
const ending = z.enum(['won', 'default', 'deserted', 'stopped', 'idle', 'gone', 'time']);

const square = z.custom<Square>(
  (value) => SQUARE_KINDS.includes(Object(value).kind) && getNumbers(value as Square).every(Number.isInteger),
);

export const artShape: Shape<Art> = z.object({
  file: z.string().optional(),
  grid: z
    .object({
      rows: number,
      columns: number,
      corner: z.enum(CORNERS),
      straight: flag,
      margins: z.tuple([number, number, number, number]),
    })
    .optional(),
  spots: z.record(z.string(), z.tuple([number, number])).optional(),
  hidden: z.array(z.enum(LAYERS)).optional(),
});

export const boardShape: Shape<Board> = z.object({
  name: z.string(),
  size: number,
  squares: z.array(square),
  paths: z.record(z.string(), z.array(number)).optional(),
  notes: z.record(z.string(), z.string()).optional(),
  art: artShape.optional(),
  pictures: z.record(z.string(), z.string()).optional(),
});

export const setupShape: Shape<Setup> = z.object({
  board: boardShape,
  rules: z.object({
    overshoot: z.enum(RULE_OPTIONS.overshoot),
    six: z.enum(RULE_OPTIONS.six),
    jumps: z.enum(RULE_OPTIONS.jumps),
    enter: z.enum(RULE_OPTIONS.enter).optional(),
    throw: z.enum(RULE_OPTIONS.throw).optional(),
    bump: z.enum(RULE_OPTIONS.bump).optional(),
    gifts: z.enum(RULE_OPTIONS.gifts).optional(),
  }),
  die: z.array(number),
  mode: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('turns') }),
    z.object({
      kind: z.literal('marathon'),
      finishers: number,
      wait: number,
      zone: z.string().optional(),
      bank: number.optional(),
      peaceful: flag,
    }),
    z.object({
      kind: z.literal('race'),
      finishers: number,
      wait: number,
      rerolls: number,
      skips: number.optional(),
      skipAfter: number.optional(),
      rerollAfter: number.optional(),
      cooldown: number.optional(),
      solo: flag,
      earned: flag,
      byPoints: flag,
      finishPoints: z.array(number).optional(),
      skipCost: number.optional(),
      peaceful: flag,
    }),
  ]),
  rulesVersion: number.optional(),
});

const item = z.object({ kind: z.enum(ITEM_KINDS), squares: number.optional() });
export const rewardShape = item.extend({ kind: z.enum([...ITEM_KINDS, 'skip', 'reroll']), firstOnly: flag });
const play = z.object({ number, seat: number, item, target: number });

const dice = z.tuple([number, number]);
const thrown = z.object({
  dice: dice.optional(),
  roll: number.optional(),
  parts: z.array(number).optional(),
  entropy: z.string().optional(),
  at: number.optional(),
  reroll: flag,
  boost: flag,
});

export const stateShape: Shape<State> = z.object({
  phase: z.enum(['lobby', 'playing', 'paused', 'over']),
  events: number,
  began: number.nullable(),
  rolls: number,
  seats: number,
  turn: number.nullable(),
  unplayed: number.optional(),
  plays: z.array(play).optional(),
  finishers: z.array(number),
  ending: ending.nullable(),
  winner: number.nullable(),
});

const seatAlone = z.object({
  status: z.enum(['playing', 'finished', 'left']),
  departure: departure.optional(),
  computer: flag,
  position: number,
  sixes: number,
  frozen: number,
  misses: number,
  absences: number.optional(),
  autoplay: flag,
  thrown: thrown.extend({ number: number.optional() }).optional(),
  items: z.array(item).optional(),
  hasPlayed: flag,
  came: z.record(z.string(), number).optional(),
  claims: z.array(z.string()).optional(),
  since: number,
  readyAt: number.optional(),
  task: z.enum(['none', 'open', 'submitted']).optional(),
  done: number.optional(),
  tallies: z.record(z.string(), number).optional(),
  drawn: z.object({ pool: number, tasks: z.array(number) }).optional(),
  used: z.record(z.string(), z.array(number)).optional(),
  points: number.optional(),
  scored: number.optional(),
  byPoints: flag,
  earned: number.optional(),
  waiting: z.array(number).optional(),
  taskAt: number.optional(),
  rerolls: number.optional(),
  skips: number.optional(),
  origin: number.optional(),
});

export const seatShape: Shape<Seat> = seatAlone.extend({
  previous: seatAlone
    .extend({
      thenMoved: flag,
      thenSkipped: flag,
      thenRejected: flag,
      thenDisplaced: play.optional(),
      place: number.optional(),
    })
    .optional(),
});

const seat = number;
const next = z.object({ seat, skipped: z.array(z.tuple([number, number])).optional() }).optional();

const step = z.object({
  kind: z.enum([
    'walk',
    'stay',
    'wait',
    'bounce',
    'forfeit',
    'restart',
    'shield',
    ...SQUARE_KINDS.filter((kind) => kind !== 'gift'),
  ]),
  to: number,
  turns: number.optional(),
  via: z.array(number).optional(),
});

export const eventShape: Shape<GameEvent> = z.discriminatedUnion('type', [
  z.object({ type: z.literal(['opened', 'resumed']) }),
  z.object({ type: z.literal('paused'), reason }),
  z.object({ type: z.literal('joined'), seat, computer: flag, late: flag }),
  z.object({ type: z.literal(['withdrew', 'missed']), seat }),
  z.object({ type: z.literal('finished'), seat, points: number.optional() }),
  z.object({
    type: z.literal(['submitted', 'approved', 'rejected', 'waived']),
    seat,
    needs: number.optional(),
    proof: number.optional(),
    credit: number.optional(),
    option: number.optional(),
    choice: flag,
    left: number.optional(),
    points: number.optional(),
    squares: number.optional(),
    done: number.optional(),
    reward: rewardShape.optional(),
    claim: z.string().optional(),
    handFull: flag,
    withdrawn: flag,
  }),
  z.object({ type: z.literal('played'), seat, item, target: number, waits: flag }),
  z.object({ type: z.literal('displaced'), seat, play, from: number, to: number, blocked: flag }),
  z.object({ type: z.literal('recalled'), seat, play, reason }),
  z.object({ type: z.literal('given'), seat, item, reason: z.string(), takenBack: flag }),
  z.object({ type: z.literal('skipped'), seat, at: number, free: flag, cost: number.optional() }),
  z.object({
    type: z.literal('drew'),
    seat,
    pool: number,
    size: number,
    retired: z.array(number).optional(),
    kept: z.array(number).optional(),
    tasks: z.array(number),
    entropy: z.string(),
  }),
  z.object({ type: z.literal('granted'), seat, skips: number, rerolls: number, reason: z.string() }),
  z.object({ type: z.literal('started'), next }),
  z.object({ type: z.literal('autoplay'), seat, on: z.boolean(), forced: flag }),
  z.object({ type: z.literal('thrown'), seat, ...thrown.shape, auto: flag }),
  z.object({
    type: z.literal('rolled'),
    seat,
    roll: number,
    way: number.optional(),
    dice: dice.optional(),
    parts: z.array(number).optional(),
    bumped: z.array(number).optional(),
    from: number,
    to: number,
    steps: z.array(step).min(1),
    sixes: number,
    freeze: number,
    again: z.boolean(),
    entropy: z.string().optional(),
    auto: flag,
    standIn: z.enum(['autoplay', 'player']).optional(),
    at: number.optional(),
    reroll: flag,
    boost: flag,
    gift: item.optional(),
    next,
    readyAt: number.optional(),
    owes: flag,
    taskAt: number.optional(),
    free: flag,
  }),
  z.object({
    type: z.literal('noted'),
    what: z.enum(NOTE_KINDS),
    seat: seat.optional(),
    square: number.optional(),
    reason,
    name: z.string().optional(),
    formerName: z.string().optional(),
    startsAt: number.optional(),
    endsAt: number.optional(),
    runsFor: number.optional(),
  }),
  z.object({
    type: z.literal('corrected'),
    seat,
    what: z.enum(['move', 'undo', 'readmit', 'reopen', 'revoke']),
    voids: z.array(number).optional(),
    place: number.optional(),
    proof: number.optional(),
    reason: z.string(),
    from: number,
    outcome: seatShape,
    undid: z.enum(['roll', 'approval', 'move', 'skip', 'rejection', 'item']).optional(),
  }),
  z.object({ type: z.literal('left'), seat, why: departure, next, since: number.optional() }),
  z.object({ type: z.literal('ended'), how: ending, winner: number.nullable(), reason }),
]);
