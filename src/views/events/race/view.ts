import type { RaceOptions, RaceSnapshot, SoloSnapshot, TeamView } from '../../../app/model.js';
import { listStops } from '../../../engine/board.js';
import type { Setup } from '../../../engine/game.js';
import { getRulesVersion, hasNoDie } from '../../../engine/game.js';
import { MAX_ITEMS } from '../../../engine/items.js';
import { MAX_RACERS } from '../../../engine/race.js';
import { hasRewards } from '../../../engine/tasks.js';
import { joinWords, say } from '../../language.js';
import type { Message } from '../../message.js';
import { formatDuration } from '../../numbers.js';
import type { EventView } from '../../play/mode.js';
import { formatPlayer, getNoToken, getTokenEmoji } from '../../play/players.js';
import { clip, escapeText, formatName, joinLines } from '../../text.js';
import { EVENT_VIEW_DEFAULTS, makeFieldPicture, renderEventLobby } from '../board.js';
import { withChoiceOrItems } from '../choice.js';
import { describeTerms, hasFreezes, makeDetailField } from '../terms.js';
import { makeRacePicture, renderLiveRace, renderSoloBoard, renderTeamBoard } from './board.js';
import { describeForecast } from './forecast.js';
import { makeKindsMenu } from './kinds.js';
import { formatCaptains, makePlaceButton, makeTeamsButton } from './rosters.js';
import { listSkipAndRerollTerms } from './skips.js';
import { withAllTasks } from './tasks.js';

export const raceView: EventView<'race', RaceSnapshot> = {
  ...EVENT_VIEW_DEFAULTS,
  getToken: getTokenEmoji,
  renderBoard: (snapshot, lead) =>
    withChoiceOrItems(
      withAllTasks(
        snapshot.game.state.phase === 'lobby' ? renderTeamLobby(snapshot) : renderTeamBoard(snapshot, lead),
        snapshot.game,
      ),
      snapshot,
    ),
  makePicture: makeRacePicture,
  renderLive: renderLiveRace,
  makeKindsMenu: ({ draftId, lastRace }) => makeKindsMenu({ draftId }, lastRace),

  getShownTasks: ({ options, tasks }) => (options.hidden ? {} : tasks),

  describePlan(plan) {
    const { setup, options, teams } = plan;
    return [
      ...listTerms(setup, options, teams.length, hasRewards(plan)),
      setup.mode.solo
        ? say('race-plan-solo')
        : `${say('race-plan-teams', { teams: teams.map(formatName).join(', ') })} ${say(options.signUp ? `race-plan-${options.choose ? 'choose' : 'dealt'}` : 'race-plan-placed')}`,
      ...describeProofChannel(options),
      ...(options.hidden && setup.board.art?.file ? [`⚠️ ${say('race-plan-art-shows')}`] : []),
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
    ...(options.trust
      ? []
      : ([{ name: 'selfReview', label: say('race-switch-self-review'), on: options.selfReview }] as const)),
    ...(options.reviewChannelId
      ? ([{ name: 'trust', label: say('race-switch-trust'), on: options.trust }] as const)
      : []),
    { name: 'byPoints', label: say('race-switch-points'), on: setup.mode.byPoints },
    { name: 'shuffled', label: say('race-switch-shuffled'), on: options.shuffled },
    { name: 'peaceful', label: say('event-switch-peaceful'), on: setup.mode.peaceful },
  ],

  ruleFields: [
    makeDetailField('skips', 'race-field-skips'),
    makeDetailField('skipAfter', 'race-field-skip-after'),
    makeDetailField('rerollAfter', 'race-field-reroll-after'),
    makeDetailField('cooldown', 'race-field-cooldown'),
    makeDetailField('approveAfter', 'race-field-approve-after'),
  ],

  playFields: [
    makeDetailField('dice', 'race-field-dice', 100),
    makeDetailField('earned', 'race-field-earned'),
    makeDetailField('draws', 'race-field-draws'),
    makeDetailField('finishPoints', 'race-field-finish-points', 100),
    makeDetailField('skipCost', 'race-field-skip-cost'),
  ],

  detailField: makeDetailField('teams', 'race-field-teams', 400),
};

export const soloRaceView: EventView<'race', SoloSnapshot> = {
  ...raceView,
  getToken: getNoToken,
  renderBoard: (snapshot, lead) =>
    withChoiceOrItems(
      withAllTasks(
        snapshot.game.state.phase === 'lobby' ? renderSoloLobby(snapshot) : renderSoloBoard(snapshot, lead),
        snapshot.game,
      ),
      snapshot,
    ),
  makePicture: makeFieldPicture,
};

function renderSoloLobby(snapshot: SoloSnapshot): Message {
  const { setup, options, state } = snapshot.game;
  const roster = say('event-players-so-far', { players: state.seats });
  return renderEventLobby(snapshot, {
    tokens: getNoToken,
    terms: listTerms(setup, options.event, 0, snapshot.hasRewards),
    roster,
    joinable: true,
  });
}

function renderTeamLobby(snapshot: RaceSnapshot): Message {
  const { setup, options } = snapshot.game;
  return renderEventLobby(snapshot, {
    tokens: getTokenEmoji,
    terms: listTerms(setup, options.event, snapshot.players.length, snapshot.hasRewards),
    roster: joinLines(
      ...snapshot.players.map(formatRosterLine),
      snapshot.players.some(({ captains }) => captains.length > 0) && say('race-terms-captains'),
    ),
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
    team.captains.length > 0 && formatCaptains(team),
  ]
    .filter(Boolean)
    .join(' · ');
}

function describeProofChannel({ trust, hidden, reviewChannelId }: RaceOptions): string[] {
  if (trust && !hidden) return [];
  return [reviewChannelId ? say('race-plan-review', { channel: `<#${reviewChannelId}>` }) : say('race-plan-unposted')];
}

/** The first sentences of a race's rules: how a team moves, and when its proof counts. */
function describePlay(setup: Setup<'race'>, { trust, hidden }: RaceOptions): string {
  const racer = setup.mode.solo ? 'player' : 'team';
  const noDie = hasNoDie(setup);
  if (!trust && !noDie) return say(setup.mode.solo ? 'race-terms-solo' : 'race-terms-teams');
  return joinWords(
    say(noDie ? 'race-terms-no-die' : 'race-terms-roll', { racer }),
    say(trust ? (hidden ? 'race-terms-trust-hidden' : 'race-terms-trust') : 'race-terms-review'),
  );
}

function listTerms(setup: Setup<'race'>, options: RaceOptions, teams: number, givesRewards = false): string[] {
  const { rules, mode } = setup;
  const pace = [
    describePlay(setup, options),
    mode.earned && say('race-terms-earned', { most: setup.die.length }),
    options.commonTask && say('race-terms-common-task', { task: escapeText(options.commonTask, 100, 6) }),
    options.shuffled && say('race-terms-shuffled'),
    options.draws !== undefined && options.draws.amount > 1 && say('race-terms-draws', { ...options.draws }),
    mode.byPoints && say('race-terms-points'),
    mode.finishPoints &&
      say('race-terms-finish-points', {
        places: mode.finishPoints.length,
        points: clip(mode.finishPoints.join(', '), 100),
      }),
    rules.six !== 'none' && say('race-terms-six', { face: setup.die.length }),
    rules.six !== 'none' &&
      getRulesVersion(setup) >= 3 &&
      listStops(setup.board).length > 0 &&
      say('race-terms-six-at-stop'),
    hasFreezes(setup) && say('race-terms-freeze'),
    options.hidden && say('race-terms-hidden', { racer: mode.solo ? 'player' : 'team' }),
    givesRewards && say('race-terms-rewards', { most: MAX_ITEMS }),
    ...listSkipAndRerollTerms(mode),
    mode.cooldown !== undefined && say('race-terms-cooldown', { length: formatDuration(mode.cooldown) }),
    options.autoRoll && !hasNoDie(setup) && say('race-terms-auto-roll'),
    options.approveAfter !== undefined &&
      say('race-terms-approve-after', { length: formatDuration(options.approveAfter) }),
  ];
  // A race cannot wait for more finishers than it has teams.
  return describeTerms(
    setup,
    options,
    pace,
    mode.solo ? mode.finishers : Math.min(mode.finishers, teams),
    mode.finishers >= (mode.solo ? MAX_RACERS : teams),
  );
}
