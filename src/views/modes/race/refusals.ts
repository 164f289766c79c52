import type { RaceRefusal } from '../../../app/model.js';
import { controlId } from '../../controls.js';
import { playerName } from '../../play/players.js';
import { count, lines, literal, personName, someChannels, title } from '../../text.js';
import type { Wording } from '../../wording.js';
import { question } from '../../wording.js';
import { teamChoice } from './rosters.js';

export const RACE_REFUSALS: Wording<RaceRefusal> = {
  'no-race': 'That is only for a race, and this channel has none.',
  'not-a-race': (event) =>
    `That is only for a race, which **${title(event.title)}** is not. The \`event\` option names another.`,
  'race-elsewhere': ({ channelIds }) =>
    `No race is running in this channel. Do that in ${someChannels(channelIds)}, or in your team's own channel if you have one.`,
  'review-is-public':
    "Players read that channel, so they would see everyone's proof and any hidden task. Review in one that only moderators can see.",
  'cannot-post-there': ({ channelId }) =>
    `The bot may not post in <#${channelId}>. Grant it View Channel and Send Messages there, or mention it there if that is a private thread. Then try again.`,
  'cannot-attach-there': ({ channelId }) =>
    `The bot may not attach files in <#${channelId}>, so reviewers would see no pictures. Grant it Attach Files there, and try again.`,
  'task-gone': ({ square }) =>
    `Square ${square} no longer has a task, so undoing its approval would leave nothing to do. Give it one with \`/snl-mod event task\` first.`,
  'team-name-taken': 'Another team has that name. Pick a different one.',
  'last-team': 'A race needs a team. Add another first, or end the race with `/snl-mod event end`.',
  'confirm-new-team': ({ game, name, teams, returnsTo, draftId }) =>
    question(
      lines(
        `**${title(game.options.event.title)}** has no team called “${literal(name, 32)}”. Its teams are ${teams.map(personName).join(', ')}.`,
        returnsTo === undefined
          ? 'Add it as a new team?'
          : `One of that name was removed. Bring it back as it stood, on ${returnsTo}, without its members?`,
      ),
      { id: controlId('team-confirm', draftId), label: 'Add the team', tone: 'primary' },
    ),
  'confirm-team-removal': ({ game, team, members, draftId }) =>
    question(
      lines(
        `Remove ${playerName(team)} from **${title(game.options.event.title)}**?`,
        '- Any role or channel that it has is set free.',
        members > 0 && `- ${count(members, 'member')} would be on no team, and free to join another.`,
        team.task === 'submitted' && '- Its waiting proof is withdrawn.',
      ),
      { id: controlId('team-confirm', draftId), label: 'Remove the team', tone: 'danger' },
    ),
  'not-racing': 'You are not in this race yet. `/snl roll` joins it, and gets your first task.',
  'solo-race': 'Everyone races alone in this event, so it has no teams. `/snl standings` lists its players.',
  'pick-team': ({ gameId, teams }) => ({
    text: 'Which team will you join? Only a moderator can move you afterwards.',
    rows: [
      {
        id: controlId('team-pick', gameId),
        placeholder: 'Pick your team',
        choices: teams.map((team) => teamChoice(team, team.members)),
      },
    ],
  }),
  'no-team': 'You are on no team. Try `/snl join`, or ask a moderator.',
  'two-teams': 'You have the roles of two teams. Ask a moderator to place you with `/snl-mod event member`.',
  'no-sign-up': 'Teams in this race come from roles or from a moderator. Ask one to place you.',
  'no-teams': 'No team is still racing, so there is none to join. `/snl board` shows the race.',
  'too-many-teams':
    'A race has 1 to 12 teams, counting any that was removed after it had moved. Give their names between commas, such as `Red, Blue`.',
  'unknown-team': ({ teams }) => `Give the \`team\` option one of: ${teams.map(personName).join(', ')}.`,
  'role-taken': 'Another team has that role. Pick a different one.',
  'channel-taken': 'That channel already holds a game, a team or the review. Pick a free one.',
  'own-team': 'This proof counts for you. Leave it to another moderator.',
  decided: 'That proof has already been decided or withdrawn. `/snl-mod event queue` shows what is waiting.',
  'bad-credit': 'That is no number to count it for. Press **Count as…** again, and type one such as 3.',
  'not-your-button': "That button is for someone else's task. `/snl task` has yours.",
  'nothing-to-grant': 'Say how many `skips` or `rerolls` to give.',
  'bad-link': 'The link must start with https:// and hold no spaces. Copy it again.',
  'not-a-picture': 'Pictures must be PNG, JPEG, GIF or WebP. For anything else, give a `link`.',
  'no-room-for-pictures':
    'The bot holds as many pictures for this server as it can. Send a `link` instead, or ask the moderators to review what is waiting.',
  'task-hidden': 'Tasks are hidden until you reach them. `/snl task` alone shows yours.',
  'empty-submission': 'Add a `picture`, a `link` or a `note` for the moderators to look at.',
};
