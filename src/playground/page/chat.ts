import { place } from './client.js';
import { byId, make } from './dom.js';
import { nameOf, render } from './markdown.js';
import { perform } from './modal.js';
import type { Part, Shown } from './protocol.js';

const list = byId('messages');
let stream: EventSource | undefined;

/** Shows the chosen channel as the chosen account sees it, and keeps it up to date. */
export function watch(): void {
  stream?.close();
  list.replaceChildren();
  stream = new EventSource(`/messages${place()}`);
  stream.onmessage = ({ data }) => show(JSON.parse(data));
}

function show(message: Shown): void {
  const old = document.getElementById(message.id);
  const focused = old?.contains(document.activeElement) && document.activeElement?.textContent;
  const article = articleOf(message);
  if (message.deleted) old?.remove();
  else if (old) old.replaceWith(article);
  else {
    list.append(article);
    // The list is laid out from its end, so this is the newest message.
    byId('chat').scrollTop = 0;
  }
  // Someone who plays by keyboard stays on the button that they pressed.
  const buttons = [...article.querySelectorAll('button')].filter(({ disabled }) => !disabled);
  if (focused)
    (buttons.find(({ textContent }) => textContent === focused) ?? buttons[0])?.focus({ preventScroll: true });
}

function articleOf({ id, cause, content, embeds, files, rows, thinking, pinged, private: hidden }: Shown): HTMLElement {
  return make(
    'article',
    { id, className: `${hidden ? 'private' : ''} ${pinged ? 'pinged' : ''}` },
    make(
      'div',
      { className: 'byline' },
      make('strong', {}, 'snl'),
      cause && ` answering ${nameOf(cause.userId)}’s /${cause.command}`,
    ),
    make('div', { className: 'text' }, thinking && 'Thinking…', ...render(content)),
    ...embeds.map((embed) => make('div', { className: 'text embed' }, ...render(embed))),
    ...files.map(({ id: file, filename, content_type: type, description }) =>
      type.startsWith('image/')
        ? make('img', { src: `/files/${file}`, alt: description ?? filename })
        : make('a', { href: `/files/${file}`, download: filename, className: 'file' }, filename),
    ),
    ...rows.map((row) => make('div', { className: 'row' }, ...row.map((part) => controlOf(id, part)))),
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
