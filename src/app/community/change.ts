import type { EventKind } from '../../store/model/game.js';
import { isCommunityEvent } from '../../store/model/game.js';
import type { App } from '../app.js';
import type { Changed, Report, Work } from '../change/run.js';
import { transact, workOn } from '../change/run.js';
import { snapshotOf } from '../play/snapshot.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';
import { endQuestion } from './end-question.js';
import type { WhichEvent } from './find.js';
import { findOpenEvent } from './find.js';
import type { Agreement, EndingAct } from './model.js';

interface Ending extends Agreement {
  /** What this change is, if a button can confirm it. */
  readonly act?: EndingAct;
}

/**
 * A moderator's change to an event that has not ended. If it turns out to end the event, by whatever chain of
 * consequences, it is taken back and they are asked first, and again if the winner is no longer the one they agreed to.
 */
export function changeEventFor<Result>(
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
    async (queries) => workOn(app, moderator, queries, await findOpenEvent(queries, moderator, which), work),
    async (queries, game, occasion) => {
      const ends = occasion.fresh.some(({ event }) => event.type === 'ended');
      if (ends && isCommunityEvent(game) && game.state.winner !== winner) return endQuestion(queries, game, act);
      return report(queries, game, occasion);
    },
  );
}

export const changeEvent = (
  app: App,
  moderator: Moderator,
  which: WhichEvent,
  work: Work<EventKind>,
  ending?: Ending,
): Changed => changeEventFor(app, moderator, which, work, snapshotOf, ending);
