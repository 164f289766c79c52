import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { Simulator } from '../simulator/simulator.js';
import type { Channel, Message } from '../simulator/world.js';

// Saves the playground's chat to disk, and restores it. The server, its channels and its members are not saved, since
// they never change.

export const SAVE_LIMITS = { messages: 1000, threads: 100, fileBytes: 50 * 2 ** 20 };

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

const savedChat = z.object({
  channels: z.array(z.object({ id, name: z.string(), parentId: id.optional(), lastMessageId: id.optional() })),
  messages: z.array(savedMessage),
});

export type SavedChat = z.infer<typeof savedChat>;

const compareIds = (one: string, other: string) => Number(BigInt(one) - BigInt(other));
const getLastActivityId = ({ id, lastMessageId }: Channel) => lastMessageId ?? id;

/** Captures the newest threads and messages, and the bytes of their files by id. */
function captureChat({ world, cdn }: Simulator): { chat: SavedChat; files: Map<string, Uint8Array> } {
  const all = [...world.channels.values()];
  const threads = all
    .filter(({ parent }) => parent)
    .sort((one, other) => compareIds(getLastActivityId(one), getLastActivityId(other)));
  const stale = new Set(threads.slice(0, -SAVE_LIMITS.threads));
  const channels = all.filter((channel) => !stale.has(channel));
  // A reply that is still "thinking" could never be filled, since its token does not survive a restart.
  const messages = channels
    .flatMap((channel) => channel.messages.filter(({ thinking }) => !thinking))
    .sort((one, other) => compareIds(one.id, other.id))
    .slice(-SAVE_LIMITS.messages);
  const files = new Map<string, Uint8Array>();
  let room = SAVE_LIMITS.fileBytes;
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

/** A message whose file is missing is restored without it. */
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

const INDEX = 'chat.json';
/** Changes within this time share one write. */
const SAVE_DELAY_MS = 100;

/** The chat on disk: `chat.json`, and each attachment under its id. */
export class ChatFolder {
  readonly index: string;

  constructor(
    private readonly simulator: Simulator,
    private readonly folder: string,
  ) {
    this.index = join(folder, INDEX);
  }

  /** Restores all of the chat or none of it. */
  load(): 'loaded' | 'missing' | 'damaged' {
    if (!existsSync(this.index)) return 'missing';
    let chat: SavedChat;
    try {
      chat = savedChat.parse(JSON.parse(readFileSync(this.index, 'utf8')));
    } catch {
      return 'damaged';
    }
    restoreChat(this.simulator, chat, (id) => this.#read(id));
    return 'loaded';
  }

  discard(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Files are written before the index that names them, and removed after the index that no longer does. */
  save(): void {
    const { chat, files } = captureChat(this.simulator);
    mkdirSync(this.folder, { recursive: true });
    const present = new Set(readdirSync(this.folder));
    for (const [id, data] of files) if (!present.has(id)) this.#write(id, data);
    this.#write(INDEX, JSON.stringify(chat));
    for (const name of present) if (/^\d+$/.test(name) && !files.has(name)) rmSync(join(this.folder, name));
  }

  /**
   * Saves now and after every change. Returns a function that saves once more and stops. Consecutive failures are
   * reported once.
   */
  keepSaved(failed: (error: Error) => void): () => void {
    const { world } = this.simulator;
    let timer: NodeJS.Timeout | undefined;
    let failing = false;
    const save = () => {
      clearTimeout(timer);
      timer = undefined;
      try {
        this.save();
        failing = false;
      } catch (error) {
        if (!failing) failed(error as Error);
        failing = true;
      }
    };
    const changed = () => {
      timer ??= setTimeout(save, SAVE_DELAY_MS);
    };
    world.on('message', changed).on('deleted', changed).on('thread', changed);
    save();
    return () => {
      world.off('message', changed).off('deleted', changed).off('thread', changed);
      save();
    };
  }

  #read(name: string): Buffer | undefined {
    try {
      return readFileSync(join(this.folder, name));
    } catch {
      return undefined;
    }
  }

  #write(name: string, data: string | Uint8Array): void {
    const unfinished = join(this.folder, 'unfinished');
    writeFileSync(unfinished, data, { flush: true });
    renameSync(unfinished, join(this.folder, name));
  }
}
