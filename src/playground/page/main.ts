import { watch } from './chat.js';
import { account, channel, directory } from './client.js';
import { startComposer } from './composer.js';
import { make } from './dom.js';
import { nameOf } from './markdown.js';

account.append(
  ...directory.users.map(({ id, name, manages, roles }) =>
    make('option', { value: id }, `${name} (${manages ? 'moderator' : roles.map(nameOf).join(', ') || 'member'})`),
  ),
);
account.addEventListener('change', enter);
channel.addEventListener('change', watch);
enter();
startComposer();

/** Lists the channels that the account can view, and stays in the present one if it is among them. */
function enter(): void {
  const present = channel.value;
  const open = directory.channels.filter(({ viewers }) => viewers.includes(account.value));
  channel.replaceChildren(
    ...open.map(({ id, name }) => make('option', { value: id, selected: id === present }, `#${name}`)),
  );
  watch();
}
