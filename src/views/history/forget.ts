import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';

export const forgetQuestion = (userId: string): Message => ({
  text: lines(`**${say('forget-question')}**`, say('forget-explained')),
  rows: [[{ id: makeControlId('forget', userId), label: say('button-forget'), tone: 'danger' }]],
  private: true,
});

export const forgottenMessage = (games: number): Message => ({
  text: say('forget-done', { games }),
  private: true,
});
