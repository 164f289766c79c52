import type { GameView, Player, Roster, Rosters } from '../../../app/model.js';
import { controlId } from '../../controls.js';
import type { Button, Message, Select } from '../../message.js';
import { playerName, tokensIn } from '../../play/players.js';
import { clip, count, lines, personName, someOf, title } from '../../text.js';

/** What the names of all teams share of one message. */
const ROOM_FOR_NAMES = 2200;
/** As many as Discord lets someone pick at once. */
const AT_ONCE = 25;

export const teamsButton = ({ id }: GameView): Button => ({ id: controlId('teams', id), label: 'Teams' });

export const placeButton = ({ id }: GameView): Button => ({ id: controlId('place', id), label: 'Place members' });

export const teamChoice = ({ seat, holder }: Player, members: number): Select['choices'][number] => ({
  value: String(seat),
  label: clip(holder.name, 100) || 'A team',
  description: count(members, 'member'),
});

const teamSelect = (id: string, placeholder: string, teams: readonly Roster[]): Select => ({
  id,
  placeholder,
  choices: teams.map((team) => teamChoice(team, team.names.length)),
});

/** The team that was picked has all the room, and the others only their sizes. */
function rosterLines({ game, teams, picked }: Rosters): string[] {
  const one = teams.find(({ seat }) => seat === picked);
  return teams.flatMap((team) => {
    const { names, roleId } = team;
    const role = roleId ? `, and anyone with <@&${roleId}>` : '';
    const heading = `${playerName(team, tokensIn(game))}: ${count(names.length, 'member')}${role}`;
    if (names.length === 0 || (one && one !== team)) return heading;
    return [heading, `> ${someOf(names.map(personName), ROOM_FOR_NAMES / (one ? 1 : teams.length))}`];
  });
}

export function rostersMessage(rosters: Rosters): Message {
  const { game, teams } = rosters;
  return {
    text: lines(`### The teams of ${title(game.options.event.title)}`, ...rosterLines(rosters)),
    rows: [teamSelect(controlId('teams-pick', game.id), 'Show one team', teams)],
    private: true,
  };
}

export function placingMessage(rosters: Rosters): Message {
  const { game, teams, picked } = rosters;
  const team = teams.find(({ seat }) => seat === picked);
  const members = team && {
    id: controlId('place-members', game.id, team.seat),
    placeholder: clip(`Add members to ${team.holder.name}`, 100),
    mostUsers: AT_ONCE,
  };
  return {
    text: lines(
      `### Place members in ${title(game.options.event.title)}`,
      ...rosterLines(rosters),
      team
        ? `Pick up to ${AT_ONCE} members at a time for ${playerName(team, tokensIn(game))}. Anyone on another team is moved.`
        : 'Pick a team, and then its members.',
    ),
    rows: [
      teamSelect(controlId('place-team', game.id), team ? 'Pick another team' : 'Pick a team', teams),
      ...(members ? [members] : []),
    ],
    private: true,
  };
}
