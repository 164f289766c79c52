import { imageDimensionsFromData } from 'image-dimensions';

export interface PictureSize {
  readonly type: 'png' | 'jpeg' | 'gif' | 'webp';
  readonly width: number;
  readonly height: number;
}

/** Reads a picture's type and size from its header, without decoding it. */
export function readPictureSize(bytes: Uint8Array): PictureSize | undefined {
  try {
    const size = imageDimensionsFromData(bytes);
    if (!size || size.type === 'avif' || size.type === 'heic') return undefined;
    const { type, width, height } = size;
    const frame = type === 'gif' ? readFirstFrameSize(Buffer.from(bytes)) : size;
    return { type, width: Math.max(width, frame.width), height: Math.max(height, frame.height) };
  } catch {
    return undefined;
  }
}

const [EXTENSION, FRAME] = [0x21, 0x2c];
const START_OF_SCAN = 0xda;

/** The decoder allocates for a GIF's first frame, even if that is larger than the header says. */
function readFirstFrameSize(gif: Buffer): { width: number; height: number } {
  const flags = gif.readUInt8(10);
  let at = 13 + (flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0);
  while (gif.readUInt8(at) === EXTENSION) {
    at += 2;
    while (gif.readUInt8(at) > 0) at += gif.readUInt8(at) + 1;
    at++;
  }
  if (gif.readUInt8(at) !== FRAME) throw new RangeError('The GIF has no frame.');
  const [left = 0, top = 0, width = 0, height = 0] = [1, 3, 5, 7].map((offset) => gif.readUInt16LE(at + offset));
  return { width: left + width, height: top + height };
}

/** Whether the file has its format's end marker. The decoder would silently draw part of a truncated file. */
export function isComplete(bytes: Uint8Array, type: PictureSize['type']): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (type === 'png') return file.includes('IEND');
  if (type === 'webp') return file.length >= file.readUInt32LE(4) + 8;
  if (type === 'gif') return file.subarray(-64).includes('003b', 0, 'hex');
  // The segments before a JPEG's scan can hold a complete thumbnail JPEG, with an end marker of its own.
  let at = 2;
  while (at + 4 <= file.length && file[at] === 0xff && file[at + 1] !== START_OF_SCAN)
    at += file[at + 1] === 0xff ? 1 : 2 + file.readUInt16BE(at + 2);
  return file.includes('ffd9', at, 'hex');
}
