import { randomBytes } from 'node:crypto';
import { EventEmitter, on } from 'node:events';
import {
  type APIMessage,
  GatewayDispatchEvents,
  InteractionResponseType,
  InteractionType,
  Routes,
} from 'discord-api-types/v10';
import type { Button, Form, Message, Upload } from '../../views/message.js';
import type { Connection } from '../connection.js';
import { classifyFailure, ignoreFailures } from '../delivery/failures.js';
import { type Payload, toModal, toPayload } from '../delivery/payload.js';
import type { Interaction } from '../incoming.js';
import { getControlId, LIVE_CHECK_PREFIX } from '../incoming.js';
import type { RestClients } from '../rest.js';
import { HEADING } from './samples.js';

/** One run of `snl doctor --live` in a channel: what it sends there, who answers, and what it must remove. */
export class Session {
  /** The id of the newest message that it sent to the channel. */
  lastSentId = '0';
  /** The answer to each question, by the question's name. */
  readonly received = new Map<string, Interaction>();
  readonly #prefix = `${LIVE_CHECK_PREFIX}${randomBytes(4).toString('hex')}:`;
  readonly #interactions = new EventEmitter<{ interaction: [Interaction] }>();
  readonly #requests: Promise<unknown>[] = [];
  /** The channel of each message that is still there. */
  readonly #messages = new Map<string, string>();
  readonly #threadIds: string[] = [];
  /** The controls of the question that is being asked. */
  #awaited: readonly string[] = [];

  constructor(
    readonly rest: RestClients,
    readonly channelId: string,
    readonly signal: AbortSignal,
  ) {}

  readonly makeId = (name: string): string => this.#prefix + name;

  listen(connection: Connection): void {
    connection.on('dispatch', ({ t, d }) => {
      if (t !== GatewayDispatchEvents.InteractionCreate) return;
      const interaction = d as Interaction;
      const id = getControlId(interaction);
      if (!id?.startsWith(this.#prefix)) return;
      if (this.#awaited.includes(id)) this.#interactions.emit('interaction', interaction);
      else this.respond(interaction, InteractionResponseType.DeferredMessageUpdate).catch(() => {});
    });
  }

  send(message: Message, files?: readonly Upload[]): Promise<APIMessage> {
    return this.post(toPayload(message, files));
  }

  post({ body, files }: Payload, channelId = this.channelId): Promise<APIMessage> {
    // Only an upload is cancelled. Any other request may have taken effect by then, and its message must be removed.
    const signal = files.length > 0 ? this.signal : undefined;
    return this.create(() => this.rest.once.post(Routes.channelMessages(channelId), { body, files, signal }));
  }

  /** Makes a request that creates a public message, and notes that for removal. */
  create(request: () => Promise<unknown>): Promise<APIMessage> {
    return this.#track(request, (message: APIMessage) => {
      this.#messages.set(message.id, message.channel_id);
      if (message.channel_id === this.channelId) this.lastSentId = message.id;
    });
  }

  /** Discord announces a thread in its channel, with a message that has the thread's id. */
  openThread(body: object): Promise<{ id: string }> {
    return this.#track(
      () => this.rest.once.post(Routes.threads(this.channelId), { body }),
      ({ id }: { id: string }) => {
        this.#threadIds.push(id);
        this.#messages.set(id, this.channelId);
      },
    );
  }

  async edit({ id }: APIMessage, body: object): Promise<APIMessage> {
    return (await this.rest.once.patch(Routes.channelMessage(this.channelId, id), { body })) as APIMessage;
  }

  async remove(id: string): Promise<void> {
    const route = Routes.channelMessage(this.#messages.get(id) ?? this.channelId, id);
    await this.rest.bot.delete(route).catch(ignoreFailures('message-gone', 'channel-gone'));
    this.#messages.delete(id);
  }

  respond({ id, token }: Interaction, type: InteractionResponseType, data?: object, query?: URLSearchParams) {
    return this.rest.once.post(Routes.interactionCallback(id, token), { body: { type, data }, query, auth: false });
  }

  /** Posts a question, and returns the first press of one of its buttons or, with a form, that form's submission. */
  async ask(name: string, question: string, buttons: readonly Button[], form?: Form): Promise<Interaction> {
    const interactions = on(this.#interactions, 'interaction', { signal: this.signal });
    this.#awaited = [...buttons, ...(form ? [form] : [])].map(({ id }) => id);
    try {
      await this.send({ text: `${HEADING}: ${question}`, rows: [buttons] });
      for (;;) {
        const [interaction] = (await interactions.next()).value as [Interaction];
        if (!form || interaction.type === InteractionType.ModalSubmit) {
          this.received.set(name, interaction);
          return interaction;
        }
        await this.respond(interaction, InteractionResponseType.Modal, toModal(form));
      }
    } finally {
      this.#awaited = [];
      await interactions.return?.();
    }
  }

  /** Removes everything that it made. Returns how many messages it could not delete, and how many threads stay. */
  async cleanUp(): Promise<{ messages: number; threads: number }> {
    await Promise.allSettled(this.#requests);
    await Promise.allSettled([...this.#messages.keys()].map((id) => this.remove(id)));
    let threads = 0;
    for (const id of this.#threadIds) {
      // Deleting a thread takes Manage Threads, which the bot does not ask for.
      const failure = await this.rest.bot.delete(Routes.channel(id)).then(() => undefined, classifyFailure);
      if (!failure || failure === 'channel-gone') continue;
      threads++;
      await this.rest.bot.patch(Routes.channel(id), { body: { archived: true } });
    }
    return { messages: this.#messages.size, threads };
  }

  async #track<T>(request: () => Promise<unknown>, note: (result: T) => void): Promise<T> {
    this.signal.throwIfAborted();
    const noted = request().then((result) => {
      note(result as T);
      return result as T;
    });
    this.#requests.push(noted);
    return noted;
  }
}
