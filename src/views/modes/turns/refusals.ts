import type { TurnsRefusal } from '../../../app/model.js';
import { theHost } from '../../play/players.js';
import type { Wording } from '../../wording.js';

export const TURNS_REFUSALS: Wording<TurnsRefusal> = {
  watching:
    'You are not in this game, and it has begun. Join the next one, or open your own in a thread with `/snl new`.',
  alone: 'Nobody else has joined yet. Wait for them, press **Add bot**, or play alone with `/snl start`.',
  'host-starts': ({ host }) => `You are seated. Wait for ${theHost(host)} to begin the game.`,
  'turns-only': 'That is only for games played in turns. `/snl standings` shows who is ahead in an event.',
  'lobby-full': 'All 12 seats are taken. Open a second game in a thread with `/snl new`.',
};
