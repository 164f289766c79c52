import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';

/** What a failed request means for the one who sent it. Only `passing` is worth another try. */
export type Trouble =
  'passing' | 'acknowledged' | 'expired' | 'channel-gone' | 'message-gone' | 'archived' | 'forbidden' | 'rejected';

const BY_CODE = new Map<number | string, Trouble>([
  [Code.InteractionHasAlreadyBeenAcknowledged, 'acknowledged'],
  [Code.UnknownInteraction, 'expired'],
  [Code.UnknownWebhook, 'expired'],
  [Code.InvalidWebhookToken, 'expired'],
  [Code.UnknownChannel, 'channel-gone'],
  [Code.UnknownMessage, 'message-gone'],
  [Code.InvalidActionOnArchivedThread, 'archived'],
  [Code.ThreadLocked, 'forbidden'],
]);

/** discord.js has by now waited out any 429, and tried a 5xx or a timeout three more times. */
export function troubleOf(error: unknown): Trouble {
  if (!(error instanceof DiscordAPIError)) return 'passing';
  return BY_CODE.get(error.code) ?? (error.status === 403 ? 'forbidden' : 'rejected');
}
