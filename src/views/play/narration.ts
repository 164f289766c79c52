import type { Departure, Ending, GameEvent, Handover, Rolled } from '../../engine/events.js';
import type { Setup } from '../../engine/game.js';
import { legsOf, move, type Step } from '../../engine/move.js';
import { count, personName } from '../text.js';
import type { People } from './moderation.js';
import { actorIn, subjectIn, tellCorrection, tellGrant, tellNote, withReason } from './moderation.js';
import { aFace } from './rules.js';
import { isSquareKind, LOOKS } from './squares.js';

/** How sentences are dressed: plainly for a terminal, or with markdown and emoji. */
export interface Voice {
  readonly setup: Setup;
  readonly rich: boolean;
  /** For reading aloud: no arrows or emoji. */
  readonly spoken?: boolean;
  /** Its own words for where a roll led. */
  way?(rolled: Rolled): string;
  name(seat: number): string;
  /** A user's text, ready to show. */
  quote(text: string): string;
  /** The designer's text on a square, ready to show. */
  note(square: number): string | undefined;
}

/** A longer chain is told by its first legs and its last. */
const RICH_LEGS = 5;

const DEPARTURES: Record<Departure, string> = {
  left: 'left the game',
  kicked: 'was removed from the game',
  missed: 'missed three turns in a row and is out',
};

export const ENDINGS: Record<Ending, string> = {
  won: 'The game is over.',
  default: 'Everyone else left.',
  deserted: 'The game ended because nobody was left to play.',
  stopped: 'The game was stopped.',
  idle: 'The game closed because nobody was playing.',
  gone: 'The game ended because its channel or server went away.',
  time: 'The event has ended.',
};

/** True also of those who were removed or ran out of time. */
export const NOBODY_ELSE = 'Nobody else is still playing.';

/** An event in plain words. Some need none. A record names no people, so they may be missing. */
export function tell(event: GameEvent, voice: Voice, people?: People): string | undefined {
  const actor = actorIn(people);
  const by = actor ? ` by ${actor}` : '';
  switch (event.type) {
    case 'opened':
    case 'joined':
      return undefined;
    case 'withdrew':
      return actor && people?.subjectName ? `${subjectIn(people)} was removed from the game${by}.` : undefined;
    case 'autoplay':
      return event.on ? `${voice.name(event.seat)} is on autoplay.` : `${voice.name(event.seat)} is off autoplay.`;
    case 'started':
      return 'The game began.';
    case 'rolled':
      return tellRoll(event, voice, people) + tellSkips(event.next, voice);
    case 'thrown':
      // The roll that follows names both dice.
      return undefined;
    case 'missed':
      return `${voice.name(event.seat)} ran out of time.`;
    case 'left':
      if (event.why === 'missed' && actor)
        return `${voice.name(event.seat)} was away for three turns, and was dropped${by}.${tellSkips(event.next, voice)}`;
      return `${voice.name(event.seat)} ${DEPARTURES[event.why]}${by}.${tellSkips(event.next, voice)}`;
    case 'submitted':
      return `${voice.name(event.seat)} sent proof.`;
    case 'approved':
    case 'rejected':
      return `Proof from ${voice.name(event.seat)} was ${event.type}${by}${event.needs ? `, which makes ${event.done}` : ''}.`;
    case 'skipped':
      return `${voice.name(event.seat)} skipped the task${event.free ? ', after the wait' : ''}.`;
    case 'granted':
      return tellGrant(event, voice, people);
    case 'waived':
      return `${voice.name(event.seat)} has no task there.`;
    case 'corrected':
      return tellCorrection(event, voice, people);
    case 'noted':
      return tellNote(event, voice, people);
    case 'paused':
      return withReason(`The game was paused${by}`, event.reason, voice);
    case 'resumed':
      return actor ? `The game was resumed${by}.` : 'The game went on.';
    case 'finished':
      return `${voice.name(event.seat)} reached the finish.`;
    case 'ended':
      return tellEnding(event, voice, actor);
  }
}

function tellEnding(
  { how, winner, reason }: Extract<GameEvent, { type: 'ended' }>,
  voice: Voice,
  actor?: string,
): string {
  const wins = winner === null ? '' : `${voice.name(winner)} wins`;
  if (how === 'won' && wins) return `${wins}!`;
  if (how === 'default' && wins) return `${voice.rich ? NOBODY_ELSE : ENDINGS.default} ${wins} by default.`;
  if (how === 'idle' && actor) return `${actor} ended the game, since nobody had played it for 15 minutes.`;
  const called = (how === 'stopped' || how === 'time') && (actor || reason);
  const ending = called
    ? withReason(`${actor ?? 'A moderator'} ${how === 'time' ? 'ended the event' : 'stopped the game'}`, reason, voice)
    : ENDINGS[how];
  if (!wins) return ending;
  return reason ? `${wins}. ${ending}` : `${ending} ${wins}.`;
}

export function tellLegs({ roll, from, steps }: Rolled, voice: Voice): string {
  const legs = legsOf(from, steps).map((leg, index) => tellLeg(leg, index === 0, roll, voice));
  if (voice.rich && legs.length > RICH_LEGS)
    legs.splice(RICH_LEGS - 2, legs.length - RICH_LEGS + 1, voice.spoken ? 'and so on' : '…');
  return legs.join(', ');
}

function tellRoll(rolled: Rolled, voice: Voice, people?: People): string {
  const { seat, roll, to, steps, again, auto, reroll } = rolled;
  const face = `${voice.rich ? `**${roll}**` : roll}${passedOver(rolled, voice)}`;
  const standIn = rolled.standIn === 'player' && personName(people?.actorName ?? '');
  const who = auto
    ? `${standIn || 'The bot'} rolled ${face} for ${voice.name(seat)}`
    : `${voice.name(seat)} ${reroll ? 'rerolled' : 'rolled'} ${face}`;
  const [first] = steps as [Step];
  const landings = first.kind === 'walk' || first.kind === 'bounce' ? (first.to === to ? [to] : [first.to, to]) : [];
  const notes = landings.map((square) => voice.note(square) ?? '').join('');
  const way =
    voice.way?.(rolled) ?? `${tellLegs(rolled, voice)}.${again ? ` A${aFace(roll).slice(1)} rolls again.` : ''}`;
  const bumps = rolled.bumped?.map((other) => ` That sends ${voice.name(other)} back to the start.`).join('') ?? '';
  return `${who}: ${way}${bumps}${notes}`;
}

/** The die that was not picked. */
function passedOver({ roll, dice, from, to }: Rolled, { setup }: Voice): string {
  const other = dice?.find((face) => face !== roll);
  if (!dice) return '';
  if (other === undefined) return ' (a double)';
  const alike = move(setup, { position: from, sixes: 0 }, other).to === to;
  return alike ? ` (or ${other})` : ` (not ${other})`;
}

function tellLeg(leg: Step & { from: number }, first: boolean, roll: number, { setup, rich, spoken }: Voice): string {
  const { kind, from, to } = leg;
  if (isSquareKind(kind)) return `${rich && !spoken ? `${LOOKS[kind].icon} ` : ''}${LOOKS[kind].tell(leg)}`;
  const start = spoken ? `from ${from} to` : `${from} →`;
  switch (kind) {
    case 'walk':
      return `${first ? start : 'on to'} ${to}`;
    case 'bounce':
      return `${first ? start : 'on to'} ${setup.board.size} and bounced back to ${to}`;
    case 'stay':
      return `that overshoots ${setup.board.size}, so stays on ${to}`;
    case 'wait':
      return `it takes ${aFace(setup.die.length)} to leave the start`;
    case 'forfeit':
      return `a third ${roll} in a row, so stays on ${to}`;
    case 'restart':
      return `a third ${roll} in a row, so from ${from} back to the start`;
  }
}

function tellSkips(next: Handover | undefined, voice: Voice): string {
  const skipped = next?.skipped ?? [];
  if (voice.rich && skipped.length > 2) return ` ${skipped.length} frozen players sit out.`;
  return skipped
    .map(([seat, turns]) => ` ${voice.name(seat)} is frozen and sits out ${count(turns, 'turn')}.`)
    .join('');
}

export function plainLog(setup: Setup, events: readonly GameEvent[], names: readonly string[]): string[] {
  const note = (square: number) => setup.board.notes?.[square] && ` “${setup.board.notes[square]}”`;
  const voice: Voice = { setup, rich: false, name: (seat) => names[seat] as string, quote: (text) => text, note };
  return events.flatMap((event) => tell(event, voice) ?? []);
}
