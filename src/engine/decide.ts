import { getMoveStart, listMovesOfRoll } from './choice.js';
import { decideCorrection } from './corrections.js';
import { canShow, listFaces } from './die.js';
import type {
  Autoplay,
  Correction,
  Departure,
  GameEvent,
  Given,
  Halt,
  Note,
  Play,
  Played,
  Recalled,
  RollDetails,
  TaskEvent,
  Throw,
  Thrown,
} from './events.js';
import {
  applyEvent,
  type Game,
  getRulesVersion,
  getSeat,
  isWonOnPoints,
  type ModeKind,
  rankSeats,
  type Seat,
  type Setup,
} from './game.js';
import { type Gate, refuseUnlessPlaying, refuseUnlessRunning } from './gate.js';
import { getGiftDie, hasRoom, holds, type Item, isAllowed, isGift, isItem, isSameItem, toGift } from './items.js';
import { createMarathonGate } from './marathon.js';
import { hasMoved, type Move } from './move.js';
import { decideLanding, decidePlay, decideRecall, findWaitingSwap, refuseItem } from './plays.js';
import { createRaceGate } from './race.js';
import { isRefusal, type Refusal } from './refusal.js';
import { admitsLatecomer, TURNS_GATE } from './turns.js';

// The rules of a game: which actions are allowed now, and which events they cause.

/** A player who times out this many turns in a row is removed. */
export const MAX_MISSES = 3;

/** A player can be dropped once others have rolled this many turns in a row for them. */
export const MAX_ABSENCES = 3;

export type Action =
  | { readonly type: 'open' | 'start' | 'resume' }
  | { readonly type: 'pause'; readonly reason?: string }
  | { readonly type: 'join'; readonly computer?: true }
  | Thrown
  /** `gift` is the item to give, should the move end on a gift square. */
  | ({ readonly type: 'roll'; readonly seat: number; readonly gift?: Item } & RollDetails)
  | Played
  | { readonly type: 'land'; readonly play: Play }
  | Recalled
  | Given
  | { readonly type: 'miss'; readonly seat: number }
  | { readonly type: 'leave'; readonly seat: number; readonly why: Departure }
  | Autoplay
  | TaskEvent
  | Note
  | ({ readonly type: 'correct'; readonly to?: number; readonly outcome?: Seat } & Correction)
  | { readonly type: 'end'; readonly how: Halt; readonly reason?: string };

const GATES: { readonly [Kind in ModeKind]: (mode: Setup<Kind>['mode']) => Gate } = {
  turns: () => TURNS_GATE,
  marathon: createMarathonGate,
  race: createRaceGate,
};

export const getGate = <Kind extends ModeKind>({ setup: { mode } }: { readonly setup: Setup<Kind> }): Gate =>
  GATES[mode.kind as Kind](mode);

/** Decides an action and applies its events to the game. */
export function act(game: Game, action: Action): GameEvent[] | Refusal {
  const events = decide(game, action);
  if (!isRefusal(events)) for (const event of events) applyEvent(game, event);
  return events;
}

/** Returns the events that an action causes, or why it is refused. It does not change the game. */
export function decide(game: Game, action: Action): GameEvent[] | Refusal {
  const events = decideAction(game, action);
  return isRefusal(events) || !isWonOnPoints(game.setup) ? events : withWinnerOnPoints(game, events);
}

/** Where a race has a winner at all, it is whoever leads once the events before its end have counted. */
function withWinnerOnPoints(game: Game, events: GameEvent[]): GameEvent[] {
  const end = events.at(-1);
  if (end?.type !== 'ended' || (end.winner === null && end.how !== 'time')) return events;
  const after = { ...game, state: { ...game.state }, seats: new Map(game.seats) };
  for (const event of events.slice(0, -1)) applyEvent(after, event);
  return events.with(-1, { ...end, winner: findLeader(after) });
}

function decideAction(game: Game, action: Action): GameEvent[] | Refusal {
  const { phase, seats } = game.state;
  const gate = getGate(game);
  if (phase === 'over') return { refused: 'over' };
  switch (action.type) {
    case 'open':
      return game.state.events === 0 ? [{ type: 'opened' }] : { refused: 'already-started' };
    case 'join':
      if (phase === 'lobby' || gate.isOpenToAll)
        return [{ type: 'joined', seat: seats, ...(action.computer && { computer: true }) }];
      if (action.computer) return { refused: 'already-started' };
      return admitsLatecomer(game.setup.board, game.seats.values())
        ? [{ type: 'joined', seat: seats, late: true }]
        : { refused: 'too-late' };
    case 'start':
      if (phase !== 'lobby') return { refused: 'already-started' };
      if (seats === 0 && !gate.isOpenToAll) return { refused: 'nobody-seated' };
      return [{ type: 'started', ...(gate.first && { next: gate.first }) }];
    case 'pause':
      return refuseUnlessRunning(game) ?? [{ type: 'paused', ...pickReason(action) }];
    case 'resume':
      return phase === 'paused' ? [{ type: 'resumed' }] : { refused: 'not-paused' };
    case 'thrown':
      return refuseRoll(game, action) ?? decideThrow(game, action);
    case 'roll':
      return refuseMove(game, action) ?? decideRoll(game, action);
    case 'played':
      return (
        refuseUnlessPlaying(game, action.seat) ??
        refuseUnlessRunning(game) ??
        (gate.first && gate.refuseRoll(game, action)) ??
        decidePlay(game, action)
      );
    case 'land':
      return decideLanding(game, action.play);
    case 'recalled':
      return decideRecall(game, action);
    case 'given':
      if (gate.first) throw new RangeError('A game with an order of turns has no moderator');
      return refuseUnlessPlaying(game, action.seat) ?? decideGiving(game, action);
    case 'miss':
      return refuseRoll(game, action) ?? decideMiss(game, action.seat);
    case 'autoplay':
      return (
        refuseUnlessPlaying(game, action.seat) ?? [
          { type: 'autoplay', seat: action.seat, on: action.on, ...(action.forced && { forced: true }) },
        ]
      );
    case 'leave':
      return decideLeave(game, action.seat, action.why);
    case 'end':
      return [{ type: 'ended', how: action.how, winner: findWinnerOnHalt(game, action.how), ...pickReason(action) }];
    case 'correct':
      return decideCorrection(game, gate, action);
    case 'noted':
      return [Object.fromEntries(Object.entries(action).filter(([, value]) => value !== undefined)) as Note];
    default:
      return gate.decideTask?.(game, action) ?? { refused: 'no-task' };
  }
}

const pickReason = ({ reason }: { reason?: string }) => (reason === undefined ? {} : { reason });

/** The first finisher wins however the game ends. Under rules version 1 that held only when time ran out. */
function findWinnerOnHalt(game: Game, how: Halt): number | null {
  const [first] = game.state.finishers;
  if (first !== undefined && getRulesVersion(game.setup) > 1) return first;
  return how === 'time' ? findLeader(game) : null;
}

function findLeader(game: Game): number | null {
  const [seat] = rankSeats(game);
  const { status, position = 0, points = 0 } = game.seats.get(seat ?? -1) ?? {};
  return seat !== undefined && status !== 'left' && (position > 0 || points > 0) ? seat : null;
}

function refuseRoll(game: Game, attempt: Throw & { seat: number }): Refusal | undefined {
  const { seat, roll: squares, boost } = attempt;

  return (
    refuseUnlessPlaying(game, seat) ??
    refuseUnlessRunning(game) ??
    (findWaitingSwap(game.state, seat) ? { refused: 'swap-waiting' } : getGate(game).refuseRoll(game, attempt)) ??
    (boost && refuseItem(game, getSeat(game, seat), { kind: 'boost', squares }))
  );
}

function decideGiving(game: Game, { seat, item, reason, takenBack }: Given): GameEvent[] | Refusal {
  const held = getSeat(game, seat);
  if (!isItem(item)) throw new RangeError(`${JSON.stringify(item)} is no item`);
  if (takenBack)
    return holds(held, item) ? [{ type: 'given', seat, item, reason, takenBack }] : { refused: 'nothing-to-undo' };
  if (!isAllowed(game.setup, item)) return { refused: 'item-forbidden' };
  return hasRoom(held) ? [{ type: 'given', seat, item, reason }] : { refused: 'hand-full' };
}

/** Throws a `RangeError` unless the game's dice can show this. */
function requirePossible(game: Game, { roll, dice, parts, boost, reroll }: Throw): void {
  const { rules, die } = game.setup;
  if (boost && (dice || parts || reroll)) throw new RangeError('A boost rolls no die');
  if (boost) return;
  const canRoll = (face = 0) => Number.isInteger(face) && Boolean(die[face - 1]);
  if (dice || rules.throw === 'pick') {
    const isPair = Array.isArray(dice) && dice.length === 2 && dice.every(canRoll);
    if (rules.throw !== 'pick' || !getGate(game).first || !isPair) throw new RangeError(`The dice cannot be ${dice}`);
    if (roll !== undefined && !dice.includes(roll)) throw new RangeError(`Neither die shows ${roll}`);
  } else if (!canRoll(roll)) throw new RangeError(`The die cannot roll ${roll}`);
  if (parts && !canShow(die, parts, roll ?? 0)) throw new RangeError(`The dice cannot show ${parts}`);
}

/** Copies what describes a throw, without the fields that are not set. */
const toThrow = ({ roll, dice, parts, entropy, at, reroll, boost }: Throw): Throw => ({
  ...(dice ? { dice } : { roll }),
  ...(parts && { parts }),
  ...(entropy !== undefined && { entropy }),
  ...(at !== undefined && { at }),
  ...(reroll && { reroll }),
  ...(boost && { boost }),
});

function decideThrow(game: Game, action: Thrown): GameEvent[] | Refusal {
  const { seat, auto } = action;
  requirePossible(game, action);
  if (getSeat(game, seat).thrown) return { refused: 'pick-first' };
  return [{ type: 'thrown', seat, ...toThrow(action), ...(auto && { auto }) }];
}

/** A seat that has thrown must move by that throw. Its turn, task and wait were checked when it threw. */
function refuseMove(game: Game, action: Action & { type: 'roll' }): Refusal | undefined {
  const { thrown } = getSeat(game, action.seat);
  if (!thrown) return refuseRoll(game, action);
  const isSame = JSON.stringify(toThrow(thrown)) === JSON.stringify(toThrow(action));
  return (
    refuseUnlessPlaying(game, action.seat) ??
    refuseUnlessRunning(game) ??
    (isSame ? undefined : { refused: 'pick-first' })
  );
}

function decideRoll(game: Game, action: Action & { type: 'roll' }): GameEvent[] {
  const { seat, roll, way = 0, auto, standIn } = action;
  requirePossible(game, action);
  const moveStart = getMoveStart(getSeat(game, seat), action);
  const choice =
    Number.isInteger(roll) && Number.isInteger(way) && listMovesOfRoll(game.setup, moveStart, roll, action.boost)[way];
  if (!choice) throw new RangeError(`A roll of ${roll} has no way ${way}`);
  const { steps, to, sixes, freeze, again, ...picked } = choice;
  return getGate(game).completeRoll(game, {
    type: 'rolled',
    seat,
    ...picked,
    from: moveStart.position,
    steps,
    to,
    sixes,
    freeze,
    again,
    ...toThrow(action),
    ...(auto && { auto }),
    ...(standIn && { standIn }),
    ...(earnsGift(game, action, choice) && { gift: requireGift(game, action.gift) }),
  });
}

/** Whether a move ends on a gift square with room in the hand, which a boost makes by being played. */
function earnsGift(game: Game, { seat, boost }: Action & { type: 'roll' }, made: Move): boolean {
  if (!hasMoved(made) || !isGift(game.setup, made.to)) return false;
  const player = getSeat(game, seat);
  return hasRoom(player) || (boost === true && !player.thrown);
}

function requireGift({ setup }: Game, gift: Item | undefined): Item {
  const possible = listFaces(getGiftDie(setup)).map(toGift);
  const found = gift && possible.find((item) => isSameItem(item, gift));
  if (!found) throw new RangeError(`A gift cannot be ${JSON.stringify(gift)}`);
  return found;
}

function decideMiss(game: Game, seat: number): GameEvent[] {
  const out = getSeat(game, seat).misses + 1 >= MAX_MISSES;
  return [{ type: 'missed', seat }, ...(out ? getGate(game).leave(game, seat, 'missed') : [])];
}

function decideLeave(game: Game, seat: number, why: Departure): GameEvent[] | Refusal {
  const gate = getGate(game);
  const refusal = refuseUnlessPlaying(game, seat);
  if (refusal) return refusal;
  if (game.state.phase !== 'lobby' || gate.isOpenToAll) return gate.leave(game, seat, why);
  const withdrew: GameEvent = { type: 'withdrew', seat };
  const deserted = [...game.seats].every(([other, { computer }]) => other === seat || computer);
  return deserted ? [withdrew, { type: 'ended', how: 'deserted', winner: null }] : [withdrew];
}

/** The action that caused an event, so that verification can decide it again. Follow-on events have none. */
export function toAction(event: GameEvent): Action | undefined {
  switch (event.type) {
    case 'opened':
      return { type: 'open' };
    case 'joined':
      return { ...event, type: 'join' };
    case 'withdrew':
      return { ...event, type: 'leave', why: 'left' };
    case 'started':
      return { type: 'start' };
    case 'rolled':
      return { ...event, type: 'roll' };
    case 'missed':
      return { ...event, type: 'miss' };
    case 'left':
      return { ...event, type: 'leave' };
    case 'paused':
      return { ...event, type: 'pause' };
    case 'resumed':
      return { type: 'resume' };
    case 'corrected':
      return { ...event, type: 'correct', to: event.outcome?.position };
    case 'displaced':
      return { type: 'land', play: event.play };
    case 'played':
    case 'recalled':
    case 'given':
    case 'thrown':
    case 'autoplay':
    case 'noted':
    case 'submitted':
    case 'approved':
    case 'rejected':
    case 'waived':
    case 'skipped':
    case 'granted':
    case 'drew':
      return event;
    case 'finished':
      return undefined;
    case 'ended':
      return event.how === 'won' || event.how === 'default' || event.how === 'deserted'
        ? undefined
        : { type: 'end', how: event.how, reason: event.reason };
  }
}
