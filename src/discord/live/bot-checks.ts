import type { APIGuild, APIGuildMember } from 'discord.js';
import { type APIMessage, ChannelType, Routes } from 'discord-api-types/v10';
import { SECOND } from '../../app/time.js';
import { MAX_FILE_BYTES } from '../../app/upload-limits.js';
import type { Message } from '../../views/message.js';
import { makePreviewPicture } from '../../views/play/pictures.js';
import { CLOCK_TOLERANCE, describeOffset, fetchDiscordTime } from '../clock.js';
import { fetchLastMessageId } from '../delivery/once.js';
import { toPayload, withNonce } from '../delivery/payload.js';
import { listActiveThreads, toThreadBody } from '../requests.js';
import { assume, type Check, NotApplicable, Problem } from './check.js';
import {
  FILE_SAMPLE,
  HEADING,
  makeBoardSample,
  makeLargestSample,
  makeLargestUpload,
  makeMenusSample,
} from './samples.js';
import type { Session } from './session.js';

// The checks of `snl doctor --live` that the bot makes by itself.

const GATEWAY_TIMEOUT = 15 * SECOND;

/** Sends a message, and checks that its text and controls arrived unchanged. */
async function sendWhole(session: Session, message: Message): Promise<void> {
  const outline = ({ content = '', embeds, components }: Partial<APIMessage> | ReturnType<typeof toPayload>['body']) =>
    JSON.stringify([
      content.trim(),
      embeds?.map(({ description }) => description),
      JSON.stringify(components).match(/"custom_id":"[^"]+"/g),
    ]);
  const sent = await session.send(message);
  assume(outline(sent) === outline(toPayload(message).body), 'Discord changed its text or controls.');
}

/** In the order in which they run. The samples for the host to look at come last. */
export const BOT_CHECKS: readonly Check[] = [
  {
    subject: 'Gateway',
    async run({ connection }) {
      const timeout = new Promise<'late'>((resolve) => setTimeout(resolve, GATEWAY_TIMEOUT, 'late').unref());
      if ((await Promise.race([connection.open(), timeout])) === 'late')
        throw new Problem('It cannot be reached. Let this machine open WebSocket connections to gateway.discord.gg.');
      return 'It is connected.';
    },
  },
  {
    subject: 'Clock',
    async run({ session }) {
      const time = await fetchDiscordTime(session.rest.once);
      if (!time)
        throw new Problem(
          "Discord's answers have no Date header, so the bot cannot check its clock. Have the proxy in DISCORD_API_URL pass it on.",
        );
      const ahead = Date.now() - time;
      if (Math.abs(ahead) > CLOCK_TOLERANCE)
        throw new Problem(
          `This machine's clock is ${describeOffset(ahead)} Discord's. The bot allows for that, but turn on the system's time synchronisation.`,
        );
      return "This machine's agrees with Discord's.";
    },
  },
  {
    subject: 'Role sizes',
    async run({ session, channel }) {
      const sizes = await session.rest.once.get(Routes.guildRoleMemberCounts(channel.guild_id));
      assume(
        Object.values(sizes as object).every(Number.isInteger),
        'They came in another form, so teams cannot be balanced by them.',
      );
      return 'They can be read without a privileged intent.';
    },
  },
  {
    subject: 'Members',
    async run({ session, channel }) {
      const server = (await session.rest.once.get(Routes.guild(channel.guild_id))) as APIGuild;
      const { id } = (await session.rest.once.get(Routes.currentApplication())) as { id: string };
      const member = (await session.rest.once.get(Routes.guildMember(channel.guild_id, id))) as APIGuildMember;
      assume(
        server.owner_id && server.roles?.every(({ permissions }) => permissions) && Array.isArray(member.roles),
        'Their roles came in another form, so the editor cannot tell who moderates.',
      );
      return "One member's roles can be read without a privileged intent.";
    },
  },
  {
    subject: 'Posting',
    permissions:
      'View Channel and Send Messages (in a thread, Send Messages in Threads; in a voice channel, also Connect)',
    async run({ session }) {
      await session.send({ text: `${HEADING} is trying this channel. Its messages go again within three minutes.` });
      return 'The bot can post here.';
    },
  },
  {
    subject: 'Last message',
    after: ['Posting'],
    async run({ session }) {
      const lastId = await fetchLastMessageId(session.rest, session.channelId);
      assume(
        lastId && BigInt(lastId) >= BigInt(session.lastSentId),
        'The channel does not name its newest message, so after a failure a message may be sent twice.',
      );
      return 'The channel names its newest message.';
    },
  },
  {
    subject: 'Nonce',
    after: ['Posting'],
    async run({ session }) {
      const body = withNonce(toPayload({ text: `${HEADING}: sent twice, shown once.` }).body, session.makeId('nonce'));
      const [first, second] = [await session.post({ body, files: [] }), await session.post({ body, files: [] })];
      assume(first.id === second.id, 'A message that was sent twice appeared twice, and so may an announcement.');
      await session.remove(first.id);
      return 'A message that is sent twice appears once.';
    },
  },
  {
    subject: 'Files',
    after: ['Posting'],
    permissions: 'Attach Files',
    async run({ session, cdn }) {
      const { id, attachments } = await session.send({ text: `${HEADING}: a file.` }, [FILE_SAMPLE]);
      const bytes = await cdn.download(attachments[0]?.url ?? '', MAX_FILE_BYTES);
      if ('refused' in bytes || !Buffer.from(FILE_SAMPLE.data).equals(bytes))
        throw new Problem(
          'An uploaded file cannot be downloaded, so boards and proof cannot be read. Check DISCORD_CDN_URL, and that this machine can reach it.',
        );
      await session.remove(id);
      return 'One was uploaded, and downloaded the same.';
    },
  },
  {
    subject: 'Edits',
    after: ['Files'],
    async run({ session }) {
      const sent = await session.send({ text: `${HEADING}: an edit.` }, [FILE_SAMPLE]);
      const text = `${HEADING}: edited.`;
      const kept = await session.edit(sent, toPayload({ text }).body);
      assume(
        kept.content === text && kept.attachments.length === 1,
        'An edit lost its text or the old file, so decided proof would lose its pictures.',
      );
      const unchanged = await session.edit(sent, {});
      assume(
        unchanged.content === text,
        'An empty edit changed the message, and the bot finds its own messages that way.',
      );
      const cleared = await session.edit(sent, toPayload({ text }, []).body);
      assume(
        cleared.attachments.length === 0,
        'An edit did not remove the old file, so pictures would pile up on a board.',
      );
      await session.remove(sent.id);
      return 'They change the text, and keep or remove files as asked.';
    },
  },
  {
    subject: 'Largest upload',
    after: ['Files'],
    async run({ session }) {
      const [files, began] = [makeLargestUpload(), performance.now()];
      const { id, attachments } = await session
        .send({ text: `${HEADING}: the largest upload.` }, files)
        .catch((error) => {
          if (error.name !== 'AbortError') throw error;
          throw new Problem(
            '25 MB took over a minute, so the largest proof would not arrive. Host the bot where it can upload 4 Mbit/s.',
          );
        });
      const seconds = (performance.now() - began) / SECOND;
      assume(
        files.every(({ data }, index) => attachments[index]?.size === data.length),
        'Its files did not arrive whole.',
      );
      await session.remove(id);
      return `25 MB in two files took ${seconds.toFixed(1)} seconds.`;
    },
  },
  {
    subject: 'Thread',
    after: ['Posting', 'Gateway'],
    permissions: 'Create Public Threads and Send Messages in Threads, which games with thread:true need,',
    async run({ session, channel, connection }) {
      if (channel.type !== ChannelType.GuildText)
        throw new NotApplicable('The bot opens threads only in text channels.');
      const { id } = await session.openThread(toThreadBody('snl doctor'));
      await session.post(toPayload({ text: `${HEADING}: in a thread.` }), id);
      const listed = (await listActiveThreads(session.rest, channel.guild_id)).find((thread) => thread.id === id);
      assume(
        listed?.owner_id === connection.memberships.userId,
        "It is not listed as the bot's, so after a failure a game may get two.",
      );
      return 'One was opened and posted in.';
    },
  },
  {
    subject: 'Menus',
    after: ['Posting'],
    async run({ session }) {
      await sendWhole(session, makeMenusSample(session.makeId));
      return 'A full list and a menu of members arrived.';
    },
  },
  {
    subject: 'Largest message',
    after: ['Posting'],
    permissions: 'Embed Links',
    async run({ session }) {
      await sendWhole(session, makeLargestSample(session.makeId));
      return 'The most text, emoji and buttons arrived.';
    },
  },
  {
    subject: 'Picture',
    after: ['Files'],
    async run({ session, board, paint }) {
      const picture = makePreviewPicture(board, 'light');
      const upload = { ...(await paint(picture)), alt: picture.alt };
      const [sent] = (await session.send({ text: `${HEADING}: a picture.` }, [upload])).attachments;
      assume(
        sent?.content_type?.startsWith('image/') && sent.description === picture.alt,
        'Discord does not show it as a picture with its alt text.',
      );
      return 'A board was drawn, and arrived with its alt text.';
    },
  },
  {
    subject: 'Board',
    after: ['Posting'],
    async run({ session, board }) {
      await sendWhole(session, makeBoardSample(session.makeId, board));
      return 'The emoji grid and its buttons arrived.';
    },
  },
];
