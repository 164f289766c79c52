import type { EventOptions, MarathonRefusal, MarathonSnapshot, PlanPreview, Reminder } from '../../app/model.js';
import type { Setup } from '../../engine/game.js';
import { hasGifts } from '../../engine/items.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button, Message, Wording } from '../message.js';
import { formatDuration } from '../numbers.js';
import type { EventView } from '../play/mode.js';
import { getNoToken } from '../play/players.js';
import { formatTitle } from '../text.js';
import {
  describeNextStep,
  EVENT_VIEW_DEFAULTS,
  makeFieldPicture,
  makeRollButton,
  makeStandingsButton,
  renderEventLobby,
  renderFieldBoard,
} from './board.js';
import { withChoiceOrItems } from './choice.js';
import { describeTerms, hasFreezes, makeDetailField } from './terms.js';

export const marathonView: EventView<'marathon', MarathonSnapshot> = {
  ...EVENT_VIEW_DEFAULTS,
  getToken: getNoToken,
  renderBoard: (snapshot, lead) =>
    snapshot.game.state.phase === 'lobby' ? renderLobby(snapshot) : renderBoard(snapshot, lead),
  makePicture: makeFieldPicture,
  describePlan: (plan) => [
    ...listTerms(plan.setup, plan.options),
    describeForecast(plan),
    ...(Object.keys(plan.tasks).length > 0 ? [`⚠️ ${say('marathon-tasks-unused')}`] : []),
  ],
  listSwitches: ({ setup }) =>
    hasGifts(setup) || setup.mode.peaceful
      ? [{ name: 'peaceful', label: say('event-switch-peaceful'), on: setup.mode.peaceful }]
      : [],
  ruleFields: [makeDetailField('bank', 'marathon-field-bank')],
  detailField: makeDetailField('cooldown', 'marathon-field-cooldown'),
};

function renderLobby(snapshot: MarathonSnapshot): Message {
  const { setup, options, state } = snapshot.game;
  const roster = say('event-players-so-far', { players: state.seats });
  return renderEventLobby(snapshot, {
    tokens: getNoToken,
    terms: listTerms(setup, options.event),
    roster,
    joinable: true,
  });
}

function listTerms(setup: Setup<'marathon'>, options: EventOptions): string[] {
  const { zone, wait, bank } = setup.mode;
  return describeTerms(setup, options, [
    zone
      ? say('marathon-terms-daily', { zone: formatTitle(zone) })
      : say('marathon-terms-wait', { length: formatDuration(wait) }),
    bank !== undefined && say('marathon-terms-bank', { bank }),
    hasFreezes(setup) && say(zone ? 'marathon-terms-freeze-daily' : 'marathon-terms-freeze-wait'),
  ]);
}

function describeForecast({ setup: { mode }, options, analysis }: PlanPreview<'marathon'>): string {
  const { players, expectedTurns } = analysis;
  const expectedRounds = analysis.expectedRounds ?? expectedTurns;
  // The first roll needs no wait.
  const length = mode.zone
    ? say('duration-days', { amount: Math.round(expectedRounds) })
    : formatDuration(Math.round((expectedRounds - 1) * mode.wait));
  const needs =
    expectedRounds > 1e4
      ? say('marathon-forecast-endless', { players })
      : say('marathon-forecast', { players, length });
  return options.endsAt || options.runsFor ? `${needs} ${say('marathon-forecast-end')}` : needs;
}

export function renderBoard(snapshot: MarathonSnapshot, lead?: string): Message {
  const { game } = snapshot;
  const rows = [makeButtons(snapshot)];
  const next = describeNextStep(snapshot, {
    tokens: getNoToken,
    invitation: snapshot.you ? undefined : say('event-roll-to-join'),
    finishWins: game.state.finishers.length === 0,
  });
  return withChoiceOrItems({ ...renderFieldBoard(snapshot, lead, next), rows }, snapshot);
}

function makeButtons({ game, field, you, readyAt }: MarathonSnapshot): Button[] {
  if (game.state.phase === 'over') return [makeStandingsButton(game)];
  const makeRemindButton = (): Button => ({
    id: makeControlId('remind', game.id, 1),
    label: say('button-marathon-remind'),
  });
  if (!field) {
    const board = { id: makeControlId('board'), label: say('button-event-board') };
    if (you?.thrown) return [board];
    return you?.status === 'playing'
      ? [readyAt ? makeRemindButton() : makeRollButton(game), board]
      : [makeStandingsButton(game), board];
  }
  return [
    makeRollButton(game),
    makeStandingsButton(game),
    makeRemindButton(),
    { id: makeControlId('picture', game.id), label: say('button-event-picture') },
  ];
}

export const renderReminder = ({ game, userIds }: Reminder): Message => ({
  text: `${userIds.map((id) => `<@${id}>`).join(' ')} ${say('marathon-reminder')}`,
  pings: userIds,
  rows: [
    [makeRollButton(game), { id: makeControlId('remind', game.id, 0), label: say('button-marathon-stop-reminding') }],
  ],
});

export const renderReminderSetting = (gameId: string, wanted: boolean): Message => ({
  text: wanted ? say('marathon-reminders-on') : say('marathon-reminders-off'),
  rows: wanted ? [[{ id: makeControlId('remind', gameId, 0), label: say('button-marathon-stop-reminding') }]] : [],
  private: true,
});

export const MARATHON_REFUSALS: Wording<MarathonRefusal> = {
  'no-marathon': 'marathon-refused-no-marathon',
  'event-full': 'marathon-refused-event-full',
  whom: 'marathon-refused-whom',
};
