import { directory, notify } from './client.js';
import { byId, make } from './dom.js';
import { perform } from './modal.js';
import { fieldFor, valuesIn } from './options.js';
import { type Act, type CommandInfo, OptionType } from './protocol.js';
import { commandIn, Mistyped, typedValues } from './typed.js';

const form = byId<HTMLFormElement>('composer');
const box = byId<HTMLInputElement>('command');
const [list, options] = [byId('matches'), byId('options')];

let matches: CommandInfo[] = [];
let highlighted = 0;
/** The command whose options are on show. */
let picked: CommandInfo | undefined;
let lastSent = '';

const isCommand = () => box.value.trimStart().startsWith('/');
const typed = () => box.value.trim().replace(/^\//, '').toLowerCase();

/** Every command is listed for everyone, as where a server allows that, so the bot alone decides who moderates. */
function offer(): void {
  const words = typed().split(/\s+/);
  matches =
    isCommand() && !picked && !commandIn(box.value, directory.commands)?.rest
      ? directory.commands.filter(({ name }) => words.every((word) => name.includes(word)))
      : [];
  highlight(
    Math.max(
      0,
      matches.findIndex(({ name }) => name === typed()),
    ),
  );
}

function highlight(index: number): void {
  highlighted = (index + matches.length) % matches.length;
  list.replaceChildren(
    ...matches.map((command, at) => {
      const state = {
        id: `match-${at}`,
        role: 'option',
        ariaSelected: String(at === highlighted),
        onclick: () => pick(command),
      };
      return make('div', state, make('strong', {}, `/${command.name}`), ' ', make('small', {}, command.description));
    }),
  );
  box.ariaExpanded = String(matches.length > 0);
  box.setAttribute('aria-activedescendant', list.children[highlighted]?.id ?? '');
  list.children[highlighted]?.scrollIntoView({ block: 'nearest' });
}

function pick(command: CommandInfo | undefined, text = command ? `/${command.name}` : ''): void {
  picked = command;
  box.value = text;
  options.replaceChildren(...(command?.options.map((option) => fieldFor(command, option)) ?? []));
  offer();
  (options.querySelector<HTMLElement>(':required') ?? box).focus();
}

/** Enter sends chat or a whole command. Of half a name, it picks the highlighted command. */
async function submit(event: Event): Promise<void> {
  event.preventDefault();
  if (box.value.trim() === '') return;
  if (!isCommand()) return sendAndClear({ kind: 'say', text: box.value.trim() });
  const whole = commandIn(box.value, directory.commands);
  const command = matches[highlighted] ?? whole?.command;
  if (!command) {
    const name = box.value.trim().replace(/\s+\S+:.*/, '');
    return notify(`There is no command ${name}. Type / to see them all.`);
  }
  if (command.name !== whole?.command.name && command.options.length > 0) return pick(command);
  try {
    await sendCommand(command, whole?.rest ?? '');
  } catch (error) {
    if (!(error instanceof Mistyped)) throw error;
    notify(error.message);
  }
}

/** Takes options from the text and from the fields, and opens the fields for one that is still needed. */
async function sendCommand(command: CommandInfo, rest: string): Promise<void> {
  const written = typedValues(command, rest, directory);
  const values = await valuesIn(form, command);
  for (const [name, value] of Object.entries(written)) if (value !== undefined) values[name] = value;
  const needed = command.options.find(({ name, required }) => (required || name in written) && !(name in values));
  if (!needed) return sendAndClear({ kind: 'command', name: command.name, values });
  if (!picked) pick(command, box.value);
  options.querySelector<HTMLElement>(`[name="${needed.name}"]`)?.focus();
  const how = needed.type === OptionType.Attachment ? 'Choose the file' : 'Fill it in';
  notify(`/${command.name} needs ${needed.name}. ${how} below.`);
}

async function sendAndClear(act: Act): Promise<void> {
  const text = box.value;
  if (!(await perform(act))) return;
  lastSent = text;
  if (box.value === text) pick(undefined);
}

function edited(): void {
  notify();
  if (!picked || commandIn(box.value, directory.commands)?.command.name !== picked.name) pick(undefined, box.value);
}

export function startComposer(): void {
  form.onsubmit = submit;
  box.oninput = edited;
  box.onkeydown = (event) => {
    if (event.key === 'Escape') pick(undefined);
    else if (event.key === 'ArrowUp' && box.value === '') pick(undefined, lastSent);
    else if (matches.length === 0) return;
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp')
      highlight(highlighted + (event.key === 'ArrowDown' ? 1 : -1));
    else if (event.key === 'Tab' && !event.shiftKey) pick(matches[highlighted]);
    else return;
    event.preventDefault();
  };
  // The first commands that the bot registered are one click away.
  const ready = directory.commands.filter((command) => !command.options.some(({ required }) => required)).slice(0, 4);
  byId('shortcuts').append(
    ...ready.map(({ name, description }) =>
      make(
        'button',
        { type: 'button', title: description, onclick: () => perform({ kind: 'command', name, values: {} }) },
        `/${name}`,
      ),
    ),
  );
}
