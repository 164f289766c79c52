import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Logger } from '../app/app.js';
import { withCommandCatalogues } from '../views/catalogues.js';
import type { Command } from './command.js';
import { buildDefinitions } from './definitions.js';
import { CannotConnect } from './outages.js';

const OWN_APPLICATION = 'give snl an application of its own';

/** Fetches the application and its registered commands, and builds the wanted ones. It changes nothing. */
export async function readRegistration(rest: REST, commands: readonly Command[]) {
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  const userInstall = ApplicationIntegrationType.UserInstall in (application.integration_types_config ?? {});
  const wanted = withCommandCatalogues(() => buildDefinitions(commands, userInstall));
  // Other commands are sent back later, and would lose their translations if fetched without them.
  const query = new URLSearchParams({ with_localizations: 'true' });
  const all = (await rest.get(Routes.applicationCommands(application.id), { query })) as APIApplicationCommand[];
  const isOwn = ({ name, type = ApplicationCommandType.ChatInput }: APIApplicationCommand) =>
    type === ApplicationCommandType.ChatInput && wanted.some((definition) => definition.name === name);
  return { application, wanted, own: all.filter(isOwn), others: all.filter((command) => !isOwn(command)) };
}

/**
 * A bulk overwrite is safe from several processes at once. It deletes whatever it omits, and fails if that is an entry
 * point, so the application's other commands are sent back unchanged.
 */
export async function register(rest: REST, commands: readonly Command[], log: Logger): Promise<APIApplication> {
  const { application, wanted, others } = await readRegistration(rest, commands);
  await rest.put(Routes.applicationCommands(application.id), { body: [...wanted, ...others] }).catch(explainRefusal);
  if (others.length > 0) log.info({}, describeOthers(others));
  return application;
}

export const describeOthers = (others: readonly APIApplicationCommand[]): string =>
  `The application has other commands, which snl keeps and does not carry out: ${others.map(describeCommand).join(', ')}. If another program answers them, ${OWN_APPLICATION}.`;

function describeCommand({ name, type = ApplicationCommandType.ChatInput }: APIApplicationCommand): string {
  if (type === ApplicationCommandType.ChatInput) return `/${name}`;
  return `the ${type === ApplicationCommandType.PrimaryEntryPoint ? 'entry point' : 'menu entry'} "${name}"`;
}

const FIXES: Record<string, string> = {
  [RESTJSONErrorCodes.MaximumNumberOfApplicationCommandsReached]: `Delete some of the application's other commands, or ${OWN_APPLICATION}`,
  [RESTJSONErrorCodes.MaximumDailyApplicationCommandCreatesReached]: 'Stop the bot, and start it again in a day',
};

function explainRefusal(error: unknown): never {
  if (!(error instanceof DiscordAPIError) || error.status === 401) throw error;
  const cause = `${error.code}: ${error.message.replace(/\s+/g, ' ')}`;
  const fix = FIXES[error.code] ?? `Run "snl doctor". If it finds nothing else, upgrade snl or ${OWN_APPLICATION}`;
  throw new CannotConnect(`Discord refused to register the commands (${cause}). ${fix}.`);
}
