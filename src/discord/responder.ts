import { InteractionType, MessageFlags, type REST, Routes, InteractionResponseType as Type } from 'discord.js';
import type { Owner } from '../app/model.js';
import { withNotice } from '../views/attachments.js';
import type { Form, Message, Suggestion } from '../views/message.js';
import { refusalMessage } from '../views/refusals.js';
import { SEEN_BY_ONE } from '../views/server/permissions.js';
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

/** Answers one interaction: with one request if the answer comes soon, and after a deferral if not. */
export class Responder {
  readonly #timer: NodeJS.Timeout;
  /** Whether the answer is meant for the message that the control is on. */
  readonly #inPlace: boolean;
  readonly #private: boolean;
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
    this.#private = meantPrivate || this.#hiddenByDiscord;
    this.#inPlace = replyMode.replaces === true && message !== undefined && onPrivate === this.#private;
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
    await (this.#deferral
      ? this.refuse(refusalMessage({ refused: 'too-slow' }))
      : this.#callback(Type.Modal, modalOf(form)));
  }

  /** A refusal never takes another message's place. */
  refuse(message: Message): Promise<void> {
    return this.send({ ...message, standsApart: true });
  }

  async send(message: Message): Promise<void> {
    const explained = this.#hiddenByDiscord && !message.private ? withNotice(message, SEEN_BY_ONE) : message;
    const payload = await this.payloads
      .build(this.owner, explained, uploadRoom(this.interaction), canEmbed(this.interaction))
      .finally(() => clearTimeout(this.#timer));
    await this.#answer(message, payload);
    const flags = (message.private ?? this.#private) ? MessageFlags.Ephemeral : undefined;
    for (const file of payload.later ?? []) {
      const { body, files } = payloadOf({ text: '' }, [file]);
      await this.#followUp({ ...body, flags }, files);
    }
  }

  async #answer(message: Message, { body, files }: Payload): Promise<void> {
    if (!this.#deferral && bytesIn(files) > DEFER_ABOVE_BYTES) this.#defer();
    // A command that is declared private never answers in public.
    const hidden = message.private ?? this.#private;
    const asPlanned = hidden === this.#private && !(message.standsApart && this.#inPlace);
    const fresh = hidden ? { ...body, flags: MessageFlags.Ephemeral } : body;
    const original = Routes.webhookMessage(this.interaction.application_id, this.interaction.token);
    if (!this.#deferral) {
      const replace = this.#inPlace && asPlanned;
      return this.#callback(
        replace ? Type.UpdateMessage : Type.ChannelMessageWithSource,
        replace ? body : fresh,
        files,
      );
    }
    await this.#deferral;
    try {
      if (asPlanned) return void (await this.rest.patch(original, { body, files, auth: false }));
      // The first follow-up would fill the placeholder, and so take on its privacy.
      if (!this.#inPlace) await this.rest.delete(original, { auth: false });
    } catch (error) {
      if (troubleOf(error) !== 'message-gone') throw error;
    }
    await this.#followUp(fresh, files);
  }

  #followUp(body: object, files: Payload['files']): Promise<unknown> {
    const { application_id: applicationId, token } = this.interaction;
    return this.rest.post(Routes.webhook(applicationId, token), { body, files, auth: false });
  }

  #defer(): void {
    const flags = this.#private ? MessageFlags.Ephemeral : undefined;
    if (this.#inPlace) this.#respondEarly(Type.DeferredMessageUpdate);
    else this.#respondEarly(Type.DeferredChannelMessageWithSource, { flags });
  }

  #respondEarly(type: Type, data?: object): void {
    this.#deferral = this.#callback(type, data);
    // Whatever sends the answer reports a failure.
    this.#deferral.catch(() => {});
  }

  async #callback(type: Type, data?: object, files?: Payload['files']): Promise<void> {
    try {
      await this.rest.post(Routes.interactionCallback(this.interaction.id, this.interaction.token), {
        body: { type, data },
        files,
        auth: false,
      });
    } catch (error) {
      // An earlier try got through, though its answer did not.
      if (troubleOf(error) !== 'acknowledged') throw error;
    }
  }
}
