import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';

/** Why a request to Discord failed. Only `transient` is worth a retry. */
export type FailureKind =
  'transient' | 'acknowledged' | 'expired' | 'channel-gone' | 'message-gone' | 'archived' | 'forbidden' | 'rejected';

const BY_CODE = new Map<number | string, FailureKind>([
  [Code.InteractionHasAlreadyBeenAcknowledged, 'acknowledged'],
  [Code.UnknownInteraction, 'expired'],
  [Code.UnknownWebhook, 'expired'],
  [Code.InvalidWebhookToken, 'expired'],
  [Code.UnknownChannel, 'channel-gone'],
  [Code.UnknownMessage, 'message-gone'],
  [Code.InvalidActionOnArchivedThread, 'archived'],
  [Code.ThreadLocked, 'forbidden'],
]);

/** By now discord.js has waited out any 429, and retried a 5xx or a timeout three times. */
export function classifyFailure(error: unknown): FailureKind {
  if (!(error instanceof DiscordAPIError)) return 'transient';
  return BY_CODE.get(error.code) ?? (error.status === 403 ? 'forbidden' : 'rejected');
}
