import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Simulator } from '../simulator/simulator.js';
import { captureChat, restoreChat, type SavedChat, savedChat } from './saved-chat.js';

const INDEX = 'chat.json';
/** Changes that come within this time share a write. */
const GATHER_MS = 100;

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

  /** Saves now and after every change. Returns how to stop, which saves once more. A run of failures is told once. */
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
      timer ??= setTimeout(save, GATHER_MS);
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
