import { isRefusal } from '../../engine/refusal.js';
import { eventModeOf } from '../modes/index.js';
import { viewOf } from '../play/view.js';
import type { Refusal } from '../refusal.js';
import { forModerators } from '../rights.js';
import { logInSlices } from '../slices.js';
import { AUDIT_COLUMNS, auditRows, resultRows } from './export-rows.js';
import { findEvent } from './find.js';
import type { EventExport } from './model.js';
import type { Order } from './moderate.js';

/** The results and the audit trail of an event, open or past, as CSV. */
export const exportEvent = forModerators(
  async (app, moderator, { event }: Order = {}): Promise<EventExport | Refusal> => {
    const { read } = app.store;
    const game = await findEvent(read, moderator, { event });
    if (isRefusal(game)) return game;
    const players = await read.seats.all(game);
    const details = await eventModeOf(game).exportDetails?.(read, game);
    const audit = [Buffer.from(await app.compute(moderator, 'toCsv', [AUDIT_COLUMNS]))];
    // A long log is only ever whole as its file.
    for await (const log of logInSlices(app, game))
      audit.push(Buffer.from(await app.compute(moderator, 'toCsv', auditRows(log, players, details), false)));
    return {
      game: viewOf(game),
      results: await app.compute(moderator, 'toCsv', resultRows(players, details)),
      audit: Buffer.concat(audit),
    };
  },
);
