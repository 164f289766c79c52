import type { Holder } from '../../../store/model/game.js';
import type { Actor } from '../../actor.js';
import type { App } from '../../app.js';
import { isChangeOf } from '../../change/game-change.js';
import type { Changed } from '../../change/run.js';
import { changeGame } from '../../change/run.js';
import { refuseUnlessInCharge } from '../../rights.js';
import { takeSeat } from './seating.js';

export const addComputer = (app: App, actor: Actor, gameId: string, strong?: true): Changed =>
  changeGame(app, actor, gameId, async (change) => {
    if (!isChangeOf(change, 'turns')) return { refused: 'turns-only' };
    const number = (await change.players()).filter(({ computer }) => computer).length + 1;
    const name = strong ? `Strong bot ${number}` : `Bot ${number}`;
    const computer: Holder = { kind: 'computer', userId: null, name, avatar: null, ...(strong && { strong }) };
    return (await refuseUnlessInCharge(change.queries, change.game, actor)) ?? takeSeat(change, computer);
  });

/** The last to be added goes, so that the others keep their numbers. */
export const removeComputer = (app: App, actor: Actor, gameId: string): Changed =>
  changeGame(app, actor, gameId, async (change) => {
    if (!isChangeOf(change, 'turns')) return { refused: 'turns-only' };
    const refusal = await refuseUnlessInCharge(change.queries, change.game, actor);
    if (refusal) return refusal;
    if (change.game.state.phase !== 'lobby') return { refused: 'already-started' };
    const last = (await change.players()).findLast(({ computer }) => computer);
    return last ? change.act({ type: 'leave', seat: last.seat, why: 'left' }) : { refused: 'no-computer' };
  });
