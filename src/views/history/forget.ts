import { controlId } from '../controls.js';
import type { Message } from '../message.js';
import { count, lines } from '../text.js';

export const forgetQuestion = (userId: string): Message => ({
  text: lines(
    "**Remove your name from this server's finished games, and delete your statistics?**",
    "Your dailies, your streak and your choice of token are deleted too. Today's daily leaves the table now, and its picks go at midnight UTC, so that it cannot be played twice. The games stay, with “Former player” in your seat. Games still running, and messages already in the chat, are untouched. This cannot be undone.",
  ),
  rows: [[{ id: controlId('forget', userId), label: 'Forget me', tone: 'danger' }]],
  private: true,
});

export const forgottenMessage = (games: number): Message => ({
  text: `Done. Your statistics and past dailies are deleted, and your name is gone from ${count(games, 'finished game')}.`,
  private: true,
});
