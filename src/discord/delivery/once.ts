import { type APIMessage, type APITextChannel, HTTPError, MessageFlags, Routes } from 'discord.js';
import { CLOCK_TOLERANCE } from '../clock.js';
import { getCreationTime, type RestClients } from '../rest.js';
import { classifyFailure } from './failures.js';
import type { Payload } from './payload.js';

// Creates things exactly once where no nonce helps. A request that ends in a 5xx or a timeout may still have taken
// effect, so it is repeated only after a look at whether it did.

const MAX_ATTEMPTS = 4;

/** What a look for the result of a request found. */
export type Found<T> = T | 'absent' | 'unknown';

/** Failures that come before Discord has seen the request. */
const neverArrived = (error: unknown) =>
  error instanceof HTTPError
    ? error.status === 503
    : /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|UND_ERR_CONNECT_TIMEOUT)$/.test(
        (error as NodeJS.ErrnoException).code ?? '',
      );

/** `create` must not retry by itself. Returns undefined if nobody can tell whether it worked. */
export async function createOnce<T extends object>(
  create: () => Promise<T>,
  find: () => Promise<Found<T>>,
): Promise<T | undefined> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await create();
    } catch (error) {
      if (classifyFailure(error) !== 'transient') throw error;
      const found = neverArrived(error) ? 'absent' : await find().catch(() => 'unknown' as const);
      if (found !== 'absent') return found === 'unknown' ? undefined : found;
      if (attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

export async function fetchLastMessageId({ bot }: RestClients, channelId: string): Promise<string | undefined> {
  return ((await bot.get(Routes.channel(channelId))) as APITextChannel).last_message_id ?? undefined;
}

/**
 * Looks for a message that may have been sent `since` then. The bot does not read chat, so it can only find one that is
 * still the channel's last. `readOwn` must fail for a message that is someone else's.
 */
async function findMessage(
  rest: RestClients,
  { channelId, since, body }: { channelId: string; since: number; body: Payload['body'] },
  readOwn: (messageId: string) => Promise<unknown>,
): Promise<Found<APIMessage>> {
  const lastId = await fetchLastMessageId(rest, channelId);
  if (!lastId || getCreationTime(lastId) < since - CLOCK_TOLERANCE) return 'absent';
  const last = (await readOwn(lastId).catch(rethrowTransient)) as APIMessage | undefined;
  if (last && isSameMessage(last, body)) return last;
  return last || getCreationTime(lastId) <= since ? 'absent' : 'unknown';
}

function rethrowTransient(error: unknown): undefined {
  if (classifyFailure(error) === 'transient') throw error;
}

/** A message that is worded again later can differ in its details, but not in its heading and first control. */
function isSameMessage(sent: APIMessage, body: Payload['body']): boolean {
  const identify = ({ content = '', components, attachments }: Payload['body'] | APIMessage) => {
    const [control] = JSON.stringify(components ?? []).match(/"custom_id":"[^"]+"/) ?? [];
    return control ? content.trim().split('\n')[0] + control : content.trim() || attachments?.[0]?.filename;
  };
  return identify(sent) === identify(body);
}

/** Finds a channel message that an earlier attempt posted, once Discord has forgotten its nonce. */
export async function findPosted(rest: RestClients, channelId: string, since: number, body: Payload['body']) {
  // An empty edit returns the bot's own message, and unlike reading it needs no access to the channel's history.
  const readOwn = (id: string) => rest.bot.patch(Routes.channelMessage(channelId, id), { body: {} });
  const found = await findMessage(rest, { channelId, since, body }, readOwn).catch(rethrowTransient);
  return typeof found === 'object' ? found : undefined;
}

/** An interaction, as the way to send follow-ups. */
export interface Webhook {
  readonly applicationId: string;
  readonly token: string;
  readonly channelId: string;
}

/** Finds a follow-up that may have been sent `since` then. A private one leaves no trace in its channel. */
export async function findFollowUp(
  rest: RestClients,
  webhook: Webhook,
  since: number,
  body: Payload['body'],
): Promise<Found<APIMessage>> {
  const { applicationId, token, channelId } = webhook;
  if ((body.flags ?? 0) & MessageFlags.Ephemeral) return 'unknown';
  const readOwn = (id: string) =>
    rest.interaction.get(Routes.webhookMessage(applicationId, token, id), { auth: false });
  return findMessage(rest, { channelId, since, body }, readOwn).catch(() => 'unknown' as const);
}

/** Returns undefined if the follow-up may or may not have arrived. */
export function sendFollowUp(rest: RestClients, webhook: Webhook, { body, files }: Payload, now: number) {
  const route = Routes.webhook(webhook.applicationId, webhook.token);
  return createOnce(
    async () => (await rest.once.post(route, { body, files, auth: false })) as APIMessage,
    () => findFollowUp(rest, webhook, now, body),
  );
}
