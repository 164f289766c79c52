import { computeOdds } from '../../analysis/odds.js';
import type { GameEvent } from '../../engine/events.js';
import { replayEvents, type Setup } from '../../engine/game.js';
import { type GameRecord, makeRecord } from '../../records/record.js';
import { verifyRecord } from '../../records/verify.js';
import { serveJobs } from '../threads.js';

// The page's work off its own thread.

const JOBS = {
  computeOdds,

  /** Checks a finished game as `snl verify` would. Seats stand in for the players' ids, which a page never gets. */
  verify(setup: Setup, events: readonly GameEvent[], proof: GameRecord['proof']) {
    const { state } = replayEvents(setup, events);
    const players = Array.from({ length: state.seats }, (_, seat) => String(seat + 1));
    return verifyRecord({ ...makeRecord({ id: '', setup, state }, players, events), proof });
  },
};
export type Jobs = typeof JOBS;

serveJobs(JOBS);
