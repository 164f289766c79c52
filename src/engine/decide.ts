import { correct } from './corrections.js';
import type {
  Autoplay,
  Correction,
  Departure,
  GameEvent,
  Granted,
  Halt,
  Note,
  Review,
  Skipped,
  Throw,
  Thrown,
  TwoDice,
} from './events.js';
import type { ModeKind, Setup } from './game.js';
import { apply, type Game, rulesVersionOf, scoreOf, seatOf, standings } from './game.js';
import type { Gate } from './gate.js';
import { marathon } from './marathon.js';
import { move } from './move.js';
import { race, review } from './race.js';
import { isRefusal, type Refusal } from './refusal.js';
import { grant, skip } from './swaps.js';
import { turns } from './turns.js';

/** A player whose time runs out this often in a row is out. */
export const MISSES_ALLOWED = 3;

/** A player for whom others took this many turns in a row can be dropped. */
export const ABSENCES_ALLOWED = 3;

export type Action =
  | { readonly type: 'open' | 'start' | 'resume' }
  | { readonly type: 'pause'; readonly reason?: string }
  | { readonly type: 'join'; readonly computer?: true }
  | Thrown
  | ({ readonly type: 'roll'; readonly seat: number } & Throw)
  | { readonly type: 'miss'; readonly seat: number }
  | { readonly type: 'leave'; readonly seat: number; readonly why: Departure }
  | Autoplay
  | Review
  | Skipped
  | Granted
  | Note
  | ({ readonly type: 'correct'; readonly to?: number } & Correction)
  | { readonly type: 'end'; readonly how: Halt; readonly reason?: string };

const GATES: { readonly [Kind in ModeKind]: (mode: Setup<Kind>['mode']) => Gate } = {
  turns: () => turns,
  marathon,
  race,
};

export const gateOf = <Kind extends ModeKind>({ setup: { mode } }: { readonly setup: Setup<Kind> }): Gate =>
  GATES[mode.kind as Kind](mode);

/** Decides, and folds the outcome into the game. */
export function act(game: Game, action: Action): GameEvent[] | Refusal {
  const events = decide(game, action);
  if (!isRefusal(events)) for (const event of events) apply(game, event);
  return events;
}

/** What an action leads to. It changes nothing. */
export function decide(game: Game, action: Action): GameEvent[] | Refusal {
  const { phase, seats } = game.state;
  const gate = gateOf(game);
  if (phase === 'over') return { refused: 'over' };
  switch (action.type) {
    case 'open':
      return game.state.events === 0 ? [{ type: 'opened' }] : { refused: 'already-started' };
    case 'join':
      if (phase !== 'lobby' && !gate.admitsLatecomers) return { refused: 'already-started' };
      return [{ type: 'joined', seat: seats, ...(action.computer && { computer: true }) }];
    case 'start':
      if (phase !== 'lobby') return { refused: 'already-started' };
      if (seats === 0 && !gate.admitsLatecomers) return { refused: 'nobody-seated' };
      return [{ type: 'started', ...(gate.first && { next: gate.first }) }];
    case 'pause':
      return refuseUnlessRunning(game) ?? [{ type: 'paused', ...reasonOf(action) }];
    case 'resume':
      return phase === 'paused' ? [{ type: 'resumed' }] : { refused: 'not-paused' };
    case 'thrown':
      return refuseRoll(game, action) ?? throwDice(game, action);
    case 'roll':
      return refuseRoll(game, action) ?? refuseOtherDice(game, action) ?? roll(game, action);
    case 'miss':
      return refuseRoll(game, action) ?? miss(game, action.seat);
    case 'autoplay':
      return refuseUnlessPlaying(game, action.seat) ?? [{ type: 'autoplay', seat: action.seat, on: action.on }];
    case 'leave':
      return leave(game, action.seat, action.why);
    case 'end':
      return [{ type: 'ended', how: action.how, winner: winnerAtHalt(game, action.how), ...reasonOf(action) }];
    case 'correct':
      return correct(game, gate, action, action.to);
    case 'noted':
      return [Object.fromEntries(Object.entries(action).filter(([, value]) => value !== undefined)) as Note];
    case 'submitted':
      return refuseUnlessPlaying(game, action.seat) ?? refuseUnlessRunning(game) ?? review(game, action);
    case 'skipped':
      return refuseUnlessPlaying(game, action.seat) ?? refuseUnlessRunning(game) ?? skip(game, action);
    case 'granted':
      return refuseUnlessPlaying(game, action.seat) ?? grant(game, action);
    default:
      // Reviewing goes on during a pause.
      return review(game, action);
  }
}

const reasonOf = ({ reason }: { reason?: string }) => (reason === undefined ? {} : { reason });

/** Whoever finished first has won, however the game ends. Under the first rules, only when time was called. */
function winnerAtHalt(game: Game, how: Halt): number | null {
  const [first] = game.state.finishers;
  if (first !== undefined && rulesVersionOf(game.setup) > 1) return first;
  return how === 'time' ? leader(game) : null;
}

function refuseUnlessPlaying(game: Game, seat: number): Refusal | undefined {
  const { status } = seatOf(game, seat);
  return status === 'playing' ? undefined : { refused: status === 'left' ? 'out' : 'finished' };
}

function leader(game: Game): number | null {
  const [seat] = standings(game);
  return seat !== undefined && scoreOf(seatOf(game, seat)) > 0 ? seat : null;
}

function refuseUnlessRunning({ state: { phase } }: Game): Refusal | undefined {
  return phase === 'playing' ? undefined : { refused: phase === 'lobby' ? 'not-started' : phase };
}

function refuseRoll(game: Game, attempt: Parameters<Gate['refuse']>[1]): Refusal | undefined {
  return refuseUnlessPlaying(game, attempt.seat) ?? refuseUnlessRunning(game) ?? gateOf(game).refuse(game, attempt);
}

/** Two dice that this game can throw. Only a game with an order of turns has one player at a time to pick. */
function requireDice(game: Game, dice: TwoDice | undefined): asserts dice is TwoDice {
  const { rules, die } = game.setup;
  const possible =
    Array.isArray(dice) && dice.length === 2 && dice.every((face) => Number.isInteger(face) && die[face - 1]);
  if (rules.throw !== 'pick' || !gateOf(game).first || !possible) throw new RangeError(`The dice cannot be ${dice}`);
}

function throwDice(game: Game, { seat, dice, entropy }: Thrown): GameEvent[] | Refusal {
  requireDice(game, dice);
  if (game.state.thrown) return { refused: 'pick-first' };
  return [{ type: 'thrown', seat, dice, ...(entropy !== undefined && { entropy }) }];
}

/** Dice that lie on the table are never thrown again. */
function refuseOtherDice({ state: { thrown } }: Game, { dice, entropy }: Throw): Refusal | undefined {
  const same = String(thrown?.dice) === String(dice) && thrown?.entropy === entropy;
  return thrown && !same ? { refused: 'pick-first' } : undefined;
}

function roll(game: Game, action: Action & { type: 'roll' }): GameEvent[] {
  const { seat, roll, dice, entropy, auto, standIn, at, reroll } = action;
  if (!game.setup.die[roll - 1]) throw new RangeError(`The die cannot roll ${roll}`);
  if (dice || game.setup.rules.throw === 'pick') {
    requireDice(game, dice);
    if (!dice.includes(roll)) throw new RangeError(`Neither die shows ${roll}`);
  }
  const now = seatOf(game, seat);
  const moveStart = reroll && now.origin !== undefined ? { position: now.origin, sixes: 0 } : now;
  return gateOf(game).afterRoll(game, {
    type: 'rolled',
    seat,
    roll,
    from: moveStart.position,
    ...move(game.setup, moveStart, roll),
    ...(dice && { dice }),
    ...(entropy !== undefined && { entropy }),
    ...(auto && { auto }),
    ...(standIn && { standIn }),
    ...(at !== undefined && { at }),
    ...(reroll && { reroll }),
  });
}

function miss(game: Game, seat: number): GameEvent[] {
  const out = seatOf(game, seat).misses + 1 >= MISSES_ALLOWED;
  return [{ type: 'missed', seat }, ...(out ? gateOf(game).leave(game, seat, 'missed') : [])];
}

function leave(game: Game, seat: number, why: Departure): GameEvent[] | Refusal {
  const gate = gateOf(game);
  const refusal = refuseUnlessPlaying(game, seat);
  if (refusal) return refusal;
  if (game.state.phase !== 'lobby' || gate.admitsLatecomers) return gate.leave(game, seat, why);
  const withdrew: GameEvent = { type: 'withdrew', seat };
  const deserted = [...game.seats].every(([other, { computer }]) => other === seat || computer);
  return deserted ? [withdrew, { type: 'ended', how: 'deserted', winner: null }] : [withdrew];
}

/** The action that an event records, so that a checker can decide it again. Mere consequences have none. */
export function actionOf(event: GameEvent): Action | undefined {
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
    case 'thrown':
    case 'autoplay':
    case 'noted':
    case 'submitted':
    case 'approved':
    case 'rejected':
    case 'waived':
    case 'skipped':
    case 'granted':
      return event;
    case 'finished':
      return undefined;
    case 'ended':
      return event.how === 'won' || event.how === 'default' || event.how === 'deserted'
        ? undefined
        : { type: 'end', how: event.how, reason: event.reason };
  }
}
