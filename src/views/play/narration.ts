import type { Snapshot } from '../../app/model.js';
import type { Board } from '../../engine/board.js';
import type { GameEvent, Handover, Rolled, Thrown } from '../../engine/events.js';
import type { Setup } from '../../engine/game.js';
import { hasNoDie } from '../../engine/game.js';
import { addStepStarts, listWays, type Step } from '../../engine/move.js';
import { joinWords, say } from '../language.js';
import { hasRoomForEmoji } from '../layout.js';
import { MAX_MESSAGE_LENGTH } from '../message.js';
import { formatName } from '../text.js';
import { hasIcons, tellGift, tellGiving, tellPlay } from './item-narration.js';
import { tellReward, withItemIcon } from './items.js';
import {
  formatActor,
  formatModerator,
  formatSubject,
  type People,
  tellCorrection,
  tellGrant,
  tellNote,
  withReason,
} from './moderation.js';
import { makeVoice, type Tokens } from './players.js';
import { isSquareKind, SQUARE_STYLES } from './squares.js';

// Turns the events of a game's log into sentences.

/** The style of narration: plain for a terminal, or `rich` with Markdown and emoji. */
export interface Voice {
  readonly setup: Setup;
  readonly rich: boolean;
  /** For a screen reader: no arrows or emoji. */
  readonly spoken?: boolean;
  /** Overrides how a roll's steps are listed. */
  steps?(rolled: Rolled): string;
  /** Overrides the sentences after a roll, which by default say who rolls again. */
  remarks?(rolled: Rolled): readonly string[];
  name(seat: number): string;
  /** Escapes a user's text. */
  quote(text: string): string;
  /** The board's note on a square, escaped. */
  note(square: number): string | undefined;
}

type Leg = Step & { readonly from: number };

/** Of a longer chain, only the first steps and the last are told. */
const MAX_STEPS_TOLD = 5;

/**
 * Describes an event, or returns undefined for one that needs no line. `people` is absent when a record is replayed.
 */
export function tellEvent(event: GameEvent, voice: Voice, people?: People): string | undefined {
  const actor = formatActor(people);
  switch (event.type) {
    case 'opened':
    case 'drew':
      return undefined;
    case 'joined':
      return event.late && say('log-joined-late', { name: voice.name(event.seat) });
    case 'withdrew':
      if (!people?.subjectName) return undefined;
      return actor
        ? say('log-kicked-by', { name: formatSubject(people), actor })
        : say('log-left', { name: formatSubject(people) });
    case 'autoplay':
      return say(event.forced ? 'log-autoplay-forced' : event.on ? 'log-autoplay-on' : 'log-autoplay-off', {
        name: voice.name(event.seat),
      });
    case 'started':
      return say('log-started');
    case 'rolled':
      return tellRoll(event, voice, people) + tellSkips(event.next, voice);
    case 'thrown':
      return tellThrow(event, voice);
    case 'missed':
      return say('log-out-of-time', { name: voice.name(event.seat) });
    case 'left': {
      const [{ why }, name] = [event, voice.name(event.seat)];
      const told = actor && why !== 'left' ? say(`log-${why}-by`, { name, actor }) : say(`log-${why}`, { name });
      return told + tellSkips(event.next, voice);
    }
    case 'submitted':
    case 'waived':
    case 'finished':
      return withPoints(say(`log-${event.type}`, { name: voice.name(event.seat) }), event.points);
    case 'approved':
    case 'rejected': {
      if (event.withdrawn) return undefined;
      const id = (event.needs ?? 1) > 1 ? 'log-counted' : 'log-reviewed';
      const values = { verdict: event.type, name: voice.name(event.seat), done: String(event.done) };
      const told = withPoints(actor ? say(`${id}-by`, { ...values, actor }) : say(id, values), event.points);
      return joinWords(told, tellReward(event, hasIcons(voice)));
    }
    case 'skipped':
      return withPoints(
        say(event.free ? 'log-skipped-free' : 'log-skipped', { name: voice.name(event.seat) }),
        event.cost && -event.cost,
      );
    case 'granted':
      return tellGrant(event, voice, people);
    case 'played':
    case 'displaced':
    case 'recalled':
      return tellPlay(event, voice, people);
    case 'given':
      return tellGiving(event, voice, people);
    case 'corrected':
      return tellCorrection(event, voice, people);
    case 'noted':
      return tellNote(event, voice, people);
    case 'paused':
      return withReason(actor ? say('deed-paused-by', { actor }) : say('deed-paused'), event.reason, voice);
    case 'resumed':
      return actor ? say('log-resumed-by', { actor }) : say('log-resumed');
    case 'ended':
      return tellEnding(event, voice, people);
  }
}

/** In turns, the board shows the throw until the roll that follows tells it. */
function tellThrow({ seat, roll = 0, parts, reroll, boost }: Thrown, voice: Voice): string | undefined {
  if (voice.setup.mode.kind === 'turns') return undefined;
  const name = voice.name(seat);
  if (hasNoDie(voice.setup) || boost) return say('log-at-fork', { name });
  return say(reroll ? 'log-rerolled-to-fork' : 'log-rolled-to-fork', { name, roll: tellFace(roll, parts, voice) });
}

/** Adds the points that something gave, or with a negative number cost. */
export const withPoints = (sentence: string, points = 0): string =>
  points === 0
    ? sentence
    : `${sentence} ${say(points > 0 ? 'race-points-gained' : 'race-points-lost', { points: Math.abs(points) })}`;

function tellEnding(
  { how, winner, reason }: Extract<GameEvent, { type: 'ended' }>,
  voice: Voice,
  people?: People,
): string {
  const actor = formatActor(people);
  const name = winner === null ? undefined : voice.name(winner);
  if (how === 'won' && name !== undefined) return say('log-wins', { name });
  if (how === 'default' && name !== undefined)
    return `${say(voice.rich ? 'log-nobody-else' : 'log-ended-default')} ${say('log-wins-by-default', { name })}`;
  if (how === 'idle' && actor) return say('log-ended-idle-by', { actor });
  const called = (how === 'stopped' || how === 'time') && (actor || reason);
  const ending = called
    ? withReason(
        say(how === 'time' ? 'deed-ended' : 'deed-stopped', { moderator: formatModerator(people) }),
        reason,
        voice,
      )
    : say(`log-ended-${how}`);
  if (name === undefined) return ending;
  const wins = say('log-wins-early', { name });
  return reason ? `${wins} ${ending}` : `${ending} ${wins}`;
}

/** Lists a move's steps. A chain can have any length, so each step is a phrase of its own. */
export function tellSteps({ roll, way, from, steps }: Rolled, voice: Voice): string {
  const legs = addStepStarts(from, steps);
  const tellOne = (leg: Leg) =>
    withVia(tellStep(leg, leg === legs[0], roll, voice), leg, way !== undefined, voice.setup.board);
  if (!voice.rich || legs.length <= MAX_STEPS_TOLD) return legs.map(tellOne).join(', ');
  const gap = voice.spoken ? say('move-step-more') : '…';
  return [...legs.slice(0, MAX_STEPS_TOLD - 2).map(tellOne), gap, ...legs.slice(-1).map(tellOne)].join(', ');
}

/** Says where a walk turned off: into the branch that was picked, or else last, since the numbers then leap. */
function withVia(step: string, { via = [], to }: Step, wasPicked: boolean, { size }: Board): string {
  const square = wasPicked ? via[0] : via.at(-1);
  return square && square !== to && square !== size ? say('move-step-via', { step, square: String(square) }) : step;
}

function tellRoll(rolled: Rolled, voice: Voice, people?: People): string {
  const { roll, to, steps, again, boost, bumped = [] } = rolled;
  const [first] = steps as [Step];
  const landings = first.kind === 'walk' || first.kind === 'bounce' ? (first.to === to ? [to] : [first.to, to]) : [];
  const sentences = [
    tellMove(rolled, voice, people),
    ...tellGift(rolled, voice),
    ...(voice.remarks?.(rolled) ?? (again && !boost ? [say('move-face-again', { face: roll })] : [])),
    ...bumped.map((other) => say('move-bumps', { name: voice.name(other) })),
  ];
  return sentences.join(' ') + landings.map((square) => voice.note(square) ?? '').join('');
}

function tellMove(rolled: Rolled, voice: Voice, people?: People): string {
  const { seat, auto, standIn, reroll, way } = rolled;
  const steps = voice.steps?.(rolled) ?? tellSteps(rolled, voice);
  const values = { name: voice.name(seat), roll: tellDie(rolled, voice), steps };
  if (rolled.boost) return withItemIcon({ kind: 'boost' }, say('move-boosted', values), hasIcons(voice));
  if (hasNoDie(voice.setup)) return say('move-advanced', values);
  if (!auto) return say(reroll ? 'move-rerolled' : way === undefined ? 'move-rolled' : 'move-picked-way', values);
  if (standIn !== 'player') return say('move-rolled-by-bot', values);
  return say('move-rolled-by-player', { ...values, helper: formatName(people?.actorName ?? '') });
}

const tellFace = (roll: number, parts: Rolled['parts'], { rich }: Voice) =>
  (parts ? `${parts.join(' + ')} = ` : '') + (rich ? `**${roll}**` : roll);

/** The die that was used, and the one that was not picked. */
function tellDie({ roll, dice, parts, from, to }: Rolled, voice: Voice): string {
  const face = tellFace(roll, parts, voice);
  if (!dice) return face;
  const other = dice.find((thrown) => thrown !== roll);
  if (other === undefined) return say('move-die-double', { face });
  const alike = listWays(voice.setup, { position: from, sixes: 0 }, other).every((made) => made.to === to);
  return say(alike ? 'move-die-alike' : 'move-die-picked', { face, other });
}

function tellStep(leg: Leg, first: boolean, face: number, { setup, rich, spoken }: Voice): string {
  const { kind, turns = 1 } = leg;
  const [from, to, last] = [String(leg.from), String(leg.to), String(setup.board.size)];
  const withIcon = (text: string) =>
    rich && !spoken && isSquareKind(kind) ? `${SQUARE_STYLES[kind].icon} ${text}` : text;
  switch (kind) {
    case 'walk':
      if (!first) return say('move-step-walk-on', { to });
      return spoken ? say('move-step-walk', { from, to }) : `${from} → ${to}`;
    case 'bounce':
      if (!first) return say('move-step-bounce-on', { last, to });
      return say(spoken ? 'move-step-bounce-spoken' : 'move-step-bounce', { from, last, to });
    case 'stay':
      return say('move-step-stay', { last, to });
    case 'wait':
      return say('move-step-wait', { face: setup.die.length });
    case 'forfeit':
      return say('move-step-forfeit', { face, to });
    case 'restart':
      return say('move-step-restart', { face, from });
    case 'ladder':
    case 'snake':
    case 'teleport':
      return withIcon(say(`move-step-${kind}`, { to }));
    case 'shield':
      return withItemIcon({ kind }, say('move-step-shield'), rich && !spoken);
    case 'freeze':
      return withIcon(say('move-step-freeze', { turns }));
    case 'spring':
    case 'stop':
      return withIcon(say(`move-step-${kind}`));
  }
}

function tellSkips(next: Handover | undefined, voice: Voice): string {
  const skipped = next?.skipped ?? [];
  if (voice.rich && skipped.length > 2) return ` ${say('move-many-sit-out', { players: skipped.length })}`;
  return skipped.map(([seat, turns]) => ` ${say('move-sits-out', { name: voice.name(seat), turns })}`).join('');
}

export function tellPlainLog(setup: Setup, events: readonly GameEvent[], names: readonly string[]): string[] {
  const { notes } = setup.board;
  const note = (square: number) => notes?.[square] && ` ${say('move-note', { text: notes[square] })}`;
  const voice: Voice = { setup, rich: false, name: (seat) => names[seat] as string, quote: (text) => text, note };
  return events.flatMap((event) => tellEvent(event, voice) ?? []);
}

/** Builds a message around the latest events. If they do not all fit, it keeps the first and the last few. */
export function withRecentMoves(
  { game, recent }: Snapshot,
  tokens: Tokens,
  compose: (moves: string) => string,
): string {
  const voice = makeVoice(game, recent.holders, tokens);
  const told = recent.entries.flatMap((entry) => tellEvent(entry.event, voice, entry) ?? []);
  for (let cut = 0; ; cut = Math.max(cut + 1, told.length - 24)) {
    const kept =
      cut === 0
        ? told
        : [
            ...told.slice(0, cut < told.length ? 1 : 0),
            `-# ${say('log-more', { lines: cut })}`,
            ...told.slice(cut + 1),
          ];
    const text = compose(kept.join('\n'));
    if (cut >= told.length || (text.length <= MAX_MESSAGE_LENGTH && hasRoomForEmoji(text))) return text;
  }
}
