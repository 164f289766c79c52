import type { TurnsLeft } from '../../analysis/best-play.js';
import { hasChoices } from '../../engine/choice.js';
import type { Note } from '../../engine/events.js';
import type { Setup } from '../../engine/game.js';
import type { Course } from '../../engine/move.js';
import { isRefusal } from '../../engine/refusal.js';
import { chooseRules, fitRules, PRESET_NAMES } from '../../engine/rules.js';
import { isKind } from '../../store/model/game.js';
import { looksShape } from '../../store/shapes/rows.js';
import type { Queries } from '../../store/store.js';
import type { Actor } from '../actor.js';
import { createRefresh } from '../announcements/enqueue.js';
import type { App } from '../app.js';
import { findDesign, findFaults } from '../boards/course.js';
import { GameChange, isChangeOf } from '../play/change.js';
import { findOpenGameHere } from '../play/find.js';
import { fitStyle } from '../play/open.js';
import { type Changed, changeGame, commit } from '../play/transaction.js';
import type { Refusal } from '../refusal.js';
import { refuseUnlessInCharge } from '../rights.js';
import type { TokenChoice } from './model.js';
import { withTaskPictures } from './pictures.js';
import { assignTokens, TOKEN_COUNT, takeSeat } from './seating.js';

// Use cases for a lobby: computer players, the board, the rules, the style and tokens.

async function seatComputer(change: GameChange, actor: Actor, strong?: true): Promise<Refusal | undefined> {
  if (!isChangeOf(change, 'turns')) return { refused: 'turns-only' };
  const refusal = await refuseUnlessInCharge(change.queries, change.game, actor);
  if (refusal || change.game.state.phase !== 'lobby') return refusal ?? { refused: 'already-started' };
  const number = (await change.listPlayers()).filter(({ computer }) => computer).length + 1;
  const name = strong ? `Strong bot ${number}` : `Bot ${number}`;
  return takeSeat(change, { kind: 'computer', userId: null, name, avatar: null, ...(strong && { strong }) });
}

export const addComputer = (app: App, actor: Actor, gameId: string, strong?: true): Changed =>
  changeGame(app, actor, gameId, (change) => seatComputer(change, actor, strong));

/** Starts a lone player's game against a computer player. */
export const playComputer = (app: App, actor: Actor, gameId: string): Changed =>
  changeGame(app, actor, gameId, async (change) => {
    const { phase, seats } = change.game.state;
    if (phase === 'lobby' && seats > 1) return { refused: 'not-alone' };
    return (await seatComputer(change, actor)) ?? change.act({ type: 'start' }, { by: actor });
  });

/** Removes the last one added, so that the others keep their numbers. */
export const removeComputer = (app: App, actor: Actor, gameId: string): Changed =>
  changeGame(app, actor, gameId, async (change) => {
    if (!isChangeOf(change, 'turns')) return { refused: 'turns-only' };
    const refusal = await refuseUnlessInCharge(change.queries, change.game, actor);
    if (refusal) return refusal;
    if (change.game.state.phase !== 'lobby') return { refused: 'already-started' };
    const last = (await change.listPlayers()).findLast(({ computer }) => computer);
    return last ? change.act({ type: 'leave', seat: last.seat, why: 'left' }) : { refused: 'no-computer' };
  });

/** Solves best play in advance, in case a strong computer player joins. */
export const solveIfPicking = async (
  app: App,
  actor: Actor,
  { board, rules, die }: Course,
): Promise<TurnsLeft | undefined> =>
  hasChoices({ board, rules, die }) ? app.compute(actor, 'solveBestPlay', { board, rules, die }) : undefined;

/** Changes a lobby's board or rules. They are checked before the transaction, since that may take a worker. */
async function reviseSetup(
  app: App,
  actor: Actor,
  gameId: string,
  revise: (setup: Setup<'turns'>) => Promise<[Setup<'turns'>, Note] | Refusal>,
): Changed {
  const game = await findOpenGameHere(app.store.read, actor, gameId);
  if (isRefusal(game)) return game;
  if (!isKind(game, 'turns')) return { refused: 'turns-only' };
  const revised = (await refuseUnlessInCharge(app.store.read, game, actor)) ?? (await revise(game.setup));
  if (isRefusal(revised)) return revised;
  const [setup, note] = revised;
  const faults = await findFaults(app, actor, setup);
  if (faults.length > 0) return { refused: 'unplayable', faults };
  const bestPlay = await solveIfPicking(app, actor, setup);
  return changeGame(app, actor, gameId, async (change) => {
    const { queries, game: lobby } = change;
    if (lobby.state.phase !== 'lobby') return { refused: 'already-started' };
    if (lobby.setupHash !== game.setupHash) return { refused: 'stale' };
    if (note.what === 'board-set')
      await change.setOptions({ ...lobby.options, style: fitStyle(lobby.options.style, setup.board) });
    await queries.games.replaceSetup(lobby, setup);
    if (bestPlay) await queries.bestPlays.put(lobby, bestPlay);
    return change.act(note, { by: actor });
  });
}

/** `enter` and `bump` belong to no preset, and are kept. */
export const choosePreset = (app: App, actor: Actor, gameId: string, name: string): Changed =>
  reviseSetup(app, actor, gameId, async (setup) => {
    const preset = PRESET_NAMES.find((known) => known === name);
    if (!preset) return { refused: 'stale' };
    const { enter, bump } = setup.rules;
    const rules = fitRules(chooseRules({ rules: preset, enter, bump }), setup.die, {});
    return [
      { ...setup, rules },
      { type: 'noted', what: 'rules-set', name },
    ];
  });

export const chooseBoard = (app: App, actor: Actor, gameId: string, name: string): Changed =>
  reviseSetup(app, actor, gameId, async (setup) => {
    const design = await findDesign(app.store.read, actor, name);
    if (isRefusal(design)) return design;
    return [
      { ...setup, board: await withTaskPictures(app.store.read, actor, design) },
      { type: 'noted', what: 'board-set', name: design.board.name },
    ];
  });

export const chooseStyle = (app: App, actor: Actor, gameId: string, name: string): Changed =>
  changeGame(app, actor, gameId, async (change) => {
    if (!isChangeOf(change, 'turns')) return { refused: 'turns-only' };
    const { queries, game } = change;
    const refusal = await refuseUnlessInCharge(queries, game, actor);
    if (refusal || game.state.phase !== 'lobby') return refusal ?? { refused: 'already-started' };
    const style = looksShape.shape.style.safeParse(name).data;
    if (!style) return { refused: 'stale' };
    await change.setOptions({ ...game.options, style });
    return change.act({ type: 'noted', what: 'style-set', name }, { by: actor });
  });

export const readToken = (app: App, actor: Actor): Promise<TokenChoice> => loadTokenChoice(app.store.read, actor);

/**
 * Sets the member's favourite token, or with null clears it. It applies at once in a lobby, but not in a running game.
 */
export async function pickToken(app: App, actor: Actor, token: number | null): Promise<TokenChoice | Refusal> {
  if (token !== null && !(Number.isInteger(token) && token >= 0 && token < TOKEN_COUNT)) return { refused: 'stale' };
  const choice = await app.store.write(actor.channelId, async (queries) => {
    await (token === null ? queries.favourites.remove(actor.userId) : queries.favourites.set(actor.userId, token));
    const seated = await findSeatHere(queries, actor);
    if (seated?.game.state.phase === 'lobby') {
      const change = new GameChange(queries, seated.game, { now: app.now(), via: actor });
      await assignTokens(change);
      change.pending.push(createRefresh(seated.game, app.now()));
      await commit(change);
    }
    return loadTokenChoice(queries, actor);
  });
  app.wakeOutbox();
  return choice;
}

async function findSeatHere({ games, seats }: Queries, { channelId, userId }: Actor) {
  const game = await games.getOpenIn(channelId);
  if (!game || !isKind(game, 'turns')) return undefined;
  const player = await seats.findHeldBy(game, userId);
  return player?.status === 'playing' ? { game, token: player.holder.token ?? player.seat } : undefined;
}

async function loadTokenChoice(queries: Queries, actor: Actor): Promise<TokenChoice> {
  const seated = await findSeatHere(queries, actor);
  return {
    favourite: (await queries.favourites.getMany([actor.userId])).get(actor.userId),
    here: seated && { token: seated.token, underWay: seated.game.state.phase !== 'lobby' },
  };
}
