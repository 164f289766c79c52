import type { EventOptions, MarathonSnapshot, PlanPreview } from '../../../app/model.js';
import type { Setup } from '../../../engine/game.js';
import { eventLobby, eventViewBasics } from '../../community/board.js';
import { fieldPicture } from '../../community/field.js';
import { eventTerms, hasFreezes } from '../../community/terms.js';
import type { Message } from '../../message.js';
import { noTokens } from '../../play/players.js';
import { count, duration, title } from '../../text.js';
import type { EventView } from '../mode.js';
import { marathonBoard } from './board.js';

const TASKS_UNUSED =
  '⚠️ This board has tasks, and a marathon neither shows them nor asks for proof. For members who do tasks alone, use `/snl-mod event race` without teams.';

export const marathonView: EventView<'marathon', MarathonSnapshot> = {
  ...eventViewBasics,
  tokenOf: noTokens,
  board: (snapshot, lead) => (snapshot.game.state.phase === 'lobby' ? lobby(snapshot) : marathonBoard(snapshot, lead)),
  picture: fieldPicture,
  describePlan: (plan) => [
    ...terms(plan.setup, plan.options),
    `**What to expect:** ${forecast(plan)}`,
    ...(Object.keys(plan.tasks).length > 0 ? [TASKS_UNUSED] : []),
  ],
  ruleFields: [
    { id: 'bank', label: 'Missed rolls that a player keeps', hint: 'Up to 10, to be rolled on a later visit' },
  ],
  detailField: {
    id: 'cooldown',
    label: 'Cooldown',
    hint: 'Such as 6h. Leave it empty for one roll a day',
    max: 30,
    optional: true,
  },
};

function lobby(snapshot: MarathonSnapshot): Message {
  const { setup, options, state } = snapshot.game;
  const roster = `${count(state.seats, 'player')} so far.`;
  return eventLobby(snapshot, { tokens: noTokens, terms: terms(setup, options.event), roster, joinable: true });
}

function terms(setup: Setup<'marathon'>, options: EventOptions): string[] {
  const { zone, wait, bank } = setup.mode;
  return eventTerms(setup, options, [
    `Roll once ${zone ? `a day, from midnight in ${title(zone)}` : `every ${duration(wait)}`}. Your first roll joins you, at any time.`,
    bank !== undefined && `You keep up to ${count(bank, 'missed roll')} for later.`,
    hasFreezes(setup) && `A freeze costs ${zone ? 'a day' : 'one more wait'} for each of its turns.`,
  ]);
}

function forecast({ setup: { mode }, options, analysis }: PlanPreview<'marathon'>): string {
  const { players, expectedTurns } = analysis;
  const expectedRounds = analysis.expectedRounds ?? expectedTurns;
  // The first roll needs no wait.
  const time = mode.zone
    ? count(Math.round(expectedRounds), 'day')
    : duration(Math.round((expectedRounds - 1) * mode.wait));
  const late = options.endsAt || options.runsFor ? ' If the end comes first, the furthest ahead wins.' : '';
  return `with ${count(players, 'player')} who never miss a roll, the winner needs about ${expectedRounds > 1e4 ? 'a lifetime' : time}.${late}`;
}
