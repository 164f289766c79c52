import type { GameView, Player, Roster, Rosters } from '../../../app/model.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import { type Button, MAX_MESSAGE_LENGTH, type Message, type Select } from '../../message.js';
import { chooseTokens, formatPlayer } from '../../play/players.js';
import { clip, fitItems, formatName, joinLines } from '../../text.js';
import { formatEventTitle } from '../../titles.js';

/** The characters that the members' names of all teams share in one message. */
const ROOM_FOR_NAMES = 2200;
/** The most that Discord lets someone pick at once. */
const MAX_PICKED = 25;
const MAX_CAPTAINS = 10;

export const makeTeamsButton = ({ id }: GameView): Button => ({
  id: makeControlId('teams', id),
  label: say('button-race-teams'),
});

export const makePlaceButton = ({ id }: GameView): Button => ({
  id: makeControlId('place', id),
  label: say('button-panel-place'),
});

export const toTeamChoice = ({ seat, holder }: Player, members: number): Select['choices'][number] => ({
  value: String(seat),
  label: clip(holder.name, 100) || say('race-team-unnamed'),
  description: say('race-team-size', { members }),
});

const makeTeamMenu = (id: string, placeholder: string, teams: readonly Roster[]): Select => ({
  id,
  placeholder,
  choices: teams.map((team) => toTeamChoice(team, team.names.length)),
});

function formatTeamHeading(game: GameView, team: Roster): string {
  const { names, roleId } = team;
  const values = { who: formatPlayer(team, chooseTokens(game)), members: names.length };
  return roleId ? say('race-roster-and-role', { ...values, role: `<@&${roleId}>` }) : say('race-roster', values);
}

export const formatCaptains = ({ captains }: Pick<Roster, 'captains'>): string =>
  say('race-captains', { names: fitItems(captains.map(formatName), 50) });

/** If a team is picked, it gets all the room and the others show only their sizes. */
function formatRosters({ game, teams, picked }: Rosters, heading: string, advice?: string): string {
  const one = teams.find(({ seat }) => seat === picked);
  const buildText = (room: number) =>
    joinLines(
      `### ${heading}`,
      ...teams.flatMap((team) => [
        formatTeamHeading(game, team),
        (!one || one === team) && team.captains.length > 0 && `-# ${formatCaptains(team)}`,
        team.names.length > 0 &&
          (!one || one === team) &&
          `> ${fitItems(team.names.map(formatName), room / (one ? 1 : teams.length))}`,
      ]),
      advice,
    );
  const text = buildText(ROOM_FOR_NAMES);
  // Long team names in a wordy language leave less room.
  return text.length <= MAX_MESSAGE_LENGTH ? text : buildText(ROOM_FOR_NAMES / 2);
}

export function renderRosters(rosters: Rosters): Message {
  const { game, teams } = rosters;
  return {
    text: formatRosters(rosters, say('race-rosters-heading', { event: formatEventTitle(game) })),
    rows: [makeTeamMenu(makeControlId('teams-pick', game.id), say('race-rosters-list'), teams)],
    private: true,
  };
}

export function renderPlacing(rosters: Rosters): Message {
  const { game, teams, picked } = rosters;
  const team = teams.find(({ seat }) => seat === picked);
  const members = team && {
    id: makeControlId('place-members', game.id, team.seat),
    placeholder: clip(say('race-placing-add', { who: team.holder.name }), 100),
    mostUsers: MAX_PICKED,
  };
  return {
    text: formatRosters(
      rosters,
      say('race-placing-heading', { event: formatEventTitle(game) }),
      team
        ? say('race-placing-members', { most: MAX_PICKED, who: formatPlayer(team, chooseTokens(game)) })
        : say('race-placing-advice'),
    ),
    rows: [
      makeTeamMenu(
        makeControlId('place-team', game.id),
        team ? say('race-placing-another-team') : say('race-placing-team'),
        teams,
      ),
      ...(team && members
        ? [
            members,
            {
              id: makeControlId('place-captains', game.id, team.seat),
              placeholder: say('race-placing-captains'),
              mostUsers: MAX_CAPTAINS,
            },
          ]
        : []),
      ...(team?.captains.length
        ? [[{ id: makeControlId('no-captains', game.id, team.seat), label: say('button-race-no-captains') }]]
        : []),
    ],
    private: true,
  };
}
