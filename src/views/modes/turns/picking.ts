import type { GameView, Player, Snapshot } from '../../../app/model.js';
import { move } from '../../../engine/move.js';
import { findBumped } from '../../../engine/turns.js';
import { makeControlId } from '../../controls.js';
import { say } from '../../language.js';
import type { Button } from '../../message.js';
import { pickLabel } from '../../play/pick-label.js';
import { isSpoken } from '../../play/players.js';
import { shortName } from './latest.js';

// The two dice of a throw. They look alike and come in the order in which they fell, so that nothing hints at the better.

export function pickButtons(game: GameView, next: Player): Button[] {
  const { id, setup, state } = game;
  return (state.thrown?.dice ?? []).map((face) => ({
    id: makeControlId('pick', id, state.rolls, next.seat, face),
    label: pickLabel(setup, next, face, isSpoken(game)),
    tone: 'primary',
  }));
}

/** What the buttons have no room to say. */
export function pickLine({ game, players }: Snapshot, next: Player): string {
  const { setup, state } = game;
  const [one = 0, other = 0] = state.thrown?.dice ?? [];
  const seats = new Map(players.map((player) => [player.seat, player]));
  const extras = [one, other].flatMap((face) => {
    const { to, again } = move(setup, next, face);
    const bumped = setup.rules.bump === 'start' ? findBumped({ seats }, next.seat, to) : [];
    return [
      ...bumped.map((seat) => say('pick-bumps', { face, name: shortName(game, seats.get(seat) as Player) })),
      ...(again ? [say('pick-again', { face })] : []),
    ];
  });
  return [say('pick-prompt', { first: one, second: other }), ...extras].join(' ');
}
