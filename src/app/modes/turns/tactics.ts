import type { TurnsLeft } from '../../../analysis/best-play.js';
import type { Course } from '../../../engine/move.js';
import { isRefusal } from '../../../engine/refusal.js';
import { chooseRules, PRESET_NAMES } from '../../../engine/rules.js';
import { isKind } from '../../../store/model/game.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import { faultsOf } from '../../boards/course.js';
import { isChangeOf } from '../../change/game-change.js';
import { type Changed, changeGame } from '../../change/run.js';
import { openGameHere } from '../../play/find.js';
import { refuseUnlessInCharge } from '../../rights.js';
import { playerOf } from './seating.js';

// Choosing: the rules in a lobby, and a die in a game.

/** What a strong computer player would need, should one join. */
export const bestPlayFor = async (
  app: App,
  actor: Actor,
  { board, rules, die }: Course,
): Promise<TurnsLeft | undefined> =>
  rules.throw === 'pick' ? app.compute(actor, 'solveBestPlay', { board, rules, die }) : undefined;

/** Options that no preset has stay as they were chosen. */
export async function choosePreset(app: App, actor: Actor, gameId: string, name: string): Changed {
  const { read } = app.store;
  const game = await openGameHere(read, actor, gameId);
  if (isRefusal(game)) return game;
  if (!isKind(game, 'turns')) return { refused: 'turns-only' };
  const refusal = await refuseUnlessInCharge(read, game, actor);
  if (refusal) return refusal;
  const preset = PRESET_NAMES.find((known) => known === name);
  if (!preset) return { refused: 'stale' };
  const { enter, bump } = game.setup.rules;
  const setup = { ...game.setup, rules: chooseRules({ rules: preset, enter, bump }) };
  const faults = await faultsOf(app, actor, setup);
  if (faults.length > 0) return { refused: 'unplayable', faults };
  const bestPlay = await bestPlayFor(app, actor, setup);

  return changeGame(app, actor, gameId, async (change) => {
    const { queries, game: lobby } = change;
    if (lobby.state.phase !== 'lobby') return { refused: 'already-started' };
    await queries.games.replaceSetup(lobby, setup);
    if (bestPlay) await queries.bestPlays.put(lobby, bestPlay);
    return change.act({ type: 'noted', what: 'rules-set', name: preset }, { by: actor });
  });
}

/** The button names how many rolls the game had seen, and whose dice it showed. */
export const pickDie = (app: App, actor: Actor, gameId: string, rolls: number, seat: number, face: number): Changed =>
  changeGame(app, actor, gameId, async (change) => {
    if (!isChangeOf(change, 'turns')) return { refused: 'turns-only' };
    const player = await playerOf(change.queries, change.game, actor);
    if (isRefusal(player)) return player;
    const { state } = change.game;
    const { thrown } = state;
    if (rolls !== state.rolls || seat !== state.turn || !thrown?.dice.includes(face)) return { refused: 'stale' };
    return change.act({ type: 'roll', seat: player.seat, roll: face, ...thrown });
  });
