import type { LogEntry } from '../../app/model.js';
import { gateOf } from '../../engine/decide.js';
import type { GameEvent, Granted, Note } from '../../engine/events.js';
import { isSolo } from '../../engine/game.js';
import { count, duration, personName, timestamp } from '../text.js';
import type { Voice } from './narration.js';
import { mentionByName } from './players.js';

// The lines of the log that say what moderators did, with who and why.

export type People = Pick<LogEntry, 'actorId' | 'actorName' | 'subjectId' | 'subjectName'>;

const named = (id?: string | null, name?: string | null) => (id ? mentionByName(id, name) : undefined);

export const actorIn = (people?: People): string | undefined => named(people?.actorId, people?.actorName);

export const subjectIn = (people?: People): string => `**${personName(people?.subjectName ?? '')}**`;

export const withReason = (deed: string, reason: string | undefined, voice: Voice): string =>
  reason ? `${deed}: ${voice.quote(reason)}` : `${deed}.`;

export function tellCorrection(
  event: Extract<GameEvent, { type: 'corrected' }>,
  voice: Voice,
  people?: People,
): string {
  const { what, undid, from, outcome, reason } = event;
  const [name, to] = [voice.name(event.seat), outcome.position];
  const undone = {
    roll: `undid the last roll of ${name}, who was on ${from} and is now on ${to}`,
    approval: `undid the approval of the proof from ${name} on ${to}`,
    skip: `undid the skip of ${name} on ${to}`,
    move: `undid the move of ${name}, who was on ${from} and is now on ${to}`,
  };
  const deeds = {
    move: `moved ${name} from ${from} to ${to}`,
    undo: undid ? undone[undid] : `undid the last step of ${name}, who is now on ${to}`,
    readmit: `brought ${name} back`,
  };
  return withReason(`${actorIn(people) ?? 'A moderator'} ${deeds[what]}`, reason, voice);
}

export function tellGrant({ seat, skips, rerolls, reason }: Granted, voice: Voice, people?: People): string {
  const amounts = [skips && count(Math.abs(skips), 'skip'), rerolls && count(Math.abs(rerolls), 'reroll')];
  const [name, what] = [voice.name(seat), amounts.filter(Boolean).join(' and ')];
  const deed = skips + rerolls > 0 ? `gave ${name} ${what}` : `took ${what} back from ${name}`;
  return withReason(`${actorIn(people) ?? 'A moderator'} ${deed}`, reason, voice);
}

function scheduleOf({ startsAt, endsAt, runsFor }: Note, { rich }: Voice): string {
  const moment = (time: number) => (rich ? timestamp(time, 'f') : new Date(time).toISOString());
  const end = endsAt ? `ends ${moment(endsAt)}` : runsFor && `ends ${duration(runsFor)} after its start`;
  return [startsAt && `starts ${moment(startsAt)}`, end].filter(Boolean).join(' and ');
}

export function tellNote(note: Note, voice: Voice, people?: People): string {
  const { what, seat, square, reason, name = '', formerName = '' } = note;
  const moderator = actorIn(people) ?? 'A moderator';
  const holder = seat === undefined ? 'the event' : voice.name(seat);
  const member = named(people?.subjectId, people?.subjectName);
  const hasTeams = gateOf(voice).hasTeams && !isSolo(voice.setup);
  // A moderator must give a reason, and a member who joins or leaves by themselves gives none.
  const joined =
    reason === undefined
      ? `${member ?? 'A member'} joined ${holder}`
      : `${moderator} put ${member ?? 'a member'} on ${holder}`;
  const left =
    reason === undefined
      ? `${member ?? 'A member'} left ${holder}`
      : `${moderator} removed ${member ?? 'a member'} from ${holder}`;
  const deeds = {
    'member-added': hasTeams ? joined : `${moderator} added ${holder}`,
    'member-removed': hasTeams ? left : `${moderator} removed ${holder}`,
    'host-passed': `${subjectIn(people)} is now the host`,
    'rules-set': `${moderator} chose ${name} rules`,
    'team-set': `${moderator} set up ${holder}`,
    'team-added': `${moderator} added the team ${voice.quote(name)}`,
    'team-renamed': `${moderator} renamed the team ${voice.quote(formerName)} to ${voice.quote(name)}`,
    'task-set': `${moderator} edited the task on ${square}`,
    rescheduled: `${moderator} changed the schedule${scheduleOf(note, voice) && `, so that it ${scheduleOf(note, voice)}`}`,
    'end-fixed': `It ${scheduleOf(note, voice)}`,
    'sheet-imported': `${moderator} imported a corrected sheet`,
    'stop-set': `${moderator} made ${square} a stop`,
    'stop-cleared': `${moderator} cleared the stop on ${square}`,
    'review-moved': `${moderator} moved the review to another channel`,
  };
  return withReason(deeds[what], reason, voice);
}
