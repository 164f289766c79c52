import { RESTJSONErrorCodes as Code, type DiscordAPIError } from 'discord.js';
import type { Message } from '../../views/message.js';
import { hasFiles, listReducedTexts, withoutRefusedFiles } from '../../views/refused.js';
import { classifyFailure } from './failures.js';

const ABOUT_TEXT: readonly unknown[] = [
  Code.MessageWasBlockedByAutomaticModeration,
  Code.MessageBlockedByHarmfulLinksFilter,
];

/**
 * Sends a message. If Discord refuses its content, it is sent again with more and more left out, and says so. The error
 * tells only whether the text or a file was at fault. Buttons and pings are never left out.
 */
export async function sendPastFilters<T>(
  original: Message,
  send: (message: Message, isReduced: boolean) => Promise<T>,
): Promise<T> {
  let [message, dropsFiles] = [original, false];
  let reduced: Message[] | undefined;
  for (;;) {
    try {
      return await send(dropsFiles ? withoutRefusedFiles(message) : message, reduced !== undefined);
    } catch (error) {
      if (classifyFailure(error) !== 'content') throw error;
      reduced ??= listReducedTexts(original);
      const blamesText = ABOUT_TEXT.includes((error as DiscordAPIError).code) && reduced.length > 0;
      if (!blamesText && !dropsFiles && hasFiles(original)) dropsFiles = true;
      else if (reduced.length > 0) message = reduced.shift() as Message;
      else throw error;
    }
  }
}
