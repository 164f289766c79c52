import type { EventOptions, MarathonSnapshot, PlanPreview } from '../../../app/model.js';
import type { Setup } from '../../../engine/game.js';
import { eventLobby, eventViewBasics } from '../../community/board.js';
import { detailField } from '../../community/details.js';
import { fieldPicture } from '../../community/field.js';
import { eventTerms, hasFreezes } from '../../community/terms.js';
import { say } from '../../language.js';
import type { Message } from '../../message.js';
import { duration } from '../../numbers.js';
import { noTokens } from '../../play/players.js';
import { title } from '../../text.js';
import type { EventView } from '../mode.js';
import { marathonBoard } from './board.js';

export const marathonView: EventView<'marathon', MarathonSnapshot> = {
  ...eventViewBasics,
  tokenOf: noTokens,
  board: (snapshot, lead) => (snapshot.game.state.phase === 'lobby' ? lobby(snapshot) : marathonBoard(snapshot, lead)),
  picture: fieldPicture,
  describePlan: (plan) => [
    ...terms(plan.setup, plan.options),
    forecast(plan),
    ...(Object.keys(plan.tasks).length > 0 ? [`⚠️ ${say('marathon-tasks-unused')}`] : []),
  ],
  ruleFields: [detailField('bank', 'marathon-field-bank')],
  detailField: detailField('cooldown', 'marathon-field-cooldown'),
};

function lobby(snapshot: MarathonSnapshot): Message {
  const { setup, options, state } = snapshot.game;
  const roster = say('event-players-so-far', { players: state.seats });
  return eventLobby(snapshot, { tokens: noTokens, terms: terms(setup, options.event), roster, joinable: true });
}

function terms(setup: Setup<'marathon'>, options: EventOptions): string[] {
  const { zone, wait, bank } = setup.mode;
  return eventTerms(setup, options, [
    zone ? say('marathon-terms-daily', { zone: title(zone) }) : say('marathon-terms-wait', { length: duration(wait) }),
    bank !== undefined && say('marathon-terms-bank', { bank }),
    hasFreezes(setup) && say(zone ? 'marathon-terms-freeze-daily' : 'marathon-terms-freeze-wait'),
  ]);
}

function forecast({ setup: { mode }, options, analysis }: PlanPreview<'marathon'>): string {
  const { players, expectedTurns } = analysis;
  const expectedRounds = analysis.expectedRounds ?? expectedTurns;
  // The first roll needs no wait.
  const length = mode.zone
    ? say('duration-days', { amount: Math.round(expectedRounds) })
    : duration(Math.round((expectedRounds - 1) * mode.wait));
  const needs =
    expectedRounds > 1e4
      ? say('marathon-forecast-endless', { players })
      : say('marathon-forecast', { players, length });
  return options.endsAt || options.runsFor ? `${needs} ${say('marathon-forecast-end')}` : needs;
}
