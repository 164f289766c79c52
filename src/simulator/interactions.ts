import {
  type APIInteractionResponse,
  type APIModalInteractionResponseCallbackData,
  InteractionType,
  MessageFlags,
  InteractionResponseType as Type,
} from 'discord-api-types/v10';
import type { Upload } from './cdn.js';
import { demand, refuse } from './errors.js';
import type { Gateway } from './gateway.js';
import { checkChoices, checkModal, type MessageBody } from './limits.js';
import type { Draft, Messages } from './messages.js';
import { messagePayload, placePayload } from './payloads.js';
import { type Channel, hasCommands, type Message, type User, type World } from './world.js';

const FIRST_RESPONSE_MS = 3000;
const TOKEN_LIFE = 15 * 60_000;
/** How long someone waits on "thinking…" before they give up. */
const DEFERRAL_PATIENCE_MS = 30_000;
const KEPT = 20_000;

export interface Request {
  readonly user: User;
  readonly channel: Channel;
  readonly type: InteractionType;
  readonly data: object;
  /** The message that the component is on, or that the modal came from. */
  readonly message?: Message;
  readonly command?: string;
}

/** What the person who acted gets. With none of the three, the interaction failed. */
export interface Answer {
  readonly interactionId: string;
  /** As it was when it answered. */
  readonly message?: Message;
  readonly modal?: APIModalInteractionResponseCallbackData & { readonly from?: Message };
  readonly choices?: readonly string[];
}

interface Open extends Request {
  readonly id: string;
  readonly at: number;
  state: 'waiting' | 'acknowledged' | 'missed';
  expired?: true;
  original?: Message;
  readonly followUps: Message[];
  timer?: NodeJS.Timeout;
  answer(result: Omit<Answer, 'interactionId'>): void;
}

/** Each interaction from its creation to the death of its token. */
export class Interactions {
  readonly #open = new Map<string, Open>();

  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
    private readonly messages: Messages,
  ) {}

  create(request: Request): Promise<Answer> {
    const id = this.world.newId();
    return new Promise((resolve) => {
      const answer: Open['answer'] = ({ message, ...rest }) => {
        clearTimeout(open.timer);
        resolve({ interactionId: id, message: message && { ...message }, ...rest });
      };
      const open: Open = { ...request, id, at: this.world.now(), state: 'waiting', followUps: [], answer };
      open.timer = setTimeout(() => this.#miss(open), FIRST_RESPONSE_MS);
      this.#open.set(id, open);
      if (this.#open.size > KEPT) this.#open.delete(this.#open.keys().next().value as string);
      this.deliver(id);
    });
  }

  /** Sends an interaction to the bot: again, if it was sent before. */
  deliver(id: string): void {
    const { user, channel, type, data, message } = this.#open.get(id) as Open;
    const payload = {
      id,
      token: `token-${id}`,
      type,
      data,
      message: message && messagePayload(message),
      ...placePayload(user, channel),
    };
    this.gateway.dispatch(channel.server, 'INTERACTION_CREATE', payload);
  }

  /** Lets every token die, as if its time had passed. */
  expireAll(): void {
    for (const open of this.#open.values()) {
      open.expired = true;
      this.#miss(open);
    }
  }

  /** Returns the message that the response made or changed, if any. */
  respond(token: string, response: APIInteractionResponse, files: readonly Upload[]): Message | undefined {
    const open = this.#find(token);
    if (!open || open.state === 'missed') refuse('unknownInteraction');
    if (open.state === 'acknowledged') refuse('acknowledged');
    demand(
      (response.type === Type.ApplicationCommandAutocompleteResult) ===
        (open.type === InteractionType.ApplicationCommandAutocomplete),
      'wrong response type',
    );
    if (open.channel.locked && open.channel.archived) refuse('locked');
    const draft = { body: (('data' in response && response.data) || {}) as MessageBody, files };
    switch (response.type) {
      case Type.ChannelMessageWithSource:
        open.original = this.#post(open, draft);
        break;
      case Type.UpdateMessage:
        demand(open.message, 'there is no message to update');
        open.original = this.messages.edit(this.#live(open), draft);
        open.answer({ message: open.original });
        break;
      case Type.DeferredChannelMessageWithSource:
        demand(((draft.body.flags ?? 0) & ~MessageFlags.Ephemeral) === 0, 'a deferral takes no flag but ephemeral');
        this.#defer(open, this.world.post(this.#channel(open), { ...this.#attribution(open, draft), thinking: true }));
        break;
      case Type.DeferredMessageUpdate:
        demand(open.message, 'there is no message to update');
        this.#defer(open, this.#live(open));
        break;
      case Type.ApplicationCommandAutocompleteResult:
        checkChoices(response.data.choices);
        open.answer({ choices: (response.data.choices ?? []).map(({ value }) => String(value)) });
        break;
      default:
        demand(response.type === Type.Modal && open.type !== InteractionType.ModalSubmit, 'wrong response type');
        checkModal(response.data);
        open.answer({ modal: { ...response.data, from: open.message } });
    }
    open.state = 'acknowledged';
    return open.original;
  }

  /** `which` is `@original` or the id of a follow-up. */
  edit(token: string, which: string, draft: Draft): Message {
    const open = this.#webhook(token);
    const message = this.messages.edit(this.#sent(open, which), draft);
    open.answer({ message });
    return message;
  }

  read(token: string, which: string): Message {
    return this.#sent(this.#webhook(token), which);
  }

  delete(token: string, which: string): void {
    this.world.deleteMessage(this.read(token, which));
  }

  /** The first one after a deferral fills the placeholder, whatever its own flags say. */
  followUp(token: string, draft: Draft): Message {
    const open = this.#webhook(token);
    if (open.original?.thinking && this.world.exists(open.original)) return this.edit(token, '@original', draft);
    if (!hasCommands(open.channel.server) && open.followUps.length >= 5) refuse('tooManyFollowUps');
    const message = this.#post(open, draft);
    open.followUps.push(message);
    return message;
  }

  #sent({ original, followUps }: Open, which: string): Message {
    const message = which === '@original' ? original : followUps.find(({ id }) => id === which);
    return message && this.world.exists(message) ? message : refuse('unknownMessage');
  }

  #find(token: string): Open | undefined {
    return this.#open.get(token.replace(/^token-/, ''));
  }

  #webhook(token: string): Open {
    const open = this.#find(token);
    if (open?.state !== 'acknowledged') refuse('unknownWebhook');
    return open.expired || this.world.now() - open.at > TOKEN_LIFE ? refuse('expiredToken') : open;
  }

  #miss(open: Open): void {
    if (open.state === 'waiting') open.state = 'missed';
    open.answer({});
  }

  #defer(open: Open, original: Message | undefined): void {
    open.original = original;
    clearTimeout(open.timer);
    open.timer = setTimeout(() => open.answer({}), DEFERRAL_PATIENCE_MS);
  }

  #channel({ channel }: Open): Channel {
    return this.world.channels.get(channel.id) ?? refuse('unknownChannel');
  }

  /** The request holds the message as the person saw it. */
  #live(open: Open): Message | undefined {
    return this.#channel(open).messages.findLast(({ id }) => id === open.message?.id);
  }

  #attribution({ user, command, channel: { server } }: Open, { body }: Draft): Partial<Message> {
    const forced = server?.deniesExternalApps && !hasCommands(server);
    return {
      onlyFor: forced || (body.flags ?? 0) & MessageFlags.Ephemeral ? user.id : null,
      cause: command ? { userId: user.id, command } : undefined,
    };
  }

  #post(open: Open, draft: Draft): Message {
    const message = this.messages.create(this.#channel(open), draft, this.#attribution(open, draft));
    open.answer({ message });
    return message;
  }
}
