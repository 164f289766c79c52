import {
  type APIApplication,
  ApplicationIntegrationType,
  Client,
  DiscordAPIError,
  GatewayDispatchEvents as Dispatch,
  Events,
  GatewayIntentBits,
  OAuth2Scopes,
  PermissionFlagsBits,
  type REST,
  Routes,
  Status,
} from 'discord.js';
import type { App, Shards } from '../app/app.js';
import type { Command } from './command.js';
import { definitionsOf } from './definitions.js';
import { notePresence, takeEvents } from './gateway.js';
import type { Interaction } from './incoming.js';
import { makeRequest } from './transport.js';

/** Discord will not have the bot. The message is one line for the host, with the fix. */
export class CannotConnect extends Error {}

export interface Access {
  readonly token: string;
  readonly apiUrl: string;
  /** This process's shards. Without them it takes as many as Discord recommends. */
  readonly shards?: Shards;
}

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles } = PermissionFlagsBits;
const PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks | AttachFiles;

const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. Copy a new one from the Bot page of your application at https://discord.com/developers/applications.';
const CLOSED: Record<number, string> = {
  4004: BAD_TOKEN,
  4010: 'Discord refused the shards. Check SHARDS and SHARD_COUNT.',
  4011: 'The bot is in too many servers for its shards. Raise SHARD_COUNT.',
  4014: 'Discord refused the Guilds intent, which needs no approval. Check DISCORD_API_URL.',
};

export const inviteLink = ({ id }: APIApplication): string =>
  `https://discord.com/oauth2/authorize?client_id=${id}&scope=${OAuth2Scopes.Bot}+${OAuth2Scopes.ApplicationsCommands}&permissions=${PERMISSIONS}`;

export const definitionsFor = (application: APIApplication, commands: readonly Command[]) =>
  definitionsOf(commands, ApplicationIntegrationType.UserInstall in (application.integration_types_config ?? {}));

export function explainConnection(error: unknown, apiUrl: string): CannotConnect {
  if (error instanceof DiscordAPIError && error.status === 401) return new CannotConnect(BAD_TOKEN);
  const cause = String((error as Error).message || (error as NodeJS.ErrnoException).code).replace(/\s+/g, ' ');
  if (/^Authentication failed|invalid token/i.test(cause)) return new CannotConnect(BAD_TOKEN);
  return new CannotConnect(`Cannot use Discord at ${apiUrl} (${cause}). Check the network and DISCORD_API_URL.`);
}

/** The bot's line to Discord. */
export class Connection {
  readonly #client: Client;
  readonly #access: Access;
  /** Resolves if Discord closes the line for good. */
  readonly lost: Promise<CannotConnect>;

  constructor(access: Access) {
    this.#access = access;
    this.#client = new Client({
      intents: [GatewayIntentBits.Guilds],
      rest: { api: access.apiUrl, makeRequest },
      shards: access.shards?.ids ?? 'auto',
      ...(access.shards && { shardCount: access.shards.count }),
    });
    this.rest.setToken(access.token);
    this.lost = new Promise((resolve) => {
      this.#client.on(Events.ShardDisconnect, ({ code }) =>
        resolve(new CannotConnect(CLOSED[code] ?? `Discord closed the connection with code ${code}. Upgrade snl.`)),
      );
    });
  }

  get rest(): REST {
    return this.#client.rest;
  }

  get connected(): boolean {
    const { shards } = this.#client.ws;
    return shards.size > 0 && shards.every(({ status }) => status === Status.Ready);
  }

  /** Finds the application and registers its commands. Overwriting them all is safe from several processes at once. */
  async register(commands: readonly Command[]): Promise<APIApplication> {
    try {
      const application = (await this.rest.get(Routes.currentApplication())) as APIApplication;
      await this.rest.put(Routes.applicationCommands(application.id), { body: definitionsFor(application, commands) });
      return application;
    } catch (error) {
      throw explainConnection(error, this.#access.apiUrl);
    }
  }

  /** `track` is handed the work that Discord's other events cause. */
  async open(
    app: App,
    onInteraction: (interaction: Interaction) => void,
    track: (work: Promise<unknown>) => void,
  ): Promise<void> {
    const client = this.#client;
    takeEvents(client, (event) => {
      if (event.t === Dispatch.InteractionCreate) onInteraction(event.d as Interaction);
      const work = notePresence(app, event);
      if (work) track(work);
    });
    const warn = (err: Error) => app.log.warn({ err }, 'The gateway had trouble');
    client.on(Events.Error, warn).on(Events.ShardError, warn);
    const ready = new Promise<undefined>((resolve) => client.once(Events.ClientReady, () => resolve(undefined)));
    const loggedIn = client.login(this.#access.token).then(
      () => ready,
      (error) => explainConnection(error, this.#access.apiUrl),
    );
    const failure = await Promise.race([loggedIn, this.lost]);
    if (failure) throw failure;
  }

  /** Takes no more events. Requests can still be made. */
  async close(): Promise<void> {
    await this.#client.destroy();
    this.rest.setToken(this.#access.token);
  }
}
