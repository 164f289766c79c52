import { directory } from './client.js';
import { byId, make } from './dom.js';

// Who is looking, where and in which language. Each tab remembers its own, and a new tab starts as the last one was.

const account = byId<HTMLSelectElement>('account');
const channel = byId<HTMLSelectElement>('channel');

const language = byId<HTMLSelectElement>('locale');

const recall = (key: string) => sessionStorage.getItem(key) ?? localStorage.getItem(key);

function remember(): void {
  for (const storage of [sessionStorage, localStorage])
    for (const { id, value } of [account, channel, language]) storage.setItem(id, value);
}

export const openChannels = () => directory.channels.filter(({ viewers }) => viewers.includes(account.value));

/** Lists what the account can view, each thread under its channel, and stays in `present` if it is among them. */
export function listChannels(present: string | null = channel.value): void {
  const open = openChannels();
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
  listChannels(channelId);
  channel.dispatchEvent(new Event('change'));
}

/** Calls `entered` now, and after each change of account, channel or language. */
export function startPlace(entered: () => void): void {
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
    listChannels(present);
    remember();
    entered();
  };
  account.onchange = channel.onchange = language.onchange = () => enter(channel.value);
  enter(recall(channel.id));
}
