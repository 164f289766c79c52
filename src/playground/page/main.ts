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
channel.append(...directory.channels.map(({ id, name }) => make('option', { value: id }, `#${name}`)));
account.addEventListener('change', watch);
channel.addEventListener('change', watch);
watch();
startComposer();
