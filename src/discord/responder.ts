import {
  type APIMessage,
  InteractionType,
  MessageFlags,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
  InteractionResponseType as Type,
} from 'discord.js';
import type { Owner } from '../app/model.js';
import type { Refusal } from '../app/refusal.js';
import { withNotice } from '../views/attachments.js';
import { languageOf } from '../views/catalogues.js';
import { say } from '../views/language.js';
import type { Form, Message, Suggestion } from '../views/message.js';
import { messageIn } from '../views/message.js';
import { refusalMessage } from '../views/refusals.js';

import type { ReplyMode } from './command.js';
import { type Interaction, isPrivate } from './incoming.js';
import { modalOf, type Payload, payloadOf } from './outgoing.js';
import { bytesIn, type PayloadBuilder } from './payload-builder.js';
import { canEmbed, isForcedPrivate, uploadRoom } from './place.js';
import { troubleOf } from './trouble.js';

/** Half of Discord's three seconds. The rest is for the way there and back. */
const DEFER_AFTER_MS = 1500;
/** Suggestions cannot be deferred, so by then there are none. */
const SUGGEST_WITHIN_MS = 2500;
/** The upload counts towards the three seconds. This much takes one second at 4 Mbit/s. */
const DEFER_ABOVE_BYTES = 500_000;

/** A message that an interaction made or changed, and what its token calls it. */
export interface Sent {
  readonly id: string;
  readonly path: string;
}

const ORIGINAL = '@original';

/** Answers one interaction: with one request if the answer comes soon, and after a deferral if not. */
export class Responder {
  readonly #timer: NodeJS.Timeout;
  /** Whether the answer is meant for the message that the control is on. */
  readonly inPlace: boolean;
  /** Whether only the member sees an answer that does not say. */
  readonly meantPrivate: boolean;
  /** Whether Discord hides an answer that was meant for everyone. */
  readonly #hiddenByDiscord: boolean;
  /** The first response, if that went before the answer was ready. */
  #deferral: Promise<unknown> | undefined;

  constructor(
    private readonly rest: REST,
    private readonly payloads: PayloadBuilder,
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
    await (this.#deferral ? this.refuse({ refused: 'too-slow' }) : this.#callback(Type.Modal, modalOf(form)));
  }

  /** A refusal never takes another message's place. */
  async refuse(refusal: Refusal): Promise<void> {
    const message = messageIn(languageOf(this.interaction.locale), () => refusalMessage(refusal));
    await this.send({ ...message, standsApart: true });
  }

  /** Says where a live board went. */
  async send(message: Message): Promise<Sent | undefined> {
    const payload = await this.#build(message).finally(() => clearTimeout(this.#timer));
    const sent = await this.#answer(message, payload);
    for (const file of payload.later ?? []) await this.#followUp(message, payloadOf({ text: '' }, [file]));
    return sent;
  }

  /** A further message, after the answer. */
  async add(message: Message): Promise<Sent> {
    return this.#followUp(message, await this.#build(message));
  }

  #build(message: Message): Promise<Payload> {
    const explained =
      this.#hiddenByDiscord && !message.private ? withNotice(message, () => say('seen-by-one')) : message;
    return this.payloads.build(this.owner, explained, uploadRoom(this.interaction), canEmbed(this.interaction));
  }

  /** A command that is declared private never answers in public. */
  #hides(message: Message): boolean {
    return message.private ?? this.meantPrivate;
  }

  #asNew(message: Message, { body }: Payload): object {
    return this.#hides(message) ? { ...body, flags: MessageFlags.Ephemeral } : body;
  }

  async #answer(message: Message, payload: Payload): Promise<Sent | undefined> {
    const { body, files } = payload;
    if (!this.#deferral && bytesIn(files) > DEFER_ABOVE_BYTES) this.#defer();
    const asPlanned = this.#hides(message) === this.meantPrivate && !(message.standsApart && this.inPlace);
    if (!this.#deferral) {
      if (!this.inPlace || !asPlanned) return this.#post(message, payload);
      await this.#callback(Type.UpdateMessage, body, files);
      return this.interaction.message && { id: this.interaction.message.id, path: ORIGINAL };
    }
    await this.#deferral;
    try {
      if (asPlanned) {
        const { id } = (await this.rest.patch(this.#original, { body, files, auth: false })) as APIMessage;
        return { id, path: ORIGINAL };
      }
      // The first follow-up would fill the placeholder, and so take on its privacy.
      if (!this.inPlace) await this.rest.delete(this.#original, { auth: false });
    } catch (error) {
      if (troubleOf(error) !== 'message-gone') throw error;
    }
    return this.#followUp(message, payload);
  }

  get #original(): `/${string}` {
    return Routes.webhookMessage(this.interaction.application_id, this.interaction.token);
  }

  async #post(message: Message, payload: Payload): Promise<Sent | undefined> {
    const wanted = message.live !== undefined;
    const data = this.#asNew(message, payload);
    const result = await this.#callback(Type.ChannelMessageWithSource, data, payload.files, wanted);
    if (!wanted) return undefined;
    // Where an earlier try got through, its message has to be asked for. That may have been a refusal.
    const posted =
      result?.resource?.message ??
      ((await this.rest.get(this.#original, { auth: false }).catch(() => undefined)) as APIMessage | undefined);
    return posted && isPrivate(posted) === this.#hides(message) ? { id: posted.id, path: ORIGINAL } : undefined;
  }

  async #followUp(message: Message, payload: Payload): Promise<Sent> {
    const { application_id: applicationId, token } = this.interaction;
    const request = { body: this.#asNew(message, payload), files: payload.files, auth: false };
    const { id } = (await this.rest.post(Routes.webhook(applicationId, token), request)) as APIMessage;
    return { id, path: id };
  }

  #defer(): void {
    const flags = this.meantPrivate ? MessageFlags.Ephemeral : undefined;
    if (this.inPlace) this.#respondEarly(Type.DeferredMessageUpdate);
    else this.#respondEarly(Type.DeferredChannelMessageWithSource, { flags });
  }

  #respondEarly(type: Type, data?: object): void {
    this.#deferral = this.#callback(type, data);
    // Whatever sends the answer reports a failure.
    this.#deferral.catch(() => {});
  }

  async #callback(
    type: Type,
    data?: object,
    files?: Payload['files'],
    withResponse = false,
  ): Promise<RESTPostAPIInteractionCallbackWithResponseResult | undefined> {
    try {
      const result = await this.rest.post(Routes.interactionCallback(this.interaction.id, this.interaction.token), {
        body: { type, data },
        query: withResponse ? new URLSearchParams({ with_response: 'true' }) : undefined,
        files,
        auth: false,
      });
      return result as RESTPostAPIInteractionCallbackWithResponseResult;
    } catch (error) {
      // An earlier try got through, though its answer did not.
      if (troubleOf(error) !== 'acknowledged') throw error;
      return undefined;
    }
  }
}
