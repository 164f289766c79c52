import { directory } from './client.js';
import { make } from './dom.js';
import { perform } from './modal.js';
import type { Part } from './protocol.js';

/** A list of members to tick. Discord sends them when its list closes, and this does with a button. */
export function userSelect(message: string, { custom_id: control, placeholder = '' }: Part): HTMLElement {
  const boxes = directory.users.map(({ id, name }) => ({ name, box: make('input', { type: 'checkbox', value: id }) }));
  const onclick = () =>
    perform({ kind: 'click', message, control, choice: boxes.flatMap(({ box }) => (box.checked ? box.value : [])) });
  return make(
    'fieldset',
    {},
    make('legend', {}, placeholder),
    ...boxes.map(({ name, box }) => make('div', {}, make('label', {}, box, ` ${name}`))),
    make('button', { className: 'style-1', onclick }, 'Done'),
  );
}
