import { isRefusal } from '../../engine/refusal.js';
import { eventModeOf } from '../modes/index.js';
import { viewOf } from '../play/view.js';
import type { Refusal } from '../refusal.js';
import { forModerators } from '../rights.js';
import { auditRows, resultRows } from './export-rows.js';
import { findEvent } from './find.js';
import type { EventExport } from './model.js';
import type { Order } from './moderate.js';

/** The results and the audit trail of an event, open or past, as CSV. */
export const exportEvent = forModerators(
  async (app, moderator, { event }: Order = {}): Promise<EventExport | Refusal> => {
    const { read } = app.store;
    const game = await findEvent(read, moderator, { event });
    if (isRefusal(game)) return game;
    const [players, log] = [await read.seats.all(game), await read.log.all(game)];
    const details = await eventModeOf(game).exportDetails?.(read, game, log);
    return {
      game: viewOf(game),
      results: await app.compute(moderator, 'toCsv', resultRows(players, details)),
      audit: await app.compute(moderator, 'toCsv', auditRows(log, players, details)),
    };
  },
);
