import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationIntegrationType,
  OAuth2Scopes,
  REST,
  Routes,
} from 'discord.js';
import type { Command } from './command.js';
import { explainConnection } from './outages.js';
import { listMissingPermissions, makeInviteLink, PERMISSIONS } from './permissions.js';
import { describeOthers, readRegistration } from './registration.js';

export interface Access {
  readonly token: string;
  readonly apiUrl: string;
}

export interface Finding {
  readonly subject: string;
  /** Undefined if it was not tried. */
  readonly ok?: boolean;
  /** What was found and, if it is a problem, how to fix it. */
  readonly text: string;
}

export const formatFinding = ({ subject, ok, text }: Finding): string =>
  `${ok === undefined ? 'skip' : ok ? 'ok  ' : 'FIX '} ${subject}: ${text}`;

interface Named {
  readonly name: string;
  readonly description?: string;
  readonly options?: readonly Named[];
}

const flattenCommands = (list: readonly Named[] = []): string[] =>
  list
    .flatMap(({ name, description, options }) => [
      `${name}: ${description}`,
      ...flattenCommands(options).map((line) => `${name} ${line}`),
    ])
    .sort();

/** Checks the token and the application's settings. It only reads, and opens no gateway session. */
export async function checkDiscord({ token, apiUrl }: Access, commands: readonly Command[]): Promise<Finding[]> {
  const rest = new REST({ api: apiUrl }).setToken(token);
  try {
    const { application, wanted, own, others } = await readRegistration(rest, commands);
    const {
      remaining,
      total,
      reset_after: reset,
    } = ((await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo).session_start_limit;
    const current = flattenCommands(own).join() === flattenCommands(wanted).join();
    const kept = others.length > 0 ? ` ${describeOthers(others)}` : '';
    const toFinding = (subject: string, ok: boolean, good: string, bad: string) => ({
      subject,
      ok,
      text: ok ? good : bad,
    });
    return [
      {
        subject: 'Token',
        ok: true,
        text: `It belongs to ${JSON.stringify(application.name)}. Invite it with ${makeInviteLink(application)}`,
      },
      toFinding(
        'Intents',
        !application.interactions_endpoint_url,
        'The bot asks only for Guilds, which needs no switch, and interactions come by the gateway.',
        'Interactions go to an HTTP endpoint, so none reach the gateway. Clear "Interactions Endpoint URL" on the General Information page of your application.',
      ),
      { subject: 'Install', ...checkInstall(application) },
      toFinding(
        'Sessions',
        remaining > total / 10,
        `${remaining} of today's ${total} logins are left.`,
        `Only ${remaining} of today's ${total} logins are left, so the bot has been restarting. Stop it, read its log, and wait ${Math.ceil(reset / 3_600_000)} hours.`,
      ),
      toFinding(
        'Commands',
        current,
        `They are registered and current.${kept}`,
        `They are ${own.length > 0 ? 'out of date' : 'not registered'}. Start the bot once with "snl run".${kept}`,
      ),
    ];
  } catch (error) {
    return [{ subject: 'Token', ok: false, text: explainConnection(error, apiUrl).message }];
  }
}

const SETTINGS = 'On the Installation page of your application, under Default Install Settings for Guild Install';

/** Checks that Discord's own Add App button installs the bot user with the permissions that it needs. */
function checkInstall(application: APIApplication): { ok: boolean; text: string } {
  const { integration_types_config: types = { 0: {} }, install_params, custom_install_url } = application;
  const inServers = types[ApplicationIntegrationType.GuildInstall];
  if (!inServers)
    return {
      ok: false,
      text: 'No server can add the application. Turn on Guild Install on its Installation page.',
    };
  if (custom_install_url) return { ok: true, text: 'Add App leads to a custom link, which was not checked.' };
  const defaults = inServers.oauth2_install_params ?? install_params;
  if (!defaults) return { ok: true, text: 'There are no default install settings, so servers need the invite link.' };
  const missing = listMissingPermissions(defaults.permissions, PERMISSIONS);
  if (!defaults.scopes.includes(OAuth2Scopes.Bot))
    return {
      ok: false,
      text: `Add App gives a server the commands without the bot, which then cannot post there. ${SETTINGS}, add the scope "bot"${missing && ` and the permissions ${missing}`}.`,
    };
  if (missing) return { ok: false, text: `Add App asks for too few permissions. ${SETTINGS}, add ${missing}.` };
  return { ok: true, text: 'The default install settings add the bot, with the permissions that it needs.' };
}
