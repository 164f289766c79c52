import type { PlanPreview, RaceOptions, RaceSnapshot, SoloSnapshot, TeamView } from '../../../app/model.js';
import type { Setup } from '../../../engine/game.js';
import { isSkippable } from '../../../engine/swaps.js';
import { eventLobby, eventViewBasics } from '../../community/board.js';
import { fieldPicture } from '../../community/field.js';
import { eventTerms, hasFreezes } from '../../community/terms.js';
import type { Message } from '../../message.js';
import { noTokens, playerName, tokenOf } from '../../play/players.js';
import { ranges } from '../../ranges.js';
import { count, duration, figure, personName } from '../../text.js';
import type { EventView } from '../mode.js';
import { raceBoard } from './board.js';
import { liveRace } from './live.js';
import { racePicture } from './picture.js';
import { placeButton, teamsButton } from './rosters.js';
import { soloBoard } from './solo-board.js';
import { swapTerms } from './swaps.js';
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
      setup.mode.solo
        ? 'Everyone races alone, up to 1,000 members. For a team race, name the teams under **Edit**.'
        : `Teams: ${teams.map(personName).join(', ')}. ${options.signUp ? `Members who join ${options.choose ? 'pick their team' : 'are dealt evenly'}.` : 'Members come from roles, or a moderator places them.'}`,
      `Proof goes to <#${options.reviewChannelId}>.`,
      `**What to expect:** ${forecast(plan)}`,
    ];
  },

  switches: ({ setup, options }) => [
    ...(setup.mode.solo
      ? []
      : ([
          { name: 'signUp', label: 'members join by themselves', on: options.signUp },
          { name: 'choose', label: 'members choose their team', on: options.choose },
        ] as const)),
    { name: 'hidden', label: 'tasks are hidden until reached', on: options.hidden },
    { name: 'autoRoll', label: 'a finished task rolls at once', on: options.autoRoll },
    { name: 'selfReview', label: 'moderators may approve their own', on: options.selfReview },
  ],

  ruleFields: [
    { id: 'skips', label: 'Skips for each', hint: 'A skip leaves a task undone and keeps the square' },
    { id: 'skipAfter', label: 'A skip is free after', hint: 'Such as 24h on one task' },
    { id: 'rerollAfter', label: 'A reroll is free after', hint: 'Such as 12h on one task' },
    { id: 'cooldown', label: 'Cooldown', hint: 'The least time between rolls, such as 6h' },
    { id: 'approveAfter', label: 'Approve unreviewed proof after', hint: 'Such as 8h' },
  ],

  detailField: {
    id: 'teams',
    label: 'Teams',
    hint: 'Their names between commas. Leave it empty for everyone to race alone',
    max: 400,
    optional: true,
  },
};

export const soloRaceView: EventView<'race', SoloSnapshot> = {
  ...raceView,
  tokenOf: noTokens,
  board: (snapshot, lead) =>
    withAllTasks(
      snapshot.game.state.phase === 'lobby' ? soloLobby(snapshot) : soloBoard(snapshot, lead),
      snapshot.game,
    ),
  picture: fieldPicture,
};

function soloLobby(snapshot: SoloSnapshot): Message {
  const { setup, options, state } = snapshot.game;
  const roster = `${count(state.seats, 'player')} so far.`;
  return eventLobby(snapshot, { tokens: noTokens, terms: terms(setup, options.event, 0), roster, joinable: true });
}

function lobby(snapshot: RaceSnapshot): Message {
  const { setup, options } = snapshot.game;
  return eventLobby(snapshot, {
    tokens: tokenOf,
    terms: terms(setup, options.event, snapshot.players.length),
    roster: snapshot.players.map(rosterLine).join('\n'),
    hint: '-# Moderators: `/snl-mod event team` adds or changes a team, `member` removes someone, and `task` edits a task.',
    joinable: options.event.signUp,
    buttons: [teamsButton(snapshot.game), placeButton(snapshot.game)],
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
    mode.solo
      ? "You roll, and send proof of the square's task with `/snl submit`. Approval unlocks your next roll. Your first roll joins you, at any time."
      : "Any member rolls for their team, and sends proof of the square's task with `/snl submit`. Approval unlocks the next roll.",
    rules.six !== 'none' && 'A 6 skips the task.',
    hasFreezes(setup) && 'A freeze costs an hour for each of its turns.',
    options.hidden && `Tasks are hidden until ${mode.solo ? 'you reach' : 'your team reaches'} them.`,
    ...swapTerms(mode),
    mode.cooldown !== undefined && `Rolls are at least ${duration(mode.cooldown)} apart.`,
    options.autoRoll && 'When a task is done, the bot rolls at once.',
    options.approveAfter !== undefined &&
      `Proof that nobody reviews for ${duration(options.approveAfter)} is approved, except on the last square.`,
  ];
  // A race waits for no more finishers than it has teams.
  return eventTerms(setup, options, pace, mode.solo ? mode.finishers : Math.min(mode.finishers, teams));
}

function forecast({ setup, analysis, tasks }: PlanPreview<'race'>): string {
  const racer = setup.mode.solo ? 'player' : 'team';
  const taskSquares = Object.keys(tasks).map(Number);
  if (taskSquares.length === 0)
    return `⚠️ This board has no tasks, so nothing would hold a ${racer} up. Import a spreadsheet that has them, or add them with \`/snl-mod event task\` before the start.`;
  const { turnEnds, expectedRounds, expectedTurns, players } = analysis;
  // The winner is the luckiest, but meets the stops and the last square as often as anyone.
  const luck = (expectedRounds ?? expectedTurns) / expectedTurns;
  const met = (square: number) => {
    const visits = turnEnds[square] ?? 0;
    return isSkippable(setup, square) ? visits * luck : Math.max(Math.min(1, visits), visits * luck);
  };
  const total = (weight: (square: number) => number) =>
    taskSquares.reduce((sum, square) => sum + met(square) * weight(square), 0);
  const stops = total((square) => Number(square < setup.board.size && !isSkippable(setup, square)));
  const items = total((square) => tasks[square]?.count ?? 1);
  const tasksMet = total(() => 1);
  const atStops = stops > 0 ? `, ${figure(stops, 1)} of them at stops` : '';
  const counted = items > tasksMet ? ` Their counts add up to about ${figure(items, 0)}.` : '';
  const free = [...turnEnds.keys()].filter(
    (square) => square > 0 && square < setup.board.size && turnEnds[square] && !taskSquares.includes(square),
  );
  const gaps =
    free.length > 0 ? ` These squares have no task, so a ${racer} there rolls again at once: ${ranges(free)}.` : '';
  return `with ${count(players, racer)} at an equal pace, the winner needs about ${figure(tasksMet, 1)} tasks${atStops}.${counted}${gaps}`;
}
