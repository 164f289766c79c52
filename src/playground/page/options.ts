import { directory, send } from './client.js';
import { make } from './dom.js';
import type { CommandInfo, Named, OptionInfo, Value } from './protocol.js';

const [INTEGER, BOOLEAN, USER, CHANNEL, ROLE, ATTACHMENT] = [4, 5, 6, 7, 8, 11];

const LISTS: Record<number, readonly Named[]> = {
  [BOOLEAN]: [
    { id: 'true', name: 'True' },
    { id: 'false', name: 'False' },
  ],
  [USER]: directory.users,
  [CHANNEL]: directory.channels,
  [ROLE]: directory.roles,
};

/** A labelled input for one option of a command. */
export function fieldFor(command: CommandInfo, option: OptionInfo): HTMLElement {
  const { name, description, type, required = false, choices, autocomplete } = option;
  const items = choices?.map((choice) => ({ id: String(choice.value), name: choice.name })) ?? LISTS[type];
  const input = items
    ? make(
        'select',
        { name, required },
        make('option'),
        ...items.map(({ id, name }) => make('option', { value: id }, name)),
      )
    : make('input', {
        name,
        required,
        autocomplete: 'off',
        type: type === ATTACHMENT ? 'file' : type === INTEGER ? 'number' : 'text',
      });
  const suggestions = make('datalist', { id: `suggestions-${name}` });
  if (autocomplete) {
    input.setAttribute('list', suggestions.id);
    input.oninput = input.onfocus = async () => {
      const { choices = [] } = await send({ kind: 'complete', name: command.name, option: name, typed: input.value });
      suggestions.replaceChildren(...choices.map((value) => make('option', { value })));
    };
  }
  return make(
    'label',
    { className: 'field' },
    make('span', {}, make('strong', {}, name), ' ', make('small', {}, description)),
    input,
    suggestions,
  );
}

export async function valuesIn(form: HTMLFormElement, { options }: CommandInfo): Promise<Record<string, Value>> {
  const given = new FormData(form);
  const values: Record<string, Value> = {};
  for (const { name, type } of options) {
    const value = given.get(name);
    if (value instanceof File) {
      if (value.name) values[name] = { name: value.name, type: value.type, base64: await base64Of(value) };
    } else if (value) values[name] = type === INTEGER ? Number(value) : type === BOOLEAN ? value === 'true' : value;
  }
  return values;
}

const base64Of = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onerror: reject,
      onload: () => resolve(String(reader.result).split(',')[1] ?? ''),
    });
    reader.readAsDataURL(file);
  });
