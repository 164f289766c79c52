import { directory, makeViewerQuery } from './client.js';
import { getById, make } from './dom.js';
import { getName, renderMarkdown } from './markdown.js';
import { perform } from './modal.js';
import { type PageMessage, type Part, USER_SELECT } from './protocol.js';
import { renderChannelList } from './switchers.js';

const list = getById('messages');
let stream: EventSource | undefined;
/** The label of the button that had the focus until its message changed or was deleted. */
let lostFocus: string | undefined;

/** Shows the chosen channel as the chosen account sees it, and keeps it up to date. */
export function watch(): void {
  stream?.close();
  list.replaceChildren();
  lostFocus = undefined;
  const source = new EventSource(`/messages${makeViewerQuery()}`);
  stream = source;
  // After a restart the server sends every message again.
  source.onopen = () => list.replaceChildren();
  source.onmessage = ({ data }) => show(JSON.parse(data));
  source.addEventListener('directory', ({ data }) => {
    const known = directory.channels.map(({ id }) => id).join();
    Object.assign(directory, JSON.parse(data));
    if (directory.channels.map(({ id }) => id).join() !== known) renderChannelList();
  });
  // The browser stops retrying only when refused, as for a thread that did not survive a restart.
  source.onerror = () => source.readyState === EventSource.CLOSED && location.reload();
}

function show(message: PageMessage): void {
  const old = document.getElementById(message.id);
  if (old?.contains(document.activeElement)) lostFocus = document.activeElement?.textContent ?? undefined;
  if (message.deleted) old?.remove();
  else if (old) old.replaceWith(renderMessage(message));
  else {
    list.append(renderMessage(message));
    // The list is laid out in reverse, so 0 scrolls to the newest message.
    getById('chat').scrollTop = 0;
  }
  if (lostFocus !== undefined) refocus(document.getElementById(message.id));
}

/** Keeps a keyboard player on the button that they pressed, even when it moves to a newer message. */
function refocus(changed: HTMLElement | null): void {
  const buttons = [...list.querySelectorAll<HTMLElement>('button:enabled')];
  const inChanged = buttons.filter((button) => changed?.contains(button));
  const same = ({ textContent }: HTMLElement) => textContent === lostFocus;
  const next = inChanged.find(same) ?? inChanged[0] ?? buttons.findLast(same);
  if (document.activeElement === document.body) next?.focus({ preventScroll: true });
  if (document.activeElement !== document.body) lostFocus = undefined;
}

function renderMessage(message: PageMessage): HTMLElement {
  const { id, authorId, cause, content, embeds, files, rows, thinking, pinged, private: hidden } = message;
  const author = authorId ? getName(authorId) : 'snl';
  const initials = author.replace(/(\S)\S*\s*/gu, '$1').slice(0, 2);
  return make(
    'article',
    { id, className: `${hidden ? 'private' : ''} ${pinged ? 'pinged' : ''}` },
    cause && make('div', { className: 'byline' }, `${getName(cause.userId)} used /${cause.command}`),
    make('div', { className: 'avatar', ariaHidden: 'true' }, authorId ? initials : '🎲'),
    make('div', { className: 'author' }, author, !authorId && make('span', { className: 'tag' }, 'APP')),
    make('div', { className: 'text' }, thinking && 'Thinking…', ...renderMarkdown(content)),
    ...files.map(({ id: file, filename, content_type: type, description }) =>
      type.startsWith('image/')
        ? make('img', { src: `/files/${file}`, alt: description ?? filename })
        : make('a', { href: `/files/${file}`, download: filename, className: 'file' }, filename),
    ),
    ...embeds.map((embed) => make('div', { className: 'text embed' }, ...renderMarkdown(embed))),
    ...rows.map((row) =>
      make(
        'div',
        { className: 'row' },
        ...row.map((part) => (part.type === USER_SELECT ? renderUserSelect(id, part) : renderControl(id, part))),
      ),
    ),
    hidden && make('div', { className: 'byline' }, 'Only you can see this'),
  );
}

function renderControl(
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

/** Renders a list of members to tick. Discord submits when its list closes; this has a button instead. */
function renderUserSelect(message: string, { custom_id: control, placeholder = '' }: Part): HTMLElement {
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
