import { isRefusal } from '../../engine/refusal.js';
import { eventModeOf } from '../modes/index.js';
import { viewOf } from '../play/view.js';
import type { Refusal } from '../refusal.js';
import { forModerators } from '../rights.js';
import { AUDIT_COLUMNS, auditRows, resultRows } from './export-rows.js';
import { findEvent } from './find.js';
import type { EventExport } from './model.js';
import type { Order } from './moderate.js';

/** How many events are read and written at a time, so that a long log is only ever whole as its file. */
export const PART = 1000;

/** The results and the audit trail of an event, open or past, as CSV. */
export const exportEvent = forModerators(
  async (app, moderator, { event }: Order = {}): Promise<EventExport | Refusal> => {
    const { read } = app.store;
    const game = await findEvent(read, moderator, { event });
    if (isRefusal(game)) return game;
    const players = await read.seats.all(game);
    const details = await eventModeOf(game).exportDetails?.(read, game);
    const audit = [Buffer.from(await app.compute(moderator, 'toCsv', [AUDIT_COLUMNS]))];
    for (let after = 0; after < game.state.events; after += PART) {
      const log = await read.log.range(game.id, after, Math.min(after + PART, game.state.events));
      audit.push(Buffer.from(await app.compute(moderator, 'toCsv', auditRows(log, players, details), false)));
    }
    return {
      game: viewOf(game),
      results: await app.compute(moderator, 'toCsv', resultRows(players, details)),
      audit: Buffer.concat(audit),
    };
  },
);
