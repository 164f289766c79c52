import { createHash } from 'node:crypto';
import { isRefusal } from '../../engine/refusal.js';
import { type EventKind, isCommunityEvent } from '../../store/model/game.js';
import type { Queries } from '../../store/store.js';
import type { App } from '../app.js';
import { getEventMode } from '../modes.js';
import type { GameChange } from '../play/change.js';
import { takeSnapshot } from '../play/snapshot.js';
import { applyWork, type Changed, commit, type Report, transact, type Work } from '../play/transaction.js';
import type { Refusal } from '../refusal.js';
import type { Moderator } from '../rights.js';
import { findOpenEvent, type WhichEvent } from './find.js';
import { askToConfirmEnd, dropsMoreProof, rememberEndQuestion } from './mode.js';
import type { Effects, EndConfirmation, EndingAct } from './model.js';
import { showNotices } from './notices.js';

// A moderator's change to an open event. A preview or a question is the same change, rolled back, so it cannot say less
// than will happen.

/** What the moderator has seen and agreed to. */
export interface Agreement extends EndConfirmation {
  /** What the change is, if a button can repeat it once confirmed. */
  readonly act?: EndingAct;
  /** The `hash` of the effects that a preview showed. */
  readonly previewed?: string;
}

const beginEventChange = async (
  app: App,
  moderator: Moderator,
  queries: Queries,
  which: WhichEvent,
  work: Work<EventKind>,
) =>
  applyWork(app, moderator, queries, await findOpenEvent(queries, moderator, which), async (change) => {
    change.formerContents = await getEventMode(change.game).readContents?.(queries, change.game);
    return work(change);
  });

/**
 * Makes a change. If it turns out to end the event, for whatever reason, it is rolled back and the moderator is asked
 * first. They are asked again if the winner differs from the one they agreed to, or more proof would go unreviewed.
 */
export async function changeEventAndReport<Result>(
  app: App,
  moderator: Moderator,
  which: WhichEvent,
  work: Work<EventKind>,
  report: Report<Result>,
  { act, winner, previewed }: Agreement = {},
): Promise<Result | Refusal> {
  const outcome = await transact(
    app,
    moderator,
    (queries) => beginEventChange(app, moderator, queries, which, work),
    async (queries, game, context, change) => {
      if (!change || !isCommunityEvent(game)) return report(queries, game, context);
      if (previewed !== undefined && previewed !== hashEffects(change)) return { refused: 'outdated' };
      const ends = change.has('ended');
      // Finishing by an edited task cannot be undone, so that needs confirming too.
      const isFinal = ends || (act?.kind === 'task' && change.has('finished'));
      const leader = ends ? game.state.winner : game.state.finishers[0];
      if (!isFinal) return winner === undefined ? report(queries, game, context, change) : { refused: 'outdated' };
      const question = await askToConfirmEnd(queries, game, act, change.events);
      const isAgreed =
        leader === winner &&
        !(ends && act?.kind === 'task' && !act.ends) &&
        !(await dropsMoreProof(queries, moderator, question));
      return isAgreed ? report(queries, game, context, change) : question;
    },
  );
  return rememberEndQuestion(app, moderator, outcome);
}

export const changeEvent = (
  app: App,
  moderator: Moderator,
  which: WhichEvent,
  work: Work<EventKind>,
  agreement?: Agreement,
): Changed =>
  changeEventAndReport(
    app,
    moderator,
    which,
    work,
    async (queries, game, context, change) => ({
      ...(await takeSnapshot(queries, game, context)),
      notices: await showNotices(queries, game, change?.notices ?? []),
    }),
    agreement,
  );

/** Makes a change, rolls it back, and returns what it did. */
export async function previewChange(
  app: App,
  moderator: Moderator,
  which: WhichEvent,
  work: Work<EventKind>,
): Promise<Effects | Refusal> {
  const outcome = await app.store.write(moderator.channelId, async (queries) => {
    const change = await beginEventChange(app, moderator, queries, which, work);
    if (isRefusal(change)) return change;
    await commit(change);
    // The store rolls back whatever returns a refusal.
    return { refused: 'only-previewed', effects: await readEffects(change) } as const;
  });
  return outcome.refused === 'only-previewed' ? outcome.effects : outcome;
}

const listFinished = ({ events }: GameChange) =>
  events.flatMap((event) => (event.type === 'finished' ? event.seat : []));

function hashEffects(change: GameChange): string {
  const effects = [
    change.notices,
    listFinished(change),
    change.events.filter(({ type }) => type === 'ended' || type === 'displaced'),
  ];
  return createHash('sha256').update(JSON.stringify(effects)).digest('hex');
}

/** What a committed change did to those who take part. */
export async function readEffects(change: GameChange): Promise<Effects> {
  const { queries, game, notices } = change;
  const finishers = [];
  for (const seat of listFinished(change))
    finishers.push({ player: await change.getPlayer(seat), place: game.state.finishers.indexOf(seat) + 1 });
  const displaced = [];
  for (const event of change.events)
    if (event.type === 'displaced' && !event.blocked) displaced.push(await change.getPlayer(event.seat));
  return {
    notices: await showNotices(queries, game, notices),
    finishers,
    displaced,
    ends: change.has('ended'),
    hash: hashEffects(change),
  };
}
