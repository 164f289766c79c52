import { type EventKind, isCommunityEvent } from '../../store/model/game.js';
import type { App } from '../app.js';
import { takeSnapshot } from '../play/snapshot.js';
import { applyWork, type Changed, type Report, transact, type Work } from '../play/transaction.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';
import { findOpenEvent, type WhichEvent } from './find.js';
import { askToConfirmEnd } from './mode.js';
import type { EndConfirmation, EndingAct } from './model.js';

interface Ending extends EndConfirmation {
  /** What the change is, if a button can repeat it once confirmed. */
  readonly act?: EndingAct;
}

/**
 * A moderator's change to an open event. If it turns out to end the event, for whatever reason, it is rolled back and
 * the moderator is asked first. They are asked again if the winner differs from the one they agreed to.
 */
export function changeEventAndReport<Result>(
  app: App,
  moderator: Moderator,
  which: WhichEvent,
  work: Work<EventKind>,
  report: Report<Result>,
  { act, winner }: Ending = {},
): Promise<Result | Refusal> {
  return transact(
    app,
    moderator,
    async (queries) => applyWork(app, moderator, queries, await findOpenEvent(queries, moderator, which), work),
    async (queries, game, context) => {
      const ends = context.fresh.some(({ event }) => event.type === 'ended');
      if (ends && isCommunityEvent(game) && game.state.winner !== winner) return askToConfirmEnd(queries, game, act);
      return report(queries, game, context);
    },
  );
}

export const changeEvent = (
  app: App,
  moderator: Moderator,
  which: WhichEvent,
  work: Work<EventKind>,
  ending?: Ending,
): Changed => changeEventAndReport(app, moderator, which, work, takeSnapshot, ending);
