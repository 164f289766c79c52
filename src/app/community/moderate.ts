import { isRefusal } from '../../engine/refusal.js';
import type { Person } from '../actor.js';
import { eventModeOf } from '../modes/index.js';
import { forModerators } from '../rights.js';
import { changeEvent } from './find.js';
import { postStandingsAnew } from './live-standings.js';
import { reschedule } from './schedule.js';

// Running an event. Each change leaves a line in the log, with who made it.

export const pauseEvent = forModerators((app, moderator, type: 'pause' | 'resume') =>
  changeEvent(app, moderator, undefined, (change) => change.act({ type }, { by: moderator })),
);

/** Starts or ends it now, or sets when that happens. */
export const timeEvent = forModerators((app, moderator, which: 'starts' | 'ends', when?: string) =>
  changeEvent(app, moderator, undefined, async (change) => {
    const { queries, game, cause } = change;
    if (which === 'starts' && game.state.phase !== 'lobby') return { refused: 'already-started' };
    if (when === undefined)
      return change.act(which === 'starts' ? { type: 'start' } : { type: 'end', how: 'time' }, { by: moderator });
    const event = reschedule(game.options.event, { [which]: when }, cause.now);
    if (isRefusal(event)) return event;
    game.options = { ...game.options, event };
    await queries.games.amend(game.id, { options: game.options });
    return change.act({ type: 'noted', what: 'rescheduled' }, { by: moderator });
  }),
);

/** Adds a member, moves them to another team, or removes them. */
export const placeMember = forModerators(
  (
    app,
    moderator,
    { member, team, reason, remove }: { member: Person; team?: string; reason: string; remove?: boolean },
  ) =>
    changeEvent(app, moderator, undefined, (change) => {
      const mode = eventModeOf(change.game);
      return remove
        ? mode.removeMember(change, moderator, member, reason)
        : mode.addMember(change, moderator, member, reason, team);
    }),
);

/** The live standings are posted anew, at the bottom of the event's channel. */
export const repostStandings = forModerators((app, moderator) =>
  changeEvent(app, moderator, undefined, postStandingsAnew),
);
