import {
  type APIMessage,
  InteractionType,
  MessageFlags,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
  InteractionResponseType as Type,
} from 'discord.js';
import type { App } from '../../app/app.js';
import type { Owner } from '../../app/model.js';
import type { Refusal } from '../../app/refusal.js';
import { toLanguage } from '../../views/catalogues.js';
import { say } from '../../views/language.js';
import { type Form, type Message, renderInLanguage, type Suggestion } from '../../views/message.js';
import { withNotice } from '../../views/notices.js';
import { renderRefusal } from '../../views/refusals.js';
import type { ReplyMode } from '../command.js';
import { type Interaction, isPrivate } from '../incoming.js';
import { canEmbed, getUploadLimit, isForcedPrivate } from '../permissions.js';
import type { RestClients } from '../rest.js';
import { type PayloadBuilder, sumBytes } from './attachments.js';
import { classifyFailure } from './failures.js';
import { sendPastFilters } from './filters.js';
import { sendFollowUp } from './once.js';
import { type Payload, toModal, toPayload } from './payload.js';

/** Half of Discord's three seconds. The rest is left for the network. */
const DEFER_AFTER_MS = 1500;
/** Autocomplete cannot be deferred, so after this long it gets an empty list. */
const SUGGEST_WITHIN_MS = 2500;
const PROGRESS_EVERY_MS = 2000;

/** The upload counts towards the three seconds. This much takes one second at 4 Mbit/s. */
const DEFER_ABOVE_BYTES = 500_000;

/** A message that an interaction created or edited. `path` identifies it in the interaction's webhook routes. */
export interface Sent {
  readonly id: string;
  readonly path: string;
}

const ORIGINAL = '@original';

interface Dependencies {
  readonly app: Pick<App, 'now'>;
  readonly rest: RestClients;
  readonly payloads: PayloadBuilder;
}

const pingsAnyone = ({ pings = [], rolePings = [] }: Message) => pings.length + rolePings.length > 0;

/** Replies to one interaction: in one request if the reply is ready soon, and after a deferral if not. */
export class Responder {
  readonly #timer: NodeJS.Timeout;
  /** Whether the reply should edit the message that the control is on. */
  readonly inPlace: boolean;
  /** Whether the reply is ephemeral, unless its message says otherwise. */
  readonly meantPrivate: boolean;
  /** Whether Discord forces a public reply to be ephemeral. */
  readonly #hiddenByDiscord: boolean;
  /** The initial response, if it was sent before the reply was ready. */
  #deferral: Promise<unknown> | undefined;
  #nextProgress = 0;

  constructor(
    private readonly deps: Dependencies,
    private readonly interaction: Interaction,
    private readonly owner: Owner,
    replyMode: ReplyMode,
  ) {
    const { message } = interaction;
    const onPrivate = message !== undefined && isPrivate(message);
    const meantPrivate = replyMode.private === 'as-is' ? onPrivate : (replyMode.private ?? false);
    this.#hiddenByDiscord = !meantPrivate && isForcedPrivate(interaction);
    this.meantPrivate = meantPrivate || this.#hiddenByDiscord;
    this.inPlace = replyMode.replaces === true && message !== undefined && onPrivate === this.meantPrivate;
    this.#timer =
      interaction.type === InteractionType.ApplicationCommandAutocomplete
        ? setTimeout(
            () => this.#respondEarly(Type.ApplicationCommandAutocompleteResult, { choices: [] }),
            SUGGEST_WITHIN_MS,
          )
        : setTimeout(() => this.#defer(), DEFER_AFTER_MS);
  }

  async suggest(suggestions: readonly Suggestion[]): Promise<void> {
    clearTimeout(this.#timer);
    const choices = suggestions.slice(0, 25).map((one) => (typeof one === 'string' ? { name: one, value: one } : one));
    await (this.#deferral ?? this.#callback(Type.ApplicationCommandAutocompleteResult, { choices }));
  }

  async open(form: Form): Promise<void> {
    clearTimeout(this.#timer);
    await (this.#deferral ? this.refuse({ refused: 'too-slow' }) : this.#callback(Type.Modal, toModal(form)));
  }

  /** Shows this in place of "thinking…" until the reply is ready. It does nothing before the deferral, or too often. */
  showProgress(view: () => Message): void {
    if (!this.#deferral || this.inPlace || performance.now() < this.#nextProgress) return;
    this.#nextProgress = Number.POSITIVE_INFINITY;
    const { body } = toPayload(renderInLanguage(toLanguage(this.interaction.locale), view));
    const show = () => this.deps.rest.interaction.patch(this.#original, { body, auth: false }).catch(() => {});
    // The reply awaits the deferral, and so cannot be overwritten by this.
    this.#deferral = this.#deferral.then(show).then(() => {
      this.#nextProgress = performance.now() + PROGRESS_EVERY_MS;
    });
    this.#deferral.catch(() => {});
  }

  /** A refusal never replaces another message. */
  async refuse(refusal: Refusal): Promise<void> {
    const message = renderInLanguage(toLanguage(this.interaction.locale), () => renderRefusal(refusal));
    await this.send({ ...message, standsApart: true });
  }

  /** Returns the sent message if it is known, which it is for a live board. */
  send(original: Message): Promise<Sent | undefined> {
    return sendPastFilters(original, async (message) => {
      const payload = await this.#build(message).finally(() => clearTimeout(this.#timer));
      const sent = await this.#answer(message, payload);
      for (const file of payload.later ?? []) await this.#followUp(message, toPayload({ text: '' }, [file]));
      return sent;
    });
  }

  /** Sends a follow-up after the reply. */
  add(original: Message): Promise<Sent | undefined> {
    return sendPastFilters(original, async (message) => this.#followUp(message, await this.#build(message)));
  }

  #build(message: Message): Promise<Payload> {
    const explained =
      this.#hiddenByDiscord && !message.private ? withNotice(message, () => say('seen-by-one')) : message;
    return this.deps.payloads.build(
      this.owner,
      explained,
      getUploadLimit(this.interaction),
      canEmbed(this.interaction),
    );
  }

  #isEphemeral(message: Message): boolean {
    return message.private ?? this.meantPrivate;
  }

  #toNewMessage(message: Message, { body }: Payload): Payload['body'] {
    return this.#isEphemeral(message) ? { ...body, flags: MessageFlags.Ephemeral } : body;
  }

  async #answer(message: Message, payload: Payload): Promise<Sent | undefined> {
    const { body, files } = payload;
    if (!this.#deferral && sumBytes(files) > DEFER_ABOVE_BYTES) this.#defer();
    const asPlanned = this.#isEphemeral(message) === this.meantPrivate && !(message.standsApart && this.inPlace);
    if (!this.#deferral) {
      if (!this.inPlace || !asPlanned) return this.#post(message, payload);
      await this.#callback(Type.UpdateMessage, body, files);
      return this.interaction.message && { id: this.interaction.message.id, path: ORIGINAL };
    }
    await this.#deferral;
    // Filling the placeholder is an edit, which pings nobody.
    const mustBeNew = !this.inPlace && !this.#isEphemeral(message) && pingsAnyone(message);
    try {
      if (asPlanned && !mustBeNew) {
        const { id } = (await this.deps.rest.interaction.patch(this.#original, {
          body,
          files,
          auth: false,
        })) as APIMessage;
        return { id, path: ORIGINAL };
      }
      // The first follow-up would replace the "thinking" placeholder, and inherit its privacy.
      if (!this.inPlace) await this.deps.rest.interaction.delete(this.#original, { auth: false });
    } catch (error) {
      if (classifyFailure(error) !== 'message-gone') throw error;
    }
    return this.#followUp(message, payload);
  }

  get #original(): `/${string}` {
    return Routes.webhookMessage(this.interaction.application_id, this.interaction.token);
  }

  async #post(message: Message, payload: Payload): Promise<Sent | undefined> {
    const wanted = message.live !== undefined;
    const data = this.#toNewMessage(message, payload);
    const result = await this.#callback(Type.ChannelMessageWithSource, data, payload.files, wanted);
    if (!wanted) return undefined;
    // If an earlier attempt succeeded, its message must be fetched. That may have been a refusal instead.
    const posted =
      result?.resource?.message ??
      ((await this.deps.rest.interaction.get(this.#original, { auth: false }).catch(() => undefined)) as
        | APIMessage
        | undefined);
    return posted && isPrivate(posted) === this.#isEphemeral(message) ? { id: posted.id, path: ORIGINAL } : undefined;
  }

  async #followUp(message: Message, payload: Payload): Promise<Sent | undefined> {
    const { rest, app } = this.deps;
    const { application_id: applicationId, token } = this.interaction;
    const webhook = { applicationId, token, channelId: this.owner.channelId };
    const sent = await sendFollowUp(
      rest,
      webhook,
      { ...payload, body: this.#toNewMessage(message, payload) },
      app.now(),
    );
    return sent && { id: sent.id, path: sent.id };
  }

  #defer(): void {
    const flags = this.meantPrivate ? MessageFlags.Ephemeral : undefined;
    if (this.inPlace) this.#respondEarly(Type.DeferredMessageUpdate);
    else this.#respondEarly(Type.DeferredChannelMessageWithSource, { flags });
  }

  #respondEarly(type: Type, data?: object): void {
    this.#deferral = this.#callback(type, data);
    // The failure is reported when the reply awaits this.
    this.#deferral.catch(() => {});
  }

  async #callback(
    type: Type,
    data?: object,
    files?: Payload['files'],
    withResponse = false,
  ): Promise<RESTPostAPIInteractionCallbackWithResponseResult | undefined> {
    try {
      const result = await this.deps.rest.interaction.post(
        Routes.interactionCallback(this.interaction.id, this.interaction.token),
        {
          body: { type, data },
          query: withResponse ? new URLSearchParams({ with_response: 'true' }) : undefined,
          files,
          auth: false,
        },
      );
      return result as RESTPostAPIInteractionCallbackWithResponseResult;
    } catch (error) {
      // An earlier attempt reached Discord, though its response was lost.
      if (classifyFailure(error) !== 'acknowledged') throw error;
      return undefined;
    }
  }
}
