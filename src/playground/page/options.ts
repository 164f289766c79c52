import { directory, send } from './client.js';
import { make } from './dom.js';
import { type CommandInfo, type Named, type OptionInfo, OptionType, type Value } from './protocol.js';

const BOOLEAN_CHOICES = [
  { id: 'true', name: 'True' },
  { id: 'false', name: 'False' },
];

const listChoices = (type: number): readonly Named[] | undefined =>
  ({
    [OptionType.Boolean]: BOOLEAN_CHOICES,
    [OptionType.User]: directory.users,
    [OptionType.Channel]: directory.channels,
    [OptionType.Role]: directory.roles,
  })[type];

export function renderInput({ name, type, required = false, choices }: Omit<OptionInfo, 'description'>) {
  const items = choices?.map((choice) => ({ id: String(choice.value), name: choice.name })) ?? listChoices(type);
  return items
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
        type: type === OptionType.Attachment ? 'file' : type === OptionType.Integer ? 'number' : 'text',
      });
}

/** A labelled input for one option of a command. */
export function renderField(command: CommandInfo, option: OptionInfo): HTMLElement {
  const { name, description, autocomplete } = option;
  const input = renderInput(option);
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

export async function readFields(form: HTMLFormElement, { options }: CommandInfo): Promise<Record<string, Value>> {
  const given = new FormData(form);
  const values: Record<string, Value> = {};
  for (const { name, type } of options) {
    const value = given.get(name);
    if (value instanceof File) {
      if (value.name) values[name] = await encodeFile(value);
    } else if (value)
      values[name] =
        type === OptionType.Integer ? Number(value) : type === OptionType.Boolean ? value === 'true' : value;
  }
  return values;
}

export const encodeFile = async (file: File): Promise<Value> => ({
  name: file.name,
  type: file.type,
  base64: await readBase64(file),
});

const readBase64 = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onerror: reject,
      onload: () => resolve(String(reader.result).split(',')[1] ?? ''),
    });
    reader.readAsDataURL(file);
  });
