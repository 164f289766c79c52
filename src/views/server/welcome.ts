import { controlId } from '../controls.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';

export const WELCOME: Message = {
  text: lines(
    '### 🎲 Snakes and Ladders is here',
    'Press **Play**, or type `/snl new` in any channel. `/snl help` has the rest.',
    'Moderators find boards, events and settings under `/snl-mod`.',
  ),
  rows: [[{ id: controlId('play'), label: 'Play', emoji: '🎲', tone: 'primary' }]],
};
