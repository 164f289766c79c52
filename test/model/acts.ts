import fc from 'fast-check';
import { endEvent } from '../../src/app/events/moderate.js';
import { confirmTask } from '../../src/app/events/race/edit-task.js';
import { confirmTeam } from '../../src/app/events/race/manage-teams.js';
import { decideSubmission, reopenSubmission } from '../../src/app/events/race/proof.js';
import { importSheet } from '../../src/app/events/race/sheet.js';
import { skipOrReroll } from '../../src/app/events/race/skips.js';
import { join, leave, roll, start } from '../../src/app/play/actions.js';

// What the commands are made of: using the bot once, and keeping the buttons and questions that come of it.

/** A fast-check command that anyone can send at any time. It prints as its name and what was chosen for it. */
export const command = (name, choices, run) =>
  fc.record(choices).map((chosen) => ({
    check: () => true,
    run: (model, real) => run(model, real, chosen),
    toString: () => `\n  ${name} ${JSON.stringify(chosen)}`,
  }));

export const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));

export const SWAPS = ['skip', 'reroll'];

/** A question that is left for `later` may never be answered. */
export const answers = fc.constantFrom('at once', 'later');

/**
 * `actor` calls a use case that means `game`, or no game. `onDone` tells the model of what it did, be that now or once
 * it is confirmed. The rest of the intent is for the checks. Returns whether it took effect at the first try.
 */
export async function use(model, real, { game, answer, onDone, ...intent }, useCase, ...values) {
  const { actor } = intent;
  // The dice depend on it, so it must not depend on how much the bot has announced or the checks have asked.
  const interactionId = String(20_000_000 + model.interactions++);
  const credit = useCase === decideSubmission ? values[1].credit : undefined;
  const { outcome, said } = await real.step({ ...intent, credit, named: game ? [game] : [] }, async () => {
    const given = await actor.with({ interactionId }).does(useCase, ...values);
    if (!given.refused) onDone?.();
    return given;
  });
  keepButtons(model, real, [{ ...outcome, channelId: actor.channelId }, ...said]);

  const confirmation = confirmationOf(outcome);
  if (confirmation) {
    const confirm = (again) =>
      use(
        model,
        real,
        { actor, game, answer: again, onDone, confirms: outcome, previewed: intent.previewed },
        ...confirmation,
      );
    model.questions.push(confirm);
    if (answer === 'at once') await confirm('later');
  }
  return !outcome.refused;
}

/** What the button under a question does. */
function confirmationOf({ refused, game, act, winner, draftId }) {
  if (refused === 'confirm-leave') return [leave, game.id, true];
  if (refused === 'confirm-new-team' || refused === 'confirm-team-removal') return [confirmTeam, draftId];
  if (refused !== 'confirm-end' || !act) return undefined;
  const agreed = { winner: winner?.seat ?? null };
  if (act.kind === 'approval')
    return [decideSubmission, act.submissionId, { type: 'approved', credit: act.credit, ...agreed }];
  if (act.kind === 'reopening') return [reopenSubmission, act.submissionId, agreed];
  if (act.kind === 'task') return [confirmTask, act.draftId, agreed.winner];
  if (act.kind === 'sheet') return [importSheet, act.draftId, agreed];
  return [endEvent, { id: game.id }, { how: act.how, reasonId: act.reasonId, ...agreed }];
}

/** Each message that shows a game leaves that game's buttons in its channel. */
function keepButtons(model, { people }, messages) {
  for (const { refused, kind, game: shown, channelId, submission, you } of messages) {
    if (refused || !shown) continue;
    const game = model.games.find(({ id }) => id === shown.id);
    const message = { id: String(model.buttons.length), isPrivate: false };
    const keep = (only, ...call) => model.buttons.push({ game, channelId, message, only, call });
    if (kind === 'submission') {
      for (const credit of [undefined, 'all'])
        keep(people.Mo, decideSubmission, submission.id, { type: 'approved', credit });
      keep(people.Mo, decideSubmission, submission.id, { type: 'rejected', reason: 'Blurred' });
      keep(people.Mo, reopenSubmission, submission.id);
    } else if (shown.state.phase === 'lobby') for (const useCase of [join, leave, start]) keep(null, useCase, game.id);
    else keep(null, roll, { gameId: game.id, ...(game.kind === 'turns' && { rolls: shown.state.rolls }) });
    if (you?.task === 'open')
      for (const swap of SWAPS) keep(null, skipOrReroll, swap, game.id, you.seat, you.since, true);
  }
}
