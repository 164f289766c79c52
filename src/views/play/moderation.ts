import type { LogEntry } from '../../app/model.js';
import { getGate } from '../../engine/decide.js';
import type { GameEvent, Granted, Note } from '../../engine/events.js';
import { PRESET_NAMES } from '../../engine/rules.js';
import { say } from '../language.js';
import { formatDuration, formatTimestamp } from '../numbers.js';
import { formatName } from '../text.js';
import { formatBoardTitle } from '../titles.js';
import type { Voice } from './narration.js';
import { mentionByName } from './players.js';

// The log's lines for what moderators did, with who and why.

export type People = Pick<LogEntry, 'actorId' | 'actorName' | 'subjectId' | 'subjectName'>;

const mentionIfKnown = (id?: string | null, name?: string | null) => (id ? mentionByName(id, name) : undefined);

export const formatActor = (people?: People): string | undefined => mentionIfKnown(people?.actorId, people?.actorName);

export const formatSubject = (people?: People): string => `**${formatName(people?.subjectName ?? '')}**`;

export const formatModerator = (people?: People): string => formatActor(people) ?? say('deed-unknown-moderator');

/** `sentence` lacks only its full stop. */
export const withReason = (sentence: string, reason: string | undefined, voice: Voice): string =>
  reason ? say('deed-with-reason', { sentence, reason: voice.quote(reason) }) : say('play-full-stop', { sentence });

const CORRECTIONS = {
  move: 'deed-moved',
  undo: 'deed-undid',
  readmit: 'deed-readmitted',
  reopen: 'deed-reopened',
  revoke: 'deed-revoked',
} as const;

export function tellCorrection(
  { seat, what, undid, from, outcome, reason }: Extract<GameEvent, { type: 'corrected' }>,
  voice: Voice,
  people?: People,
): string {
  if (undid === 'item') return say('item-undone', { name: voice.name(seat), to: String(outcome.position) });
  const deed = say(undid === 'rejection' ? 'deed-restored' : CORRECTIONS[what], {
    moderator: formatModerator(people),
    name: voice.name(seat),
    what: !undid || undid === 'rejection' || (undid === 'roll' && from === outcome.position) ? 'step' : undid,
    from: String(from),
    to: String(outcome.position),
  });
  return withReason(deed, reason, voice);
}

export function tellGrant({ seat, skips, rerolls, reason }: Granted, voice: Voice, people?: People): string {
  const what = skips && rerolls ? 'both' : skips ? 'skips' : 'rerolls';
  const deed = say(`deed-${skips + rerolls > 0 ? 'gave' : 'took'}-${what}`, {
    moderator: formatModerator(people),
    name: voice.name(seat),
    skips: Math.abs(skips),
    rerolls: Math.abs(rerolls),
  });
  return withReason(deed, reason, voice);
}

export function tellNote(note: Note, voice: Voice, people?: People): string | undefined {
  const sentence = describeNote(note, voice, people);
  return sentence && withReason(sentence, note.reason, voice);
}

function describeNote(note: Note, voice: Voice, people?: People): string | undefined {
  const { what, seat = 0, square, name = '', formerName = '' } = note;
  const moderator = formatModerator(people);
  switch (what) {
    case 'member-added':
    case 'member-removed':
      return describeMemberChange(note, voice, people);
    case 'host-passed':
      return say('deed-host-passed', { name: formatSubject(people) });
    case 'rules-set':
      return say('deed-rules-set', {
        moderator,
        rules: say(`rules-name-${PRESET_NAMES.find((preset) => preset === name) ?? 'house'}`),
      });
    case 'board-set':
      return say('deed-board-set', { moderator, board: voice.rich ? formatBoardTitle(name) : name });
    case 'style-set':
      return say('deed-style-set', {
        moderator,
        style: say(`choice-${name === 'picture' || name === 'text' ? name : 'emoji'}`),
      });
    case 'call-wanted':
    case 'call-unwanted':
      return undefined;
    case 'team-set':
    case 'captains-set':
      return say(`deed-${what}`, { moderator, team: voice.name(seat) });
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
        start: formatMoment(note.startsAt, voice),
        end: formatMoment(note.endsAt, voice),
        length: note.runsFor ? formatDuration(note.runsFor) : '',
      });
    case 'end-fixed':
      return say('deed-end-fixed', { end: formatMoment(note.endsAt, voice) });
    case 'sheet-imported':
    case 'review-moved':
      return say(`deed-${what}`, { moderator });
  }
}

function formatMoment(time: number | undefined, { rich }: Voice): string {
  if (!time) return '';
  return rich ? formatTimestamp(time, 'f') : new Date(time).toISOString();
}

function describeMemberChange({ what, seat, reason }: Note, voice: Voice, people?: People): string {
  const added = what === 'member-added';
  const member = mentionIfKnown(people?.subjectId, people?.subjectName);
  const both = { moderator: formatModerator(people), who: member ? 'known' : 'unknown', member: member ?? '' } as const;
  // Only a removal can concern someone who has no seat.
  if (seat === undefined) return say('deed-removed-from-event', both);
  const name = voice.name(seat);
  if (!getGate(voice).hasTeams)
    return say(added ? 'deed-added-player' : 'deed-removed-player', { moderator: both.moderator, name });
  // A moderator must give a reason, whereas a member who joins or leaves gives none.
  if (reason === undefined) return say(added ? 'deed-joined-team' : 'deed-left-team', { ...both, team: name });
  return say(added ? 'deed-put-on-team' : 'deed-removed-from-team', { ...both, team: name });
}
