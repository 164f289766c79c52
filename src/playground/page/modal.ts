import { send } from './client.js';
import { make } from './dom.js';
import { encodeFile, renderInput } from './options.js';
import { type Action, type Modal, PICKERS, type Value } from './protocol.js';

/** Sends an action, and opens a modal if that is the answer. Returns whether the bot answered. */
export async function perform(act: Action): Promise<boolean> {
  const { modal, problem } = await send(act);
  if (modal) open(modal);
  return !problem;
}

function renderModalInput(component: Modal['fields'][number]['component']): HTMLElement {
  const { type, custom_id: name, style, value = '', required = true, max_length: maxLength = 4000 } = component;
  const picks = PICKERS[type];
  if (picks) return renderInput({ name, type: picks, required });
  return style === 2
    ? make('textarea', { name, value, required, maxLength, rows: 8 })
    : make('input', { name, value, required, maxLength });
}

function open({ id, title, fields }: Modal): void {
  const labels = fields.map(({ label, description, component }) =>
    make(
      'label',
      { className: 'field' },
      label,
      description && make('small', {}, description),
      renderModalInput(component),
    ),
  );
  const cancel = make('button', { type: 'button', onclick: () => dialog.close() }, 'Cancel');
  const form = make(
    'form',
    {},
    make('h2', {}, title),
    ...labels,
    make('div', { className: 'row' }, cancel, make('button', { className: 'style-1' }, 'Submit')),
  );
  const dialog: HTMLDialogElement = make('dialog', { ariaLabel: title, onclose: () => dialog.remove() }, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const values: Record<string, Value> = {};
    for (const [name, value] of new FormData(form))
      values[name] = value instanceof File ? await encodeFile(value) : value;
    if (await perform({ kind: 'submit', modal: id, values })) dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
}
