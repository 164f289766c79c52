import * as z from 'zod';
import type { Simulator } from '../simulator/simulator.js';
import type { Channel, Message } from '../simulator/world.js';

// The chat as a value that can be saved. The server, its channels and its members come from the cast.

export const KEPT = { messages: 1000, threads: 100, fileBytes: 50 * 2 ** 20 };

const id = z.string().regex(/^\d{1,20}$/);
const row = z.looseObject({ components: z.array(z.looseObject({ type: z.number() })) });

const savedMessage = z.object({
  id,
  channelId: id,
  authorId: id.optional(),
  onlyFor: id.nullable(),
  pinged: z.array(z.string()),
  cause: z.object({ userId: id, command: z.string() }).optional(),
  content: z.string(),
  embeds: z.array(z.looseObject({ description: z.string().optional() })),
  components: z.array(z.custom<Message['components'][number]>((value) => row.safeParse(value).success)),
  attachments: z.array(
    z.object({ id, filename: z.string(), content_type: z.string(), description: z.string().optional() }),
  ),
  edits: z.number(),
});

export const savedChat = z.object({
  channels: z.array(z.object({ id, name: z.string(), parentId: id.optional(), lastMessageId: id.optional() })),
  messages: z.array(savedMessage),
});

export type SavedChat = z.infer<typeof savedChat>;

const byAge = (one: string, other: string) => Number(BigInt(one) - BigInt(other));
const lastUse = ({ id, lastMessageId }: Channel) => lastMessageId ?? id;

/** The newest of everything, and the bytes of its files by id. */
export function captureChat({ world, cdn }: Simulator): { chat: SavedChat; files: Map<string, Uint8Array> } {
  const all = [...world.channels.values()];
  const threads = all.filter(({ parent }) => parent).sort((one, other) => byAge(lastUse(one), lastUse(other)));
  const stale = new Set(threads.slice(0, -KEPT.threads));
  const channels = all.filter((channel) => !stale.has(channel));
  // A reply that is still "thinking" could never be filled, since its token does not survive.
  const messages = channels
    .flatMap((channel) => channel.messages.filter(({ thinking }) => !thinking))
    .sort((one, other) => byAge(one.id, other.id))
    .slice(-KEPT.messages);
  const files = new Map<string, Uint8Array>();
  let room = KEPT.fileBytes;
  for (const { id, size } of messages.flatMap(({ attachments }) => attachments).reverse()) {
    const upload = size <= room && cdn.read(id);
    if (!upload) continue;
    files.set(id, upload.data);
    room -= size;
  }
  return {
    chat: {
      channels: channels.map(({ id, name, parent, lastMessageId }) => ({
        id,
        name,
        parentId: parent?.id,
        lastMessageId,
      })),
      messages: messages.map(({ embeds, attachments, ...message }) => ({
        ...message,
        embeds: embeds.map((embed) => ({ ...embed })),
        attachments: attachments.filter(({ id }) => files.has(id)),
      })),
    },
    files,
  };
}

/** A message whose file is gone comes back without it. */
export function restoreChat(
  simulator: Simulator,
  { channels, messages }: SavedChat,
  readFile: (id: string) => Uint8Array | undefined,
): void {
  const { world, cdn } = simulator;
  for (const { id, name, parentId, lastMessageId } of channels) {
    const parent = world.channels.get(parentId ?? '');
    const channel = parent ? simulator.addChannel({ id, name, parent, server: parent.server }) : world.channels.get(id);
    if (channel) channel.lastMessageId = lastMessageId;
  }
  for (const message of messages) {
    const attachments = message.attachments.flatMap(({ id, filename: name, content_type: type, description }) => {
      const data = readFile(id);
      return data ? cdn.store({ name, type, data }, description, id) : [];
    });
    world.channels.get(message.channelId)?.messages.push({ ...message, attachments, thinking: false });
  }
}
