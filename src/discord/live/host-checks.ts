import {
  type APIMessage,
  MessageFlags,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
  InteractionResponseType as Type,
} from 'discord-api-types/v10';
import { MAX_FILE_BYTES } from '../../app/upload-limits.js';
import { toPayload } from '../delivery/payload.js';
import {
  getControlId,
  getResolved,
  type Interaction,
  isPrivate,
  readActor,
  readFields,
  readFormFile,
} from '../incoming.js';
import { getPostingPermissions, listMissingPermissions, PERMISSIONS } from '../permissions.js';
import { assume, type Check, type CheckContext, NotApplicable, Problem } from './check.js';
import { HEADING, makePickerForm, makeTextForm, TYPED_SAMPLE } from './samples.js';

// The checks of `snl doctor --live` that need the host to press a button or submit a form. Discord waits only three
// seconds for a reply, so the check that replies to a form comes right after the one that asks for it.

/** An interaction that an earlier check asked for. */
function getReceived({ session }: CheckContext, name: string): Interaction {
  const interaction = session.received.get(name);
  if (!interaction) throw new NotApplicable('It needs an answer that did not come.');
  return interaction;
}

const toBody = (text: string, pings?: string[]) => toPayload({ text: `${HEADING}: ${text}`, pings }, []).body;

export const HOST_CHECKS: readonly Check[] = [
  {
    subject: 'Button',
    after: ['Gateway', 'Posting'],
    async run({ session, prompt }) {
      prompt('Step 1 of 3: look at the samples in the channel, and press a button under the question.');
      const press = await session.ask('button', 'step 1 of 3. Do the samples above look as they say?', [
        { id: session.makeId('right'), label: 'They look right', tone: 'success' },
        { id: session.makeId('wrong'), label: 'Something looks wrong' },
      ]);
      await session.respond(press, Type.UpdateMessage, toBody('step 1 is done.'));
      return 'A press arrived, and its message was changed in place.';
    },
  },
  {
    subject: 'Appearance',
    after: ['Button'],
    async run(setting) {
      if (getControlId(getReceived(setting, 'button')) === setting.session.makeId('right'))
        return 'You found that the samples look right.';
      throw new Problem(
        "You found that a sample looks wrong. Send snl's maintainers a screenshot with the report. Meanwhile, games can use style:picture or style:text.",
      );
    },
  },
  {
    subject: 'Interaction',
    after: ['Button'],
    async run(setting) {
      const { channel, connection } = setting;
      const press = getReceived(setting, 'button');
      const fields = {
        'channel.type': press.channel?.type === channel.type,
        'message.id': press.message?.id,
        'member.user': press.member?.user,
        'member.roles': press.member?.roles,
        'member.permissions': press.member?.permissions,
        app_permissions: press.app_permissions,
        locale: press.locale,
        guild_locale: press.guild_locale,
        authorizing_integration_owners: press.authorizing_integration_owners?.[0] === channel.guild_id,
        attachment_size_limit: press.attachment_size_limit >= MAX_FILE_BYTES,
      };
      const wrong = Object.entries(fields).flatMap(([name, isRight]) => (isRight ? [] : name));
      assume(wrong.length === 0, `These fields are missing or unexpected: ${wrong.join(', ')}.`);
      assume(readActor(press, connection.memberships).canPost, 'The bot posted here, yet concludes that it cannot.');
      return 'It says who acted, where, and with which rights, as the bot expects.';
    },
  },
  {
    subject: 'Permissions',
    after: ['Interaction'],
    async run(setting) {
      const { app_permissions: held } = getReceived(setting, 'button');
      const missing = listMissingPermissions(held, PERMISSIONS | getPostingPermissions(setting.channel));
      if (missing) throw new Problem(`Give the bot ${missing} in this channel.`);
      return 'The bot has all that it needs here.';
    },
  },
  {
    subject: 'Live board',
    after: ['Interaction'],
    async run(setting) {
      const { lastMessageId, message } = readActor(getReceived(setting, 'button'), setting.connection.memberships);
      assume(
        lastMessageId && message && BigInt(lastMessageId) >= BigInt(message.id),
        'The press had no current last_message_id, so a board will not follow the chat down.',
      );
      return 'The press had last_message_id, by which a board follows the chat down.';
    },
  },
  {
    subject: 'Text form',
    after: ['Button'],
    async run({ session, prompt }) {
      prompt('Step 2 of 3: open the form, and submit it as it is.');
      const open = { id: session.makeId('open-text'), label: 'Open the first form', tone: 'primary' } as const;
      const form = await session.ask(
        'text-form',
        'step 2 of 3. Submit this form as it is.',
        [open],
        makeTextForm(session.makeId),
      );

      const { long, short } = readFields(form);
      assume(long !== undefined && short !== undefined, 'Its fields came in another form, so no form can be read.');
      if (!long.includes(TYPED_SAMPLE))
        throw new Problem(
          'Its text came back changed. Run this again and leave the text as it is. If you did, send the report to the maintainers of snl.',
        );
      return 'Its text came back unchanged.';
    },
  },
  {
    subject: 'Slow reply',

    async run(setting) {
      const form = getReceived(setting, 'text-form');
      await setting.session.respond(form, Type.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
      const { once } = setting.session.rest;
      const original = Routes.webhookMessage(form.application_id, form.token);
      const reply = (await once.patch(original, { body: toBody('a private reply.'), auth: false })) as APIMessage;
      await once.delete(original, { auth: false });
      assume(
        isPrivate(reply),
        'A deferred private reply was public, so others would see what is meant for one member.',
      );
      return 'A private reply was deferred, filled in and deleted.';
    },
  },
  {
    subject: 'Follow-up',
    after: ['Slow reply'],
    async run(setting) {
      const { session } = setting;
      const { application_id: applicationId, token, member } = getReceived(setting, 'text-form');
      const userId = member?.user.id ?? '';
      const body = toBody(`step 2 is done, <@${userId}>.`, [userId]);
      const { id } = await session.create(() =>
        session.rest.once.post(Routes.webhook(applicationId, token), { body, auth: false }),
      );
      const sent = (await session.rest.once.get(Routes.webhookMessage(applicationId, token, id), {
        auth: false,
      })) as APIMessage;
      assume(
        !isPrivate(sent) && sent.mentions.some((user) => user.id === userId),
        'It was private or pinged nobody, so a slow reply would call no one.',
      );
      return 'It was public, and pinged you.';
    },
  },
  {
    subject: 'Form with menus',
    after: ['Button'],
    async run({ session, prompt }) {
      prompt('Step 3 of 3: open the second form, and pick a member, a role, a channel and a small file.');
      const open = { id: session.makeId('open-pickers'), label: 'Open the second form', tone: 'primary' } as const;
      const form = await session.ask(
        'picker-form',
        'step 3 of 3. Pick anything in each field of this form.',
        [open],
        makePickerForm(session.makeId),
      );
      const { member = '', role, channel = '' } = readFields(form);
      const { users, roles, channels } = getResolved(form);
      assume(
        users?.[member] && channels?.[channel] && (role === '' || roles?.[role ?? '']),
        "What you picked came in another form, so a race's panel cannot read it.",
      );
      assume(
        'app_permissions' in channels[channel],
        "The picked channel lacks the bot's permissions there, so an event may get a channel in which the bot cannot post.",
      );
      return `The member${role && ', the role'} and the channel arrived, with the bot's permissions there.`;
    },
  },
  {
    subject: 'Reply',
    async run(setting) {
      const { session } = setting;
      const form = getReceived(setting, 'picker-form');
      const query = new URLSearchParams({ with_response: 'true' });
      const { resource } = (await session.respond(
        form,
        Type.ChannelMessageWithSource,
        toBody('that was all.'),
        query,
      )) as RESTPostAPIInteractionCallbackWithResponseResult;
      const original = Routes.webhookMessage(form.application_id, form.token);
      await session.create(async () => resource?.message ?? session.rest.once.get(original, { auth: false }));
      assume(resource?.message, 'Discord did not return the message, so each new board takes a second request.');
      return 'Discord returned the new message.';
    },
  },
  {
    subject: 'Form with a file',

    async run(setting) {
      const file = readFormFile(getReceived(setting, 'picker-form'), setting.cdn);
      assume(file, 'The file came in another form, so no form can take one.');
      const bytes = await file.download(MAX_FILE_BYTES);
      if (!('refused' in bytes)) return 'The file was downloaded.';
      throw new Problem(
        bytes.refused === 'file-too-big'
          ? 'The file has over 20 MB. Run this again with a smaller one.'
          : 'The file cannot be downloaded. Check DISCORD_CDN_URL, and that this machine can reach it.',
      );
    },
  },
];
