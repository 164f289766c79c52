import type { Actor } from '../src/app/actor.js';
import type { Changed } from '../src/app/change/run.js';
import { show } from '../src/discord/command.js';
import { moderatorMessage } from '../src/views/community/changes.js';

/** Words a moderator's change for the channel in which they made it. */
export const showChange = ({ channelId }: Actor, changed: Changed) =>
  show(changed, (snapshot) => moderatorMessage(snapshot, channelId));
