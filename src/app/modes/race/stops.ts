import { listStops } from '../../../engine/board.js';
import { isRefusal } from '../../../engine/refusal.js';
import type { Changed } from '../../change/run.js';
import { changeEvent } from '../../community/change.js';
import { findOpenEvent } from '../../community/find.js';
import { forModerators } from '../../rights.js';
import { asRace, inRace } from './find.js';

/** Only before the start, since the board is part of the record from then on. */
export const setStop = forModerators(async (app, moderator, id: string, square: number, on: boolean): Changed => {
  const game = asRace(await findOpenEvent(app.store.read, moderator, { id }));
  if (isRefusal(game)) return game;
  if (game.state.phase !== 'lobby') return { refused: 'board-fixed' };
  const { board: before, rules, die } = game.setup;
  if (square < 1 || square > before.size) return { refused: 'off-board', most: before.size };
  const others = before.squares.filter(({ kind, at }) => kind !== 'stop' || at !== square);
  const board = { ...before, squares: on ? [...others, { kind: 'stop', at: square } as const] : others };
  const faults = await app.compute(moderator, 'checkCourse', { board, rules, die });
  if (faults.length > 0) return { refused: 'stop-unplayable', faults };

  const work = inRace(async (change) => {
    const { queries, game: lobby } = change;
    if (lobby.state.phase !== 'lobby') return { refused: 'board-fixed' };
    if (listStops(lobby.setup.board).includes(square) === on) return undefined;
    if (lobby.setupHash !== game.setupHash) return { refused: 'stale' };
    await queries.games.replaceSetup(lobby, { ...lobby.setup, board });
    return change.act({ type: 'noted', what: on ? 'stop-set' : 'stop-cleared', square }, { by: moderator });
  });
  return changeEvent(app, moderator, { id }, work);
});
