/** An error response of Discord's API. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

const API_ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  notFound: [404, 0, '404: Not Found'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownServer: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  explicitImage: [400, 20009, 'Explicit content cannot be sent to the desired recipient(s)'],
  tooManyCommands: [400, 30032, 'Maximum number of application commands reached'],
  tooLarge: [413, 40005, 'Request entity too large'],
  acknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  noAccess: [403, 50001, 'Missing Access'],
  notOwnMessage: [403, 50005, 'Cannot edit a message authored by another user'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  empty: [400, 50006, 'Cannot send an empty message'],
  noPermission: [403, 50013, 'Missing Permissions'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  archived: [400, 50083, 'Thread is archived'],
  entryPointLeftOut: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation"],
  locked: [403, 160005, 'Thread is locked'],
  blockedByAutoMod: [400, 200000, 'Message was blocked by automatic moderation'],
  titleBlocked: [400, 200001, 'Title was blocked by automatic moderation'],
  harmfulLink: [400, 240000, 'Message blocked by harmful links filter'],
} as const;

export function throwApiError(name: keyof typeof API_ERRORS): never {
  const [status, code, message] = API_ERRORS[name];
  throw new ApiError(status, code, message);
}

/** Throws Discord's "Invalid Form Body" unless the condition holds. */
export function assertValidBody(holds: unknown, rule: string): asserts holds {
  if (!holds) throw new ApiError(400, 50035, `Invalid Form Body: ${rule}`);
}
