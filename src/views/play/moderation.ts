import type { LogEntry } from '../../app/model.js';
import { getGate } from '../../engine/decide.js';
import type { GameEvent, Granted, Note } from '../../engine/events.js';
import { PRESET_NAMES } from '../../engine/rules.js';
import { say } from '../language.js';
import { duration, timestamp } from '../numbers.js';
import { personName } from '../text.js';
import type { Voice } from './narration.js';
import { mentionByName } from './players.js';

// The lines of the log that say what moderators did, with who and why.

export type People = Pick<LogEntry, 'actorId' | 'actorName' | 'subjectId' | 'subjectName'>;

const named = (id?: string | null, name?: string | null) => (id ? mentionByName(id, name) : undefined);

export const actorIn = (people?: People): string | undefined => named(people?.actorId, people?.actorName);

export const subjectIn = (people?: People): string => `**${personName(people?.subjectName ?? '')}**`;

export const moderatorIn = (people?: People): string => actorIn(people) ?? say('deed-unknown-moderator');

/** `sentence` is whole but for its full stop. */
export const withReason = (sentence: string, reason: string | undefined, voice: Voice): string =>
  reason ? say('deed-with-reason', { sentence, reason: voice.quote(reason) }) : say('play-full-stop', { sentence });

const CORRECTIONS = { move: 'deed-moved', undo: 'deed-undid', readmit: 'deed-readmitted' } as const;

export function tellCorrection(
  { seat, what, undid, from, outcome, reason }: Extract<GameEvent, { type: 'corrected' }>,
  voice: Voice,
  people?: People,
): string {
  const deed = say(CORRECTIONS[what], {
    moderator: moderatorIn(people),
    name: voice.name(seat),
    what: undid ?? 'step',
    from: String(from),
    to: String(outcome.position),
  });
  return withReason(deed, reason, voice);
}

export function tellGrant({ seat, skips, rerolls, reason }: Granted, voice: Voice, people?: People): string {
  const what = skips && rerolls ? 'both' : skips ? 'skips' : 'rerolls';
  const deed = say(`deed-${skips + rerolls > 0 ? 'gave' : 'took'}-${what}`, {
    moderator: moderatorIn(people),
    name: voice.name(seat),
    skips: Math.abs(skips),
    rerolls: Math.abs(rerolls),
  });
  return withReason(deed, reason, voice);
}

export const tellNote = (note: Note, voice: Voice, people?: People): string =>
  withReason(deedOf(note, voice, people), note.reason, voice);

function deedOf(note: Note, voice: Voice, people?: People): string {
  const { what, seat = 0, square, name = '', formerName = '' } = note;
  const moderator = moderatorIn(people);
  switch (what) {
    case 'member-added':
    case 'member-removed':
      return changeOfMembers(note, voice, people);
    case 'host-passed':
      return say('deed-host-passed', { name: subjectIn(people) });
    case 'rules-set':
      return say('deed-rules-set', {
        moderator,
        rules: say(`rules-name-${PRESET_NAMES.find((preset) => preset === name) ?? 'house'}`),
      });
    case 'team-set':
      return say('deed-team-set', { moderator, team: voice.name(seat) });
    case 'team-added':
    case 'team-renamed':
      return say(`deed-${what}`, { moderator, team: voice.quote(name), former: voice.quote(formerName) });
    case 'task-set':
    case 'stop-set':
    case 'stop-cleared':
      return say(`deed-${what}`, { moderator, square: String(square) });
    case 'rescheduled':
      return say(note.startsAt ? 'deed-rescheduled-start' : 'deed-rescheduled', {
        moderator,
        ends: note.endsAt ? 'at' : note.runsFor ? 'after' : 'open',
        start: moment(note.startsAt, voice),
        end: moment(note.endsAt, voice),
        length: note.runsFor ? duration(note.runsFor) : '',
      });
    case 'end-fixed':
      return say('deed-end-fixed', { end: moment(note.endsAt, voice) });
    case 'sheet-imported':
    case 'review-moved':
      return say(`deed-${what}`, { moderator });
  }
}

function moment(time: number | undefined, { rich }: Voice): string {
  if (!time) return '';
  return rich ? timestamp(time, 'f') : new Date(time).toISOString();
}

function changeOfMembers({ what, seat, reason }: Note, voice: Voice, people?: People): string {
  const added = what === 'member-added';
  const member = named(people?.subjectId, people?.subjectName);
  const both = { moderator: moderatorIn(people), who: member ? 'known' : 'unknown', member: member ?? '' } as const;
  // Only a removal can be of somebody who has no seat.
  if (seat === undefined) return say('deed-removed-from-event', both);
  const name = voice.name(seat);
  if (!getGate(voice).hasTeams)
    return say(added ? 'deed-added-player' : 'deed-removed-player', { moderator: both.moderator, name });
  // A moderator must give a reason, and a member who joins or leaves by themselves gives none.
  if (reason === undefined) return say(added ? 'deed-joined-team' : 'deed-left-team', { ...both, team: name });
  return say(added ? 'deed-put-on-team' : 'deed-removed-from-team', { ...both, team: name });
}
