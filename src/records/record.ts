import { type GameEvent, isRoll } from '../engine/events.js';
import type { Game, Setup } from '../engine/game.js';
import { getRulesVersion } from '../engine/game.js';
import { hashSecret } from './seal.js';

export const RECORD_FORMAT = 'snl-record/1';

export interface RecordedMove {
  readonly player: string;
  readonly roll: number;
  readonly from: number;
  readonly to: number;
}

/** A whole game as plain data. `events` is the log; `moves` and `winner` repeat it for readers who need no more. */
export interface GameRecord extends Setup {
  readonly format: typeof RECORD_FORMAT;
  readonly id: string;
  readonly channelId: string | null;
  readonly players: readonly string[];
  readonly winner: string | null;
  readonly moves: readonly RecordedMove[];
  readonly events: readonly GameEvent[];
  /** Null where the dice came from elsewhere, as in the library. The secret is null until the game is over. */
  readonly proof: { readonly hash: string; readonly secret: string | null } | null;
}

interface Source extends Pick<Game, 'setup' | 'state'> {
  readonly id: string;
  readonly channelId?: string;
  readonly secret?: string;
}

/** The secret's hash, and the secret itself only once the game is over. No other code reveals a secret. */
export const getSeal = ({ state }: Pick<Game, 'state'>, secret: string) => ({
  hash: hashSecret(secret),
  secret: state.phase === 'over' ? secret : null,
});

export const listMoves = (events: readonly GameEvent[], players: readonly string[]): RecordedMove[] =>
  events.filter(isRoll).map(({ seat, roll, from, to }) => ({ player: players[seat] as string, roll, from, to }));

export function makeRecord(game: Source, players: readonly string[], events: readonly GameEvent[]): GameRecord {
  const { winner } = game.state;
  return {
    format: RECORD_FORMAT,
    id: game.id,
    channelId: game.channelId ?? null,
    ...game.setup,
    rulesVersion: getRulesVersion(game.setup),
    players,
    winner: winner === null ? null : (players[winner] as string),
    proof: game.secret ? getSeal(game, game.secret) : null,
    moves: listMoves(events, players),
    events,
  };
}
