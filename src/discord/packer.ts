import type { Message } from '../views/message.js';
import { withoutFiles } from '../views/notices.js';
import { type Payload, payloadOf } from './outgoing.js';

/** Makes a message into a request that attaches no more than it may. */
export class Packer {
  async pack(message: Message, room: number): Promise<Payload> {
    const { files = [] } = message;
    const size = files.reduce((sum, { data }) => sum + Buffer.byteLength(data), 0);
    return size <= room ? payloadOf(message, files) : payloadOf(withoutFiles(message, room), []);
  }
}
