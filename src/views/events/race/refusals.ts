import type { RaceRefusal } from '../../../app/model.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import { makeQuestion, type Wording } from '../../message.js';
import { formatPlayer } from '../../play/players.js';
import { clip, escapeText, formatChannels, formatName, formatTitle, joinLines } from '../../text.js';
import { formatEventTitle, getEventName, getTaskTitle } from '../../titles.js';
import { makeRollButton } from '../board.js';
import { withChoiceOrItems } from '../choice.js';
import { toTeamChoice } from './rosters.js';

export const RACE_REFUSALS: Wording<RaceRefusal> = {
  'no-race': 'race-refused-no-race',
  'not-a-race': (event) => say('race-refused-not-a-race', { event: formatTitle(getEventName(event.title)) }),
  'race-elsewhere': ({ channelIds }) => say('race-refused-elsewhere', { channels: formatChannels(channelIds) }),
  'review-is-public': 'race-refused-review-is-public',
  'cannot-post-there': ({ channelId }) => say('race-refused-cannot-post', { channel: `<#${channelId}>` }),
  'cannot-attach-there': ({ channelId }) => say('race-refused-cannot-attach', { channel: `<#${channelId}>` }),
  'between-tasks': ({ game, team }) =>
    withChoiceOrItems({ text: say('play-no-task'), rows: [[makeRollButton(game)]] }, { game, you: team }),
  'not-rejected': 'race-refused-not-rejected',
  'done-without': ({ square }) => say('race-refused-done-without', { square: String(square) }),
  'task-gone': ({ square }) => say('race-refused-task-gone', { square: String(square) }),
  'team-name-taken': 'race-refused-team-name-taken',
  'team-needs-name': 'race-refused-team-needs-name',
  'confirm-loss': ({ what, gameId, team, done }) =>
    makeQuestion(say('race-loss-question', { what, done }), {
      id: makeControlId('swap-anyway', what, gameId, team.seat, team.since),
      label: say(`button-race-${what}`),
      tone: 'danger',
    }),
  'team-gone': 'race-refused-team-gone',
  'last-team': 'race-refused-last-team',
  'confirm-new-team': ({ game, name, teams, returnsTo, draftId }) =>
    makeQuestion(
      joinLines(
        say('race-new-team', {
          event: formatEventTitle(game),
          name: escapeText(name, 32),
          teams: teams.map(formatName).join(', '),
        }),
        returnsTo === undefined
          ? say('race-new-team-question')
          : say('race-new-team-returns', { square: String(returnsTo) }),
      ),
      { id: makeControlId('team-confirm', draftId), label: say('button-race-add-team'), tone: 'primary' },
    ),
  'confirm-team-removal': ({ game, team, members, draftId, winner }) =>
    makeQuestion(
      joinLines(
        say('race-remove-team', { who: formatPlayer(team), event: formatEventTitle(game) }),
        `- ${say('race-remove-team-frees')}`,
        members > 0 && `- ${say('race-remove-team-members', { members })}`,
        team.task === 'submitted' && `- ${say('race-remove-team-proof')}`,
        winner && `- ${say('race-remove-team-ends', { who: formatPlayer(winner) })} ${say('event-end-is-final')}`,
      ),
      { id: makeControlId('team-confirm', draftId), label: say('button-race-remove-team'), tone: 'danger' },
    ),
  'not-on-that-team': ({ team }) => say('race-refused-not-on-that-team', { who: formatPlayer(team) }),
  'remove-and-change': 'race-refused-remove-and-change',
  'moved-on': 'race-refused-moved-on',
  'acted-since': 'race-refused-acted-since',
  'rejection-final': 'race-refused-rejection-final',
  'team-name-long': ({ name }) => say('race-refused-team-name-long', { name: escapeText(name, 60) }),
  'team-name-mention': 'race-refused-team-name-mention',
  'team-named-twice': ({ name }) => say('race-refused-team-named-twice', { name: escapeText(name, 40) }),
  'no-last-race': 'race-refused-no-last-race',
  'proof-forgotten': 'race-refused-proof-forgotten',
  'squares-not-earned': 'race-refused-squares-not-earned',
  'not-captain': ({ userIds }) =>
    say('race-refused-not-captain', { captains: userIds.map((id) => `<@${id}>`).join(', ') }),
  'bad-draws': ({ text, most }) => say('race-refused-bad-draws', { text: escapeText(text, 30), most }),
  'which-task': ({ proofId, options, typed }) => ({
    text: joinLines(typed && say('proof-task-not-open', { task: escapeText(typed, 40) }), say('proof-which-task')),
    rows: [
      {
        id: makeControlId('proof-task', proofId),
        placeholder: say('proof-which-task-list'),
        choices: options.map((option) => ({ value: String(option.id), label: clip(getTaskTitle(option), 100) })),
      },
    ],
  }),
  'how-many-squares': ({ proofId, most, isTooMany }) => ({
    text: joinLines(isTooMany && say('proof-too-many-squares'), say('proof-how-many-squares', { most })),
    rows: [
      {
        id: makeControlId('proof-squares', proofId),
        placeholder: say('proof-how-many-squares-list'),
        choices: Array.from({ length: most }, (_, index) => ({ value: String(index + 1), label: String(index + 1) })),
      },
    ],
  }),
  'not-racing': 'race-refused-not-racing',
  'solo-race': 'race-refused-solo-race',
  'pick-team': ({ gameId, teams }) => ({
    text: say('race-pick-team'),
    rows: [
      {
        id: makeControlId('team-pick', gameId),
        placeholder: say('race-pick-team-list'),
        choices: teams.map((team) => toTeamChoice(team, team.members)),
      },
    ],
  }),
  'no-team': 'race-refused-no-team',
  'two-teams': 'race-refused-two-teams',
  'no-sign-up': 'race-refused-no-sign-up',
  'no-teams': 'race-refused-no-teams',
  'too-many-teams': 'race-refused-too-many-teams',
  'unknown-team': ({ teams }) => say('race-refused-unknown-team', { teams: teams.map(formatName).join(', ') }),
  'role-taken': 'race-refused-role-taken',
  'channel-taken': 'race-refused-channel-taken',
  'own-team': 'race-refused-own-team',
  decided: 'race-refused-decided',
  'bad-credit': 'race-refused-bad-credit',
  'not-your-button': 'race-refused-not-your-button',

  'bad-link': 'race-refused-bad-link',
  'not-a-picture': 'race-refused-not-a-picture',
  'pictures-too-big': 'race-refused-pictures-too-big',
  'no-room-for-pictures': 'race-refused-no-room-for-pictures',
  'task-hidden': 'race-refused-task-hidden',
  'empty-submission': 'race-refused-empty-submission',
};
