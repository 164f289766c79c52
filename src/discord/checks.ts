import { type APIGatewayBotInfo, REST, Routes } from 'discord.js';
import type { Command } from './command.js';
import { type Access, explainConnection, inviteLink } from './connection.js';
import { checkInstall } from './install-check.js';
import { describeOthers, readRegistration } from './registration.js';

export interface Finding {
  readonly subject: string;
  readonly ok: boolean;
  /** What is so, and if it is wrong, the fix. */
  readonly text: string;
}

interface Named {
  readonly name: string;
  readonly description?: string;
  readonly options?: readonly Named[];
}

const outline = (list: readonly Named[] = []): string[] =>
  list
    .flatMap(({ name, description, options }) => [
      `${name}: ${description}`,
      ...outline(options).map((line) => `${name} ${line}`),
    ])
    .sort();

/** Asks Discord what it makes of the bot. It only reads, and opens no gateway session. */
export async function checkDiscord({ token, apiUrl }: Access, commands: readonly Command[]): Promise<Finding[]> {
  const rest = new REST({ api: apiUrl }).setToken(token);
  try {
    const { application, wanted, own, others } = await readRegistration(rest, commands);
    const {
      remaining,
      total,
      reset_after: reset,
    } = ((await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo).session_start_limit;
    const current = outline(own).join() === outline(wanted).join();
    const kept = others.length > 0 ? ` ${describeOthers(others)}` : '';
    const finding = (subject: string, ok: boolean, good: string, bad: string) => ({
      subject,
      ok,
      text: ok ? good : bad,
    });
    return [
      {
        subject: 'Token',
        ok: true,
        text: `It belongs to ${JSON.stringify(application.name)}. Invite it with ${inviteLink(application)}`,
      },
      finding(
        'Intents',
        !application.interactions_endpoint_url,
        'The bot asks only for Guilds, which needs no switch, and interactions come by the gateway.',
        'Interactions go to an HTTP endpoint, so none reach the gateway. Clear "Interactions Endpoint URL" on the General Information page of your application.',
      ),
      { subject: 'Install', ...checkInstall(application) },
      finding(
        'Sessions',
        remaining > total / 10,
        `${remaining} of today's ${total} logins are left.`,
        `Only ${remaining} of today's ${total} logins are left, so the bot has been restarting. Stop it, read its log, and wait ${Math.ceil(reset / 3_600_000)} hours.`,
      ),
      finding(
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
