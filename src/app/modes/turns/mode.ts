import type { Actor, App } from '../../app.js';
import type { Edit } from '../../change/game-change.js';
import { changeGame, hostOf, type Outcome, seatHeldBy } from '../../change/run.js';
import { rollInEvent } from '../../community/mode.js';
import type { Refusal } from '../../model.js';

/** A Roll button names its game and how many rolls that had seen. Once either has moved on, it is stale. An event's has no count. */
export interface RollButton {
  readonly gameId: string;
  readonly rolls?: number;
}

export const roll = (app: App, actor: Actor, button?: RollButton): Outcome =>
  changeGame(app, actor, button?.gameId, (edit) => {
    const { game } = edit;
    if (game.options.event) return rollInEvent(edit, actor);
    const seat = seatHeldBy(game, actor.userId);
    if (seat === undefined) return { refused: game.state.phase === 'lobby' ? 'not-seated' : 'watching' };
    if (button && button.rolls !== game.state.rolls) return { refused: 'stale' };
    return game.state.phase === 'lobby' ? startByRolling(edit, actor, seat) : edit.roll(seat);
  });

function startByRolling(edit: Edit, actor: Actor, seat: number): Refusal | undefined {
  const { game } = edit;
  if (game.hostId !== actor.userId) return { refused: 'host-starts', host: hostOf(game) };
  if (game.state.seats < 2) return { refused: 'alone' };
  edit.act({ type: 'start' });
  // A host who inherited the role may sit behind a computer player.
  edit.playComputers();
  return game.state.turn === seat ? edit.roll(seat) : undefined;
}
