import { directory, notify } from './client.js';
import { Mistyped, matchCommand, parseOptions } from './command-parser.js';
import { getById, make } from './dom.js';
import { perform } from './modal.js';
import { readFields, renderField } from './options.js';
import { type Action, type CommandInfo, OptionType } from './protocol.js';

const form = getById<HTMLFormElement>('composer');
const box = getById<HTMLInputElement>('command');
const [list, options] = [getById('matches'), getById('options')];

let matches: CommandInfo[] = [];
let highlighted = 0;
/** The command whose option fields are shown. */
let picked: CommandInfo | undefined;
let lastSent = '';

const isCommand = () => box.value.trimStart().startsWith('/');
const getTypedName = () => box.value.trim().replace(/^\//, '').toLowerCase();

/**
 * Lists the commands that match the typed text. Everyone sees every command, as a server may allow, so the bot alone
 * decides who moderates.
 */
function suggestCommands(): void {
  const words = getTypedName().split(/\s+/);
  matches =
    isCommand() && !picked && !matchCommand(box.value, directory.commands)?.rest
      ? directory.commands.filter(({ name }) => words.every((word) => name.includes(word)))
      : [];
  highlight(
    Math.max(
      0,
      matches.findIndex(({ name }) => name === getTypedName()),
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
  options.replaceChildren(...(command?.options.map((option) => renderField(command, option)) ?? []));
  suggestCommands();
  (options.querySelector<HTMLElement>(':required') ?? box).focus();
}

/** Enter sends chat or a complete command. After part of a name, it picks the highlighted command. */
async function submit(event: Event): Promise<void> {
  event.preventDefault();
  if (box.value.trim() === '') return;
  if (!isCommand()) return sendAndClear({ kind: 'say', text: box.value.trim() });
  const whole = matchCommand(box.value, directory.commands);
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

/** Takes options from the text and the fields. If a required one is missing, it shows the fields instead of sending. */
async function sendCommand(command: CommandInfo, rest: string): Promise<void> {
  const written = parseOptions(command, rest, directory);
  const values = await readFields(form, command);
  for (const [name, value] of Object.entries(written)) if (value !== undefined) values[name] = value;
  const needed = command.options.find(({ name, required }) => (required || name in written) && !(name in values));
  if (!needed) return sendAndClear({ kind: 'command', name: command.name, values });
  if (!picked) pick(command, box.value);
  options.querySelector<HTMLElement>(`[name="${needed.name}"]`)?.focus();
  const how = needed.type === OptionType.Attachment ? 'Choose the file' : 'Fill it in';
  notify(`/${command.name} needs ${needed.name}. ${how} below.`);
}

async function sendAndClear(act: Action): Promise<void> {
  const text = box.value;
  if (!(await perform(act))) return;
  lastSent = text;
  if (box.value === text) pick(undefined);
}

function handleInput(): void {
  notify();
  if (!picked || matchCommand(box.value, directory.commands)?.command.name !== picked.name) pick(undefined, box.value);
}

export function startComposer(): void {
  form.onsubmit = submit;
  box.oninput = handleInput;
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
  // Adds shortcut buttons for the first four commands that need no option.
  const ready = directory.commands.filter((command) => !command.options.some(({ required }) => required)).slice(0, 4);
  getById('shortcuts').append(
    ...ready.map(({ name, description }) =>
      make(
        'button',
        { type: 'button', title: description, onclick: () => perform({ kind: 'command', name, values: {} }) },
        `/${name}`,
      ),
    ),
  );
}
