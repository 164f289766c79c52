import type { ServerRefusal } from '../../app/model.js';
import { faultList } from '../boards/faults.js';
import { lines, title } from '../text.js';
import type { Wording } from '../wording.js';
import { channelList, roleList } from './settings.js';

export const SERVER_REFUSALS: Wording<ServerRefusal> = {
  // The bot may have missed a deletion, and what is deleted cannot be picked. So these two name `reset`.
  'wrong-channel': ({ channels }) =>
    lines(
      channels.length > 0
        ? `Games are not allowed in this channel. Go to ${channelList(channels)}.`
        : 'Games are not allowed in this channel, and every channel that allowed them has been deleted.',
      'A moderator can change that with `/snl-mod settings`: `add-channel` allows this one, and `reset:channels` allows them all.',
    ),
  'not-a-starter': ({ roles }) =>
    lines(
      roles.length > 0
        ? `In this server, only ${roleList(roles)} and moderators can open a game. Ask one of them, and then \`/snl join\`.`
        : 'In this server, only moderators can open a game, because every role that was allowed to has been deleted.',
      'A moderator can change that with `/snl-mod settings`: `add-starter` allows a role, and `reset:starters` allows everyone.',
    ),
  'unplayable-defaults': ({ board, rules, faults }) =>
    lines(
      `**${title(board)}** cannot be played under ${rules} rules, so nothing was changed.`,
      faultList(faults, 1500),
      'Give a `board` and `rules` that go together, or mend the board with `/snl-mod board edit`.',
    ),
  'not-manager': 'Only a member with Manage Server can change the moderator role. Ask one of them.',
  'everyone-moderates': 'That would make every member a moderator. Pick a smaller role.',
  'list-full': 'That list holds 40 at most. Remove one first, or clear it with `reset`.',
};
