import { type APIApplication, ApplicationIntegrationType, OAuth2Scopes, PermissionsBitField } from 'discord.js';
import { PERMISSIONS } from './connection.js';

const SETTINGS = 'On the Installation page of your application, under Default Install Settings for Guild Install';

/** Whether a server that comes by Discord's own Add App button gets the bot user, and all that it needs. */
export function checkInstall(application: APIApplication): { ok: boolean; text: string } {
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
  const missing = new PermissionsBitField(BigInt(defaults.permissions))
    .missing(PERMISSIONS)
    .map((name) => name.replace(/\B[A-Z]/g, ' $&'))
    .join(', ');
  if (!defaults.scopes.includes(OAuth2Scopes.Bot))
    return {
      ok: false,
      text: `Add App gives a server the commands without the bot, which then cannot post there. ${SETTINGS}, add the scope "bot"${missing && ` and the permissions ${missing}`}.`,
    };
  if (missing) return { ok: false, text: `Add App asks for too few permissions. ${SETTINGS}, add ${missing}.` };
  return { ok: true, text: 'The default install settings add the bot, with the permissions that it needs.' };
}
