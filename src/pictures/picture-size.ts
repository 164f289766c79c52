import { imageDimensionsFromData } from 'image-dimensions';

export interface PictureSize {
  readonly type: 'png' | 'jpeg' | 'gif' | 'webp';
  readonly width: number;
  readonly height: number;
}

/** From its header, without decoding it. */
export function sizeOf(bytes: Uint8Array): PictureSize | undefined {
  try {
    const size = imageDimensionsFromData(bytes);
    if (!size || size.type === 'avif' || size.type === 'heic') return undefined;
    const { type, width, height } = size;
    const frame = type === 'gif' ? firstFrameOf(Buffer.from(bytes)) : size;
    return { type, width: Math.max(width, frame.width), height: Math.max(height, frame.height) };
  } catch {
    return undefined;
  }
}

const [EXTENSION, FRAME] = [0x21, 0x2c];

/** The decoder makes room for a GIF's first frame, also where that is larger than the header says. */
function firstFrameOf(gif: Buffer): { width: number; height: number } {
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
