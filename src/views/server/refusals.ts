import type { ServerRefusal } from '../../app/model.js';
import { faultList } from '../boards/faults.js';
import { say } from '../language.js';
import { lines } from '../text.js';
import { boardTitle } from '../titles.js';
import type { Wording } from '../wording.js';
import { channelList, roleList } from './settings.js';

export const SERVER_REFUSALS: Wording<ServerRefusal> = {
  // The bot may have missed a deletion, and what is deleted cannot be picked. So these two name `reset`.
  'wrong-channel': ({ channels }) =>
    lines(
      channels.length > 0
        ? say('server-wrong-channel', { channels: channelList(channels) })
        : say('server-channels-deleted'),
      say('server-allow-channel'),
    ),
  'not-a-starter': ({ roles }) =>
    lines(
      roles.length > 0 ? say('server-not-a-starter', { roles: roleList(roles) }) : say('server-starters-deleted'),
      say('server-allow-starter'),
    ),
  'unplayable-defaults': ({ board, rules, faults }) =>
    lines(
      say('server-unplayable', { board: boardTitle(board), rules: say(`choice-${rules}`) }),
      faultList(faults, 1500),
      say('server-unplayable-mend'),
    ),
  'not-manager': 'server-not-manager',
  'everyone-moderates': 'server-everyone-moderates',
  'list-full': 'server-list-full',
};
