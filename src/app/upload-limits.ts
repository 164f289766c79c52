// Discord's limits on what a bot uploads.

/** What every server allows for each file. An interaction may state more. */
export const MAX_FILE_BYTES = 20 * 2 ** 20;

/** A whole request may have 25 MiB, whatever an interaction states. This leaves room for the message itself. */
export const MAX_MESSAGE_BYTES = 25 * 2 ** 20 - 2 ** 16;
