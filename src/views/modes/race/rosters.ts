import type { GameView, Player, Roster, Rosters } from '../../../app/model.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Button, Message, Select } from '../../message.js';
import { MAX_MESSAGE_LENGTH } from '../../message.js';
import { playerName, tokensIn } from '../../play/players.js';
import { clip, lines, personName, someOf } from '../../text.js';
import { eventTitle } from '../../titles.js';

/** What the names of all teams share of one message. */
const ROOM_FOR_NAMES = 2200;
/** As many as Discord lets someone pick at once. */
const AT_ONCE = 25;

export const teamsButton = ({ id }: GameView): Button => ({
  id: makeControlId('teams', id),
  label: say('button-race-teams'),
});

export const placeButton = ({ id }: GameView): Button => ({
  id: makeControlId('place', id),
  label: say('button-panel-place'),
});

export const teamChoice = ({ seat, holder }: Player, members: number): Select['choices'][number] => ({
  value: String(seat),
  label: clip(holder.name, 100) || say('race-team-unnamed'),
  description: say('race-team-size', { members }),
});

const teamSelect = (id: string, placeholder: string, teams: readonly Roster[]): Select => ({
  id,
  placeholder,
  choices: teams.map((team) => teamChoice(team, team.names.length)),
});

function headingOf(game: GameView, team: Roster): string {
  const { names, roleId } = team;
  const values = { who: playerName(team, tokensIn(game)), members: names.length };
  return roleId ? say('race-roster-and-role', { ...values, role: `<@&${roleId}>` }) : say('race-roster', values);
}

/** The team that was picked has all the room, and the others only their sizes. */
function rosterText({ game, teams, picked }: Rosters, heading: string, advice?: string): string {
  const one = teams.find(({ seat }) => seat === picked);
  const textWith = (room: number) =>
    lines(
      `### ${heading}`,
      ...teams.flatMap((team) => [
        headingOf(game, team),
        team.names.length > 0 &&
          (!one || one === team) &&
          `> ${someOf(team.names.map(personName), room / (one ? 1 : teams.length))}`,
      ]),
      advice,
    );
  const text = textWith(ROOM_FOR_NAMES);
  // Long names of teams in a wordy language leave less.
  return text.length <= MAX_MESSAGE_LENGTH ? text : textWith(ROOM_FOR_NAMES / 2);
}

export function rostersMessage(rosters: Rosters): Message {
  const { game, teams } = rosters;
  return {
    text: rosterText(rosters, say('race-rosters-heading', { event: eventTitle(game) })),
    rows: [teamSelect(makeControlId('teams-pick', game.id), say('race-rosters-list'), teams)],
    private: true,
  };
}

export function placingMessage(rosters: Rosters): Message {
  const { game, teams, picked } = rosters;
  const team = teams.find(({ seat }) => seat === picked);
  const members = team && {
    id: makeControlId('place-members', game.id, team.seat),
    placeholder: clip(say('race-placing-add', { who: team.holder.name }), 100),
    mostUsers: AT_ONCE,
  };
  return {
    text: rosterText(
      rosters,
      say('race-placing-heading', { event: eventTitle(game) }),
      team
        ? say('race-placing-members', { most: AT_ONCE, who: playerName(team, tokensIn(game)) })
        : say('race-placing-advice'),
    ),
    rows: [
      teamSelect(
        makeControlId('place-team', game.id),
        team ? say('race-placing-another-team') : say('race-placing-team'),
        teams,
      ),
      ...(members ? [members] : []),
    ],
    private: true,
  };
}
