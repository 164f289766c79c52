import { send } from './client.js';
import { make } from './dom.js';
import type { Act, Modal } from './protocol.js';

/** Acts, and opens the modal if that is the answer. Says whether the bot answered. */
export async function perform(act: Act): Promise<boolean> {
  const { modal, problem } = await send(act);
  if (modal) open(modal);
  return !problem;
}

function open({ id, title, fields }: Modal): void {
  const labels = fields.map(
    ({
      label,
      description,
      component: { custom_id: name, style, value = '', required = true, max_length: maxLength = 4000 },
    }) => {
      const input =
        style === 2
          ? make('textarea', { name, value, required, maxLength, rows: 8 })
          : make('input', { name, value, required, maxLength });
      return make('label', { className: 'field' }, label, description && make('small', {}, description), input);
    },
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
    const values = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    if (await perform({ kind: 'submit', modal: id, values })) dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
}
