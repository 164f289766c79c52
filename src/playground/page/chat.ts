import { directory, place } from './client.js';
import { byId, make } from './dom.js';
import { nameOf, render } from './markdown.js';
import { perform } from './modal.js';
import { listChannels } from './place.js';
import { type Part, type Shown, USER_SELECT } from './protocol.js';
import { userSelect } from './user-select.js';

const list = byId('messages');
let stream: EventSource | undefined;
/** The button that had the focus until its message changed or went. */
let lostFocus: string | undefined;

/** Shows the chosen channel as the chosen account sees it, and keeps it up to date. */
export function watch(): void {
  stream?.close();
  list.replaceChildren();
  lostFocus = undefined;
  const source = new EventSource(`/messages${place()}`);
  stream = source;
  // After a restart, every message comes again.
  source.onopen = () => list.replaceChildren();
  source.onmessage = ({ data }) => show(JSON.parse(data));
  source.addEventListener('directory', ({ data }) => {
    const known = directory.channels.map(({ id }) => id).join();
    Object.assign(directory, JSON.parse(data));
    if (directory.channels.map(({ id }) => id).join() !== known) listChannels();
  });
  // The browser gives up only if it is refused, as for a thread that did not survive a restart.
  source.onerror = () => source.readyState === EventSource.CLOSED && location.reload();
}

function show(message: Shown): void {
  const old = document.getElementById(message.id);
  if (old?.contains(document.activeElement)) lostFocus = document.activeElement?.textContent ?? undefined;
  if (message.deleted) old?.remove();
  else if (old) old.replaceWith(articleOf(message));
  else {
    list.append(articleOf(message));
    // The list is laid out from its end, so this is the newest message.
    byId('chat').scrollTop = 0;
  }
  if (lostFocus !== undefined) refocus(document.getElementById(message.id));
}

/** Someone who plays by keyboard stays on the button that they pressed, even when it moves to a newer message. */
function refocus(changed: HTMLElement | null): void {
  const buttons = [...list.querySelectorAll<HTMLElement>('button:enabled')];
  const inChanged = buttons.filter((button) => changed?.contains(button));
  const same = ({ textContent }: HTMLElement) => textContent === lostFocus;
  const next = inChanged.find(same) ?? inChanged[0] ?? buttons.findLast(same);
  if (document.activeElement === document.body) next?.focus({ preventScroll: true });
  if (document.activeElement !== document.body) lostFocus = undefined;
}

function articleOf(message: Shown): HTMLElement {
  const { id, authorId, cause, content, embeds, files, rows, thinking, pinged, private: hidden } = message;
  const author = authorId ? nameOf(authorId) : 'snl';
  const initials = author.replace(/(\S)\S*\s*/gu, '$1').slice(0, 2);
  return make(
    'article',
    { id, className: `${hidden ? 'private' : ''} ${pinged ? 'pinged' : ''}` },
    cause && make('div', { className: 'byline' }, `${nameOf(cause.userId)} used /${cause.command}`),
    make('div', { className: 'avatar', ariaHidden: 'true' }, authorId ? initials : '🎲'),
    make('div', { className: 'author' }, author, !authorId && make('span', { className: 'tag' }, 'APP')),
    make('div', { className: 'text' }, thinking && 'Thinking…', ...render(content)),
    ...files.map(({ id: file, filename, content_type: type, description }) =>
      type.startsWith('image/')
        ? make('img', { src: `/files/${file}`, alt: description ?? filename })
        : make('a', { href: `/files/${file}`, download: filename, className: 'file' }, filename),
    ),
    ...embeds.map((embed) => make('div', { className: 'text embed' }, ...render(embed))),
    ...rows.map((row) =>
      make(
        'div',
        { className: 'row' },
        ...row.map((part) => (part.type === USER_SELECT ? userSelect(id, part) : controlOf(id, part))),
      ),
    ),
    hidden && make('div', { className: 'byline' }, 'Only you can see this'),
  );
}

function controlOf(
  message: string,
  { custom_id: control, label = '', emoji, style, disabled = false, placeholder = '', options }: Part,
): HTMLElement {
  if (!options) {
    const onclick = () => perform({ kind: 'click', message, control });
    return make(
      'button',
      { className: `style-${style}`, disabled, onclick },
      emoji && make('span', { ariaHidden: 'true' }, `${emoji.name} `),
      label,
    );
  }
  const items = options.map(({ label, value }) => make('option', { value }, label));
  const select = make('select', { ariaLabel: placeholder }, make('option', { value: '' }, placeholder), ...items);
  select.onchange = () => select.value && perform({ kind: 'click', message, control, choice: select.value });
  return select;
}
