import type { PlanPreview, RaceOptions, RaceSnapshot, SoloSnapshot, TeamView } from '../../../app/model.js';
import type { Setup } from '../../../engine/game.js';
import { isSkippable } from '../../../engine/race.js';
import { eventLobby, eventViewBasics } from '../../community/board.js';
import { detailField } from '../../community/details.js';
import { fieldPicture } from '../../community/field.js';
import { eventTerms, hasFreezes } from '../../community/terms.js';
import { say } from '../../language.js';
import type { Message } from '../../message.js';
import { duration, figure } from '../../numbers.js';
import { noTokens, playerName, tokenOf } from '../../play/players.js';
import { ranges } from '../../ranges.js';
import { personName } from '../../text.js';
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
        ? say('race-plan-solo')
        : `${say('race-plan-teams', { teams: teams.map(personName).join(', ') })} ${say(options.signUp ? `race-plan-${options.choose ? 'choose' : 'dealt'}` : 'race-plan-placed')}`,
      say('race-plan-review', { channel: `<#${options.reviewChannelId}>` }),
      forecast(plan),
    ];
  },

  switches: ({ setup, options }) => [
    ...(setup.mode.solo
      ? []
      : ([
          { name: 'signUp', label: say('race-switch-sign-up'), on: options.signUp },
          { name: 'choose', label: say('race-switch-choose'), on: options.choose },
        ] as const)),
    { name: 'hidden', label: say('race-switch-hidden'), on: options.hidden },
    { name: 'autoRoll', label: say('race-switch-auto-roll'), on: options.autoRoll },
    { name: 'selfReview', label: say('race-switch-self-review'), on: options.selfReview },
  ],

  ruleFields: [
    detailField('skips', 'race-field-skips'),
    detailField('skipAfter', 'race-field-skip-after'),
    detailField('rerollAfter', 'race-field-reroll-after'),
    detailField('cooldown', 'race-field-cooldown'),
    detailField('approveAfter', 'race-field-approve-after'),
  ],

  detailField: detailField('teams', 'race-field-teams', 400),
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
  const roster = say('event-players-so-far', { players: state.seats });
  return eventLobby(snapshot, { tokens: noTokens, terms: terms(setup, options.event, 0), roster, joinable: true });
}

function lobby(snapshot: RaceSnapshot): Message {
  const { setup, options } = snapshot.game;
  return eventLobby(snapshot, {
    tokens: tokenOf,
    terms: terms(setup, options.event, snapshot.players.length),
    roster: snapshot.players.map(rosterLine).join('\n'),
    hint: `-# ${say('race-lobby-advice')}`,
    joinable: options.event.signUp,
    buttons: [teamsButton(snapshot.game), placeButton(snapshot.game)],
  });
}

function rosterLine(team: TeamView): string {
  const { roleId, channelId, members } = team;
  return [
    playerName(team),
    roleId && `<@&${roleId}>`,
    members > 0 && say('race-team-size', { members }),
    channelId && `<#${channelId}>`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function terms(setup: Setup<'race'>, options: RaceOptions, teams: number): string[] {
  const { rules, mode } = setup;
  const pace = [
    mode.solo ? say('race-terms-solo') : say('race-terms-teams'),
    rules.six !== 'none' && say('race-terms-six'),
    hasFreezes(setup) && say('race-terms-freeze'),
    options.hidden && say('race-terms-hidden', { racer: mode.solo ? 'player' : 'team' }),
    ...swapTerms(mode),
    mode.cooldown !== undefined && say('race-terms-cooldown', { length: duration(mode.cooldown) }),
    options.autoRoll && say('race-terms-auto-roll'),
    options.approveAfter !== undefined && say('race-terms-approve-after', { length: duration(options.approveAfter) }),
  ];
  // A race waits for no more finishers than it has teams.
  return eventTerms(setup, options, pace, mode.solo ? mode.finishers : Math.min(mode.finishers, teams));
}

function forecast({ setup, analysis, tasks }: PlanPreview<'race'>): string {
  const racer = setup.mode.solo ? 'player' : 'team';
  const taskSquares = Object.keys(tasks).map(Number);
  if (taskSquares.length === 0) return say('race-forecast-no-tasks', { racer });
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
  const free = [...turnEnds.keys()].filter(
    (square) => square > 0 && square < setup.board.size && turnEnds[square] && !taskSquares.includes(square),
  );
  const needs = { players, tasks: figure(tasksMet, 1), amount: Math.round(tasksMet * 10) / 10 };
  return [
    stops > 0
      ? say(`race-forecast-${racer}s-and-stops`, { ...needs, stops: figure(stops, 1) })
      : say(`race-forecast-${racer}s`, needs),
    items > tasksMet && say('race-forecast-counts', { total: figure(items) }),
    free.length > 0 && say('race-forecast-gaps', { racer, squares: ranges(free) }),
  ]
    .filter(Boolean)
    .join(' ');
}
