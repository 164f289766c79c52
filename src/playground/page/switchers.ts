import { directory } from './client.js';
import { getById, make } from './dom.js';

// The account, channel and language switchers. Each tab remembers its own choices, and a new tab starts with the latest
// ones.

const account = getById<HTMLSelectElement>('account');
const channel = getById<HTMLSelectElement>('channel');

const language = getById<HTMLSelectElement>('locale');

const recall = (key: string) => sessionStorage.getItem(key) ?? localStorage.getItem(key);

function remember(): void {
  for (const storage of [sessionStorage, localStorage])
    for (const { id, value } of [account, channel, language]) storage.setItem(id, value);
}

export const listVisibleChannels = () => directory.channels.filter(({ viewers }) => viewers.includes(account.value));

/**
 * Lists the channels that the account can view, each thread under its parent, and keeps `present` selected if it is
 * among them.
 */
export function renderChannelList(present: string | null = channel.value): void {
  const open = listVisibleChannels();
  const listed = open
    .filter(({ parentId }) => !parentId)
    .flatMap((parent) => [parent, ...open.filter(({ parentId }) => parentId === parent.id)]);
  channel.replaceChildren(
    ...listed.map(({ id, name, parentId }) =>
      make('option', { value: id, selected: id === present }, parentId ? `↳ ${name}` : `#${name}`),
    ),
  );
}

export function goTo(channelId: string): void {
  renderChannelList(channelId);
  channel.dispatchEvent(new Event('change'));
}

/** Calls `entered` now, and after each change of account, channel or language. */
export function startSwitchers(entered: () => void): void {
  account.append(
    ...directory.users.map(({ id, name, manages, roles }) => {
      const held = directory.roles.filter((role) => roles.includes(role.id)).map((role) => role.name);
      const label = `${name} (${manages ? 'moderator' : held.join(', ') || 'member'})`;
      return make('option', { value: id, selected: id === recall(account.id) }, label);
    }),
  );
  language.append(
    ...directory.locales.map((locale) => {
      const name = new Intl.DisplayNames(locale, { type: 'language', languageDisplay: 'standard' }).of(locale);
      return make('option', { value: locale, lang: locale, selected: locale === recall(language.id) }, name ?? locale);
    }),
  );
  const enter = (present: string | null) => {
    renderChannelList(present);
    remember();
    entered();
  };
  account.onchange = channel.onchange = language.onchange = () => enter(channel.value);
  enter(recall(channel.id));
}
