import type { Aim, Player } from '../../app/model.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button, Question, Select } from '../message.js';
import { clip } from '../text.js';
import { ITEM_ICONS, toItemIdValues } from './items.js';
import { arrangePicks } from './picks.js';
import { getHolderName, isSpoken } from './players.js';

// Picking the rival for a push or a swap.

export const askForTarget = ({ item }: Aim): string =>
  item.kind === 'swap' ? say('item-aim-swap') : say('item-aim-push', { squares: item.squares ?? 0 });

function formatTarget({ game, item }: Aim, { holder, position, items = [] }: Player, room: number): string {
  const label = say('item-target', {
    name: clip(getHolderName(holder), room) || say('someone'),
    square: String(position),
  });
  if (item.kind !== 'push' || !items.some(({ kind }) => kind === 'shield')) return label;
  return isSpoken(game) ? say('item-target-shielded', { target: label }) : `${label} ${ITEM_ICONS.shield}`;
}

const makeTargetList = (aim: Aim): Select => ({
  id: makeControlId(aim.game.kind === 'turns' ? 'item-list' : 'event-item-list', ...toItemIdValues(aim)),
  placeholder: say('item-aim-list'),
  choices: aim.rivals.map((rival) => ({ value: String(rival.seat), label: formatTarget(aim, rival, 40) })),
});

/** With Back, this many fill two rows of a phone. */
const MAX_TARGET_BUTTONS = 3;

/** The rows of a board in turns while its player aims. */
export function makeTargetRows(aim: Aim): (Button[] | Select)[] {
  const back = { id: makeControlId('item-back', aim.game.id), label: say('button-item-back') };
  if (aim.rivals.length > MAX_TARGET_BUTTONS) return [makeTargetList(aim), [back]];
  const targets = aim.rivals.map(
    (rival): Button => ({
      id: makeControlId('item-at', ...toItemIdValues(aim), rival.seat),
      label: formatTarget(aim, rival, 8),
      tone: 'danger',
    }),
  );
  return arrangePicks([...targets, back]);
}

export const renderTargetQuestion = (aim: Aim): Question => ({ text: askForTarget(aim), rows: [makeTargetList(aim)] });
