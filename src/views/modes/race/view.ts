import type { PlanPreview, RaceOptions, RaceSnapshot, TeamView } from '../../../app/model.js';
import type { Setup } from '../../../engine/game.js';
import { eventLobby, eventViewBasics } from '../../community/board.js';
import { eventTerms, hasFreezes } from '../../community/terms.js';
import type { Message } from '../../message.js';
import { playerName, tokenOf } from '../../play/players.js';
import { ranges } from '../../ranges.js';
import { count, figure, personName } from '../../text.js';
import type { EventView } from '../mode.js';
import { raceBoard } from './board.js';
import { liveRace } from './live.js';
import { racePicture } from './picture.js';
import { withAllTasks } from './task-list.js';

export const raceView: EventView<'race', RaceSnapshot> = {
  ...eventViewBasics,
  tokenOf,
  board: (snapshot, lead) =>
    withAllTasks(snapshot.game.state.phase === 'lobby' ? lobby(snapshot) : raceBoard(snapshot, lead), snapshot.game),
  picture: racePicture,
  live: liveRace,
  tasksShown: ({ options, tasks }) => (options.hidden ? {} : tasks),

  describePlan(plan) {
    const { setup, options, teams } = plan;
    return [
      ...terms(setup, options, teams.length),
      `Teams: ${teams.map(personName).join(', ')}. ${options.signUp ? 'Members who join are dealt evenly.' : 'Members come from roles, or a moderator places them.'}`,
      `Proof goes to <#${options.reviewChannelId}>.`,
      `**What to expect:** ${forecast(plan)}`,
    ];
  },

  detailField: { id: 'teams', label: 'Teams', hint: 'Their names between commas', max: 400 },
};

function lobby(snapshot: RaceSnapshot): Message {
  const { setup, options } = snapshot.game;
  return eventLobby(snapshot, {
    tokens: tokenOf,
    terms: terms(setup, options.event, snapshot.players.length),
    roster: snapshot.players.map(rosterLine).join('\n'),
    hint: '-# Moderators: `/snl-mod event team` adds or changes a team, `member` places someone, and `task` edits a task.',
    joinable: options.event.signUp,
  });
}

function rosterLine(team: TeamView): string {
  const { roleId, channelId, members } = team;
  return [
    playerName(team),
    roleId && `<@&${roleId}>`,
    members > 0 && count(members, 'member'),
    channelId && `<#${channelId}>`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function terms(setup: Setup<'race'>, options: RaceOptions, teams: number): string[] {
  const { rules, mode } = setup;
  const pace = [
    "Any member rolls for their team, and sends proof of the square's task with `/snl submit`. Approval unlocks the next roll.",
    rules.six !== 'none' && 'A 6 skips the task.',
    hasFreezes(setup) && 'A freeze costs an hour for each of its turns.',
    options.hidden && 'Tasks are hidden until your team reaches them.',
    mode.rerolls > 0 && `Each team has ${count(mode.rerolls, 'reroll')}, to swap a task for another roll.`,
  ];
  // A race waits for no more finishers than it has teams.
  return eventTerms(setup, options, pace, Math.min(mode.finishers, teams));
}

function forecast({ setup, analysis, tasks }: PlanPreview<'race'>): string {
  const taskSquares = Object.keys(tasks).map(Number);
  if (taskSquares.length === 0)
    return '⚠️ This board has no tasks, so nothing would hold a team up. Import a spreadsheet that has them, or add them with `/snl-mod event task` before the start.';
  const { turnEnds, expectedRounds, expectedTurns, players } = analysis;
  const tasksAlone = taskSquares.reduce((sum, square) => sum + (turnEnds[square] ?? 0), 0);
  const free = [...turnEnds.keys()].filter(
    (square) => square > 0 && square < setup.board.size && turnEnds[square] && !taskSquares.includes(square),
  );
  const gaps =
    free.length > 0 ? ` These squares have no task, so a team there rolls again at once: ${ranges(free)}.` : '';
  return `with ${count(players, 'team')} at an equal pace, the winner needs about ${figure((tasksAlone * (expectedRounds ?? expectedTurns)) / expectedTurns, 1)} tasks.${gaps}`;
}
