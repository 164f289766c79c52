import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';

/** Why a request to Discord failed. Only `transient` and `postponed` are worth a retry as they are. */
export type FailureKind =
  | 'transient'
  | 'postponed'
  | 'acknowledged'
  | 'expired'
  | 'channel-gone'
  | 'message-gone'
  | 'archived'
  | 'forbidden'
  /** Discord does not accept the message's text or files. */
  | 'content'
  | 'rejected';

/** Leaves an announcement to the queue: a rate limit is too long to wait for, or another process took it over. */
export class Postponed extends Error {
  constructor(readonly until: number) {
    super('The announcement is not to be sent now');
  }
}

const BY_STATUS = new Map<number, FailureKind>([
  [400, 'content'],
  // The bot is about to stop, and can send this once it has a new token.
  [401, 'transient'],
  [403, 'forbidden'],
  [413, 'content'],
]);

const BY_CODE = new Map<number | string, FailureKind>([
  [Code.InteractionHasAlreadyBeenAcknowledged, 'acknowledged'],
  [Code.UnknownInteraction, 'expired'],
  [Code.UnknownWebhook, 'expired'],
  [Code.InvalidWebhookToken, 'expired'],
  [Code.UnknownChannel, 'channel-gone'],
  [Code.UnknownMessage, 'message-gone'],
  [Code.InvalidActionOnArchivedThread, 'archived'],
  [Code.ThreadLocked, 'forbidden'],
  [Code.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages, 'rejected'],
]);

export function classifyFailure(error: unknown): FailureKind {
  if (error instanceof Postponed) return 'postponed';
  if (!(error instanceof DiscordAPIError)) return 'transient';
  return BY_CODE.get(error.code) ?? BY_STATUS.get(error.status) ?? 'rejected';
}

/** A `catch` handler that turns these kinds of failure into undefined. */
export const ignoreFailures =
  (...kinds: FailureKind[]) =>
  (error: unknown): undefined => {
    if (!kinds.includes(classifyFailure(error))) throw error;
  };
