import { account, directory, notify } from './client.js';
import { byId, make } from './dom.js';
import { perform } from './modal.js';
import { fieldFor, valuesIn } from './options.js';
import type { CommandInfo } from './protocol.js';

const form = byId<HTMLFormElement>('composer');
const box = byId<HTMLInputElement>('command');
const [list, options] = [byId('matches'), byId('options')];

let matches: CommandInfo[] = [];
let highlighted = 0;
/** The command whose options are on show. */
let picked: CommandInfo | undefined;

const typed = () => box.value.trim().replace(/^\//, '').toLowerCase();

function offer(): void {
  const moderator = directory.users.find(({ id }) => id === account.value)?.manages;
  const visible = directory.commands.filter(({ restricted }) => moderator || !restricted);
  const words = typed().split(/\s+/);
  matches = box.value === '' || picked ? [] : visible.filter(({ name }) => words.every((word) => name.includes(word)));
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

/** Enter picks the highlighted command, and sends it if there is nothing more to ask. */
async function submit(event: Event): Promise<void> {
  event.preventDefault();
  const command = picked ?? matches[highlighted];
  if (!command)
    return notify(
      `There is no such command${box.value.includes('mod') ? ' for this account' : ''}. Type / to see them all.`,
    );
  if (!picked && command.options.length > 0) return pick(command);
  const answered = await perform({ kind: 'command', name: command.name, values: await valuesIn(form, command) });
  if (answered) pick(undefined);
}

export function startComposer(): void {
  form.onsubmit = submit;
  box.oninput = () => pick(undefined, box.value);
  box.onkeydown = (event) => {
    if (event.key === 'Escape') pick(undefined);
    else if (matches.length === 0) return;
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp')
      highlight(highlighted + (event.key === 'ArrowDown' ? 1 : -1));
    else if (event.key === 'Tab' && !event.shiftKey) pick(matches[highlighted]);
    else return;
    event.preventDefault();
  };
  account.addEventListener('change', offer);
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
