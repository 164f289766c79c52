import type { PlanPreview, RaceOptions, RaceSnapshot, SoloSnapshot, TeamView } from '../../../app/model.js';
import { listStops } from '../../../engine/board.js';
import type { Setup } from '../../../engine/game.js';
import { getRulesVersion } from '../../../engine/game.js';
import { isSkippable } from '../../../engine/race.js';
import { say } from '../../language.js';
import type { Message } from '../../message.js';
import { formatDuration, formatFigure, formatRanges } from '../../numbers.js';
import type { EventView } from '../../play/mode.js';
import { formatPlayer, getNoToken, getTokenEmoji } from '../../play/players.js';
import { formatName } from '../../text.js';
import { EVENT_VIEW_DEFAULTS, makeFieldPicture, renderEventLobby } from '../board.js';
import { describeTerms, hasFreezes, makeDetailField } from '../terms.js';
import { makeRacePicture, renderLiveRace, renderSoloBoard, renderTeamBoard } from './board.js';
import { makePlaceButton, makeTeamsButton } from './rosters.js';
import { listSwapTerms } from './swaps.js';
import { withAllTasks } from './tasks.js';

export const raceView: EventView<'race', RaceSnapshot> = {
  ...EVENT_VIEW_DEFAULTS,
  getToken: getTokenEmoji,
  renderBoard: (snapshot, lead) =>
    withAllTasks(
      snapshot.game.state.phase === 'lobby' ? renderTeamLobby(snapshot) : renderTeamBoard(snapshot, lead),
      snapshot.game,
    ),
  makePicture: makeRacePicture,
  renderLive: renderLiveRace,
  getShownTasks: ({ options, tasks }) => (options.hidden ? {} : tasks),

  describePlan(plan) {
    const { setup, options, teams } = plan;
    return [
      ...listTerms(setup, options, teams.length),
      setup.mode.solo
        ? say('race-plan-solo')
        : `${say('race-plan-teams', { teams: teams.map(formatName).join(', ') })} ${say(options.signUp ? `race-plan-${options.choose ? 'choose' : 'dealt'}` : 'race-plan-placed')}`,
      say('race-plan-review', { channel: `<#${options.reviewChannelId}>` }),
      describeForecast(plan),
    ];
  },

  listSwitches: ({ setup, options }) => [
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
    makeDetailField('skips', 'race-field-skips'),
    makeDetailField('skipAfter', 'race-field-skip-after'),
    makeDetailField('rerollAfter', 'race-field-reroll-after'),
    makeDetailField('cooldown', 'race-field-cooldown'),
    makeDetailField('approveAfter', 'race-field-approve-after'),
  ],

  detailField: makeDetailField('teams', 'race-field-teams', 400),
};

export const soloRaceView: EventView<'race', SoloSnapshot> = {
  ...raceView,
  getToken: getNoToken,
  renderBoard: (snapshot, lead) =>
    withAllTasks(
      snapshot.game.state.phase === 'lobby' ? renderSoloLobby(snapshot) : renderSoloBoard(snapshot, lead),
      snapshot.game,
    ),
  makePicture: makeFieldPicture,
};

function renderSoloLobby(snapshot: SoloSnapshot): Message {
  const { setup, options, state } = snapshot.game;
  const roster = say('event-players-so-far', { players: state.seats });
  return renderEventLobby(snapshot, {
    tokens: getNoToken,
    terms: listTerms(setup, options.event, 0),
    roster,
    joinable: true,
  });
}

function renderTeamLobby(snapshot: RaceSnapshot): Message {
  const { setup, options } = snapshot.game;
  return renderEventLobby(snapshot, {
    tokens: getTokenEmoji,
    terms: listTerms(setup, options.event, snapshot.players.length),
    roster: snapshot.players.map(formatRosterLine).join('\n'),
    hint: `-# ${say('race-lobby-advice')}`,
    joinable: options.event.signUp,
    buttons: [makeTeamsButton(snapshot.game), makePlaceButton(snapshot.game)],
  });
}

function formatRosterLine(team: TeamView): string {
  const { roleId, channelId, members } = team;
  return [
    formatPlayer(team),
    roleId && `<@&${roleId}>`,
    members > 0 && say('race-team-size', { members }),
    channelId && `<#${channelId}>`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function listTerms(setup: Setup<'race'>, options: RaceOptions, teams: number): string[] {
  const { rules, mode } = setup;
  const pace = [
    mode.solo ? say('race-terms-solo') : say('race-terms-teams'),
    rules.six !== 'none' && say('race-terms-six', { face: setup.die.length }),
    rules.six !== 'none' &&
      getRulesVersion(setup) >= 3 &&
      listStops(setup.board).length > 0 &&
      say('race-terms-six-at-stop'),
    hasFreezes(setup) && say('race-terms-freeze'),
    options.hidden && say('race-terms-hidden', { racer: mode.solo ? 'player' : 'team' }),
    ...listSwapTerms(mode),
    mode.cooldown !== undefined && say('race-terms-cooldown', { length: formatDuration(mode.cooldown) }),
    options.autoRoll && say('race-terms-auto-roll'),
    options.approveAfter !== undefined &&
      say('race-terms-approve-after', { length: formatDuration(options.approveAfter) }),
  ];
  // A race cannot wait for more finishers than it has teams.
  return describeTerms(setup, options, pace, mode.solo ? mode.finishers : Math.min(mode.finishers, teams));
}

function describeForecast({ setup, analysis, tasks }: PlanPreview<'race'>): string {
  const racer = setup.mode.solo ? 'player' : 'team';
  const taskSquares = Object.keys(tasks).map(Number);
  if (taskSquares.length === 0) return say('race-forecast-no-tasks', { racer });
  const { turnEnds, expectedRounds, expectedTurns, players } = analysis;
  // The winner needs fewer turns than average, but still meets every stop and the last square.
  const luck = (expectedRounds ?? expectedTurns) / expectedTurns;
  const expectVisits = (square: number) => {
    const visits = turnEnds[square] ?? 0;
    return isSkippable(setup, square) ? visits * luck : Math.max(Math.min(1, visits), visits * luck);
  };
  const sumOverTasks = (weight: (square: number) => number) =>
    taskSquares.reduce((sum, square) => sum + expectVisits(square) * weight(square), 0);
  const stops = sumOverTasks((square) => Number(square < setup.board.size && !isSkippable(setup, square)));
  const items = sumOverTasks((square) => tasks[square]?.count ?? 1);
  const tasksMet = sumOverTasks(() => 1);
  const free = [...turnEnds.keys()].filter(
    (square) => square > 0 && square < setup.board.size && turnEnds[square] && !taskSquares.includes(square),
  );
  const needs = { players, tasks: formatFigure(tasksMet, 1), amount: Math.round(tasksMet * 10) / 10 };
  return [
    stops > 0
      ? say(`race-forecast-${racer}s-and-stops`, { ...needs, stops: formatFigure(stops, 1) })
      : say(`race-forecast-${racer}s`, needs),
    items > tasksMet && say('race-forecast-counts', { total: formatFigure(items) }),
    free.length > 0 && say('race-forecast-gaps', { racer, squares: formatRanges(free) }),
  ]
    .filter(Boolean)
    .join(' ');
}
