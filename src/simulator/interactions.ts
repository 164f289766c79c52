import {
  type APIInteractionResponse,
  type APIModalInteractionResponseCallbackData,
  InteractionType,
  MessageFlags,
  InteractionResponseType as Type,
} from 'discord-api-types/v10';
import type { Upload } from './cdn.js';
import { assertValidBody, throwApiError } from './errors.js';
import type { Gateway } from './gateway.js';
import { checkChoices, checkModal, type MessageBody } from './limits.js';
import type { Draft, Messages } from './messages.js';
import { toContextPayload, toMessagePayload } from './payloads.js';
import { type Channel, hasCommands, type Message, type User, type World } from './world.js';

const FIRST_RESPONSE_MS = 3000;
const TOKEN_LIFETIME_MS = 15 * 60_000;
/** How long the simulated user waits on "thinking…" before giving up. */
const DEFERRAL_PATIENCE_MS = 30_000;
const MAX_TRACKED = 20_000;

export interface Request {
  readonly user: User;
  readonly channel: Channel;
  readonly type: InteractionType;
  readonly data: object;
  /** The message that the component is on, or that the modal came from. */
  readonly message?: Message;
  readonly command?: string;
}

/** What the user who acted sees. If it has no message, modal or choices, the interaction failed. */
export interface Answer {
  readonly interactionId: string;
  /** A copy of the message at the moment of the answer. */
  readonly message?: Message;
  readonly modal?: APIModalInteractionResponseCallbackData & { readonly from?: Message };
  readonly choices?: readonly string[];
}

interface OpenInteraction extends Request {
  readonly id: string;
  readonly at: number;
  state: 'waiting' | 'acknowledged' | 'missed';
  expired?: true;
  original?: Message;
  readonly followUps: Message[];
  timer?: NodeJS.Timeout;
  answer(result: Omit<Answer, 'interactionId'>): void;
}

/** Tracks each interaction from its creation until its token expires. */
export class Interactions {
  readonly #open = new Map<string, OpenInteraction>();

  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
    private readonly messages: Messages,
  ) {}

  create(request: Request): Promise<Answer> {
    const id = this.world.makeId();
    return new Promise((resolve) => {
      const answer: OpenInteraction['answer'] = ({ message, ...rest }) => {
        clearTimeout(open.timer);
        resolve({ interactionId: id, message: message && { ...message }, ...rest });
      };
      const open: OpenInteraction = { ...request, id, at: this.world.now(), state: 'waiting', followUps: [], answer };
      open.timer = setTimeout(() => this.#markMissed(open), FIRST_RESPONSE_MS);
      this.#open.set(id, open);
      if (this.#open.size > MAX_TRACKED) this.#open.delete(this.#open.keys().next().value as string);
      this.deliver(id);
    });
  }

  /** Sends an interaction to the bot. Call it again to simulate a duplicate delivery. */
  deliver(id: string): void {
    const { user, channel, type, data, message } = this.#open.get(id) as OpenInteraction;
    const payload = {
      id,
      token: `token-${id}`,
      type,
      data,
      message: message && toMessagePayload(message),
      ...toContextPayload(user, channel),
    };
    this.gateway.dispatch(channel.server, 'INTERACTION_CREATE', payload);
  }

  /** Expires every token now. */
  expireAll(): void {
    for (const open of this.#open.values()) {
      open.expired = true;
      this.#markMissed(open);
    }
  }

  /** Returns the message that the response made or changed, if any. */
  respond(token: string, response: APIInteractionResponse, files: readonly Upload[]): Message | undefined {
    const open = this.#find(token);
    if (!open || open.state === 'missed') throwApiError('unknownInteraction');
    if (open.state === 'acknowledged') throwApiError('acknowledged');
    assertValidBody(
      (response.type === Type.ApplicationCommandAutocompleteResult) ===
        (open.type === InteractionType.ApplicationCommandAutocomplete),
      'wrong response type',
    );
    if (open.channel.locked && open.channel.archived) throwApiError('locked');
    const draft = { body: (('data' in response && response.data) || {}) as MessageBody, files };
    switch (response.type) {
      case Type.ChannelMessageWithSource:
        open.original = this.#post(open, draft);
        break;
      case Type.UpdateMessage:
        assertValidBody(open.message, 'there is no message to update');
        open.original = this.messages.edit(this.#findCurrentMessage(open), draft);
        open.answer({ message: open.original });
        break;
      case Type.DeferredChannelMessageWithSource:
        assertValidBody(
          ((draft.body.flags ?? 0) & ~MessageFlags.Ephemeral) === 0,
          'a deferral takes no flag but ephemeral',
        );
        this.#defer(
          open,
          this.world.post(this.#getChannel(open), { ...this.#makeAttribution(open, draft), thinking: true }),
        );
        break;
      case Type.DeferredMessageUpdate:
        assertValidBody(open.message, 'there is no message to update');
        this.#defer(open, this.#findCurrentMessage(open));
        break;
      case Type.ApplicationCommandAutocompleteResult:
        checkChoices(response.data.choices);
        open.answer({ choices: (response.data.choices ?? []).map(({ value }) => String(value)) });
        break;
      default:
        assertValidBody(
          response.type === Type.Modal && open.type !== InteractionType.ModalSubmit,
          'wrong response type',
        );
        checkModal(response.data);
        open.answer({ modal: { ...response.data, from: open.message } });
    }
    open.state = 'acknowledged';
    return open.original;
  }

  /** `which` is `@original` or the id of a follow-up. */
  edit(token: string, which: string, draft: Draft): Message {
    const open = this.#getLiveWebhook(token);
    const message = this.messages.edit(this.#getSentMessage(open, which), draft);
    open.answer({ message });
    return message;
  }

  read(token: string, which: string): Message {
    return this.#getSentMessage(this.#getLiveWebhook(token), which);
  }

  delete(token: string, which: string): void {
    this.world.deleteMessage(this.read(token, which));
  }

  /** The first follow-up after a deferral fills the placeholder, whatever its own flags say. */
  followUp(token: string, draft: Draft): Message {
    const open = this.#getLiveWebhook(token);
    if (open.original?.thinking && this.world.exists(open.original)) return this.edit(token, '@original', draft);
    if (!hasCommands(open.channel.server) && open.followUps.length >= 5) throwApiError('tooManyFollowUps');
    const message = this.#post(open, draft);
    open.followUps.push(message);
    return message;
  }

  #getSentMessage({ original, followUps }: OpenInteraction, which: string): Message {
    const message = which === '@original' ? original : followUps.find(({ id }) => id === which);
    return message && this.world.exists(message) ? message : throwApiError('unknownMessage');
  }

  #find(token: string): OpenInteraction | undefined {
    return this.#open.get(token.replace(/^token-/, ''));
  }

  #getLiveWebhook(token: string): OpenInteraction {
    const open = this.#find(token);
    if (open?.state !== 'acknowledged') throwApiError('unknownWebhook');
    return open.expired || this.world.now() - open.at > TOKEN_LIFETIME_MS ? throwApiError('expiredToken') : open;
  }

  #markMissed(open: OpenInteraction): void {
    if (open.state === 'waiting') open.state = 'missed';
    open.answer({});
  }

  #defer(open: OpenInteraction, original: Message | undefined): void {
    open.original = original;
    clearTimeout(open.timer);
    open.timer = setTimeout(() => open.answer({}), DEFERRAL_PATIENCE_MS);
  }

  #getChannel({ channel }: OpenInteraction): Channel {
    return this.world.channels.get(channel.id) ?? throwApiError('unknownChannel');
  }

  /** Looks up the message's current state. The request holds only the copy that the user saw. */
  #findCurrentMessage(open: OpenInteraction): Message | undefined {
    return this.#getChannel(open).messages.findLast(({ id }) => id === open.message?.id);
  }

  #makeAttribution({ user, command, channel: { server } }: OpenInteraction, { body }: Draft): Partial<Message> {
    const forced = server?.deniesExternalApps && !hasCommands(server);
    return {
      onlyFor: forced || (body.flags ?? 0) & MessageFlags.Ephemeral ? user.id : null,
      cause: command ? { userId: user.id, command } : undefined,
    };
  }

  #post(open: OpenInteraction, draft: Draft): Message {
    const message = this.messages.create(this.#getChannel(open), draft, this.#makeAttribution(open, draft));
    open.answer({ message });
    return message;
  }
}
