import type { ServerRefusal } from '../../app/model.js';
import type { Wording } from '../wording.js';
import { channelList, roleList } from './settings.js';

export const SERVER_REFUSALS: Wording<ServerRefusal> = {
  'wrong-channel': ({ channels }) => `Games are not allowed in this channel. Go to ${channelList(channels)}.`,
  'not-a-starter': ({ roles }) =>
    `In this server, only ${roleList(roles)} can open a game. Ask one of them, and then \`/snl join\`.`,
  'not-manager': 'Only a member with Manage Server can change the moderator role. Ask one of them.',
  'everyone-moderates': 'That would make every member a moderator. Pick a smaller role.',
  'list-full': 'That list holds 40 at most. Remove one first, or clear it with `reset`.',
};
