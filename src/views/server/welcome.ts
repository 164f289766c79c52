import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';

export const welcomeMessage = (): Message => ({
  text: lines(`### 🎲 ${say('welcome-heading')}`, say('welcome-members'), say('welcome-moderators')),
  rows: [[{ id: makeControlId('play'), label: say('button-play'), emoji: '🎲', tone: 'primary' }]],
});
