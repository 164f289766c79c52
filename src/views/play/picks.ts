import type { GameView, Player } from '../../app/model.js';
import { type Choice, getThrowId, toPickCode } from '../../engine/choice.js';
import { isNoDie } from '../../engine/die.js';
import { isGift } from '../../engine/items.js';
import type { Course } from '../../engine/move.js';
import { countStepsLeft } from '../../engine/paths.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button, Select } from '../message.js';
import { FINISH } from './grid.js';
import { ITEM_ICONS } from './items.js';
import { isSpoken } from './players.js';
import { isSquareKind, SQUARE_STYLES } from './squares.js';

// The buttons with which a player picks a die or a way.

/** Where a move leads, short enough for a button. With `spoken` it has no arrows or emoji. */
export function formatPickLabel(course: Course, { roll: face, steps, to }: Choice, spoken: boolean): string {
  const { board, die } = course;
  const kinds = steps.map(({ kind }) => kind);
  const [first] = kinds;
  const special =
    kinds.at(-1) === 'shield' ? 'shield' : (kinds.findLast(isSquareKind) ?? (isGift(course, to) ? 'gift' : undefined));
  const arrow = isNoDie(die) ? '→' : `${face} →`;
  if (to === board.size) return spoken ? say('pick-finish', { face }) : `${arrow} ${FINISH}`;
  if (first === 'restart' && spoken) return say('pick-restart', { face });
  if (first === 'stay' || first === 'wait' || first === 'forfeit') return say('pick-stay', { face });
  const place = to === 0 ? say('pick-start-square') : String(to);
  if (spoken) return say(`pick-${special ?? (first === 'bounce' ? first : 'walk')}`, { face, to: place });
  const icon =
    special === 'shield' ? ITEM_ICONS.shield : special ? SQUARE_STYLES[special].icon : first === 'bounce' && '↩️';
  return `${arrow} ${icon ? `${icon} ` : ''}${place}`;
}

/** Among forks a square's number does not tell how far ahead it is, so each label also says what is left. */
export function formatPickLabels(course: Course, choices: readonly Choice[], spoken: boolean): string[] {
  const { board } = course;
  return choices.map((choice) => {
    const label = formatPickLabel(course, choice, spoken);
    const steps = countStepsLeft(board, choice.to);
    return board.paths && steps > 0 ? say('pick-with-steps', { pick: label, steps }) : label;
  });
}

const MAX_PICK_BUTTONS = 6;

/** At most two rows. Only two buttons fit side by side on a phone, so a row has more only if it must. */
export function arrangePicks<Item>(items: readonly Item[], rows = 2): Item[][] {
  const width = Math.max(2, Math.ceil(items.length / rows));
  return Array.from({ length: Math.ceil(items.length / width) }, (_, row) =>
    items.slice(row * width, (row + 1) * width),
  );
}

/** A button for each move of a player's throw, or a list if there are many. */
export function makePickRows(
  game: GameView,
  player: Player,
  choices: readonly Choice[],
  labels = formatPickLabels(game.setup, choices, isSpoken(game)),
): (Button[] | Select)[] {
  const named = [game.id, getThrowId(game.state, player), player.seat] as const;
  const picks = choices.map((choice, index) => ({ code: toPickCode(choice), label: labels[index] as string }));
  if (picks.length <= MAX_PICK_BUTTONS)
    return arrangePicks(
      picks.map(({ code, label }): Button => ({ id: makeControlId('pick', ...named, code), label, tone: 'primary' })),
    );
  const entries = picks.map(({ code, label }) => ({ value: String(code), label }));
  return [{ id: makeControlId('pick-list', ...named), placeholder: say('pick-list'), choices: entries }];
}
