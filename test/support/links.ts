import { textOf } from './playing.js';

// Asking the bot for the addresses of its web pages.

export const linkIn = (message) => textOf(message).match(/<(http\S+)>/)[1];

/** Presses Open editor on the preview of a typed board, or on a saved board's page. */
export async function askForEditor(moderator, { text = 'name: Fresh\nsize: 30\n', board } = {}) {
  const { message } = await (board
    ? moderator.command('snl-mod board show', { board })
    : moderator.command('snl-mod board import', { file: { name: 'board.txt', data: Buffer.from(text) } }));
  return linkIn((await moderator.click(message, 'Open editor')).message);
}

/** Presses Watch on the board of a member's channel. */
export const askToWatch = async (member) =>
  linkIn((await member.click((await member.command('snl board')).message, 'Watch')).message);
