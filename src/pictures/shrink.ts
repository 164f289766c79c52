import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { decodeImage } from './canvas.js';

// Scales uploaded pictures down to the size at which they are stored.

/** The longest side in pixels, and the most bytes, that a stored picture of each kind has. */
export const STORED_SIZES = {
  thumbnail: { side: 256, bytes: 128 * 1024 },
  art: { side: 2048, bytes: 2 * 2 ** 20 },
} as const;
type PictureKind = keyof typeof STORED_SIZES;

/** Icons stay lossless as PNG. A PNG larger than this is probably a photo, and far smaller as WebP. */
const MAX_PNG_BYTES = 24 * 1024;
const WEBP_QUALITIES = [85, 60, 30, 0];

interface Encoded {
  readonly data: Uint8Array;
  readonly type: 'png' | 'webp';
}

/** Keeps transparency and drops metadata. Returns undefined if the picture cannot be decoded. */
export async function shrinkPicture(bytes: Uint8Array, kind: PictureKind): Promise<Encoded | undefined> {
  const image = await decodeImage(bytes);
  if (!image) return undefined;
  const scale = Math.min(1, STORED_SIZES[kind].side / Math.max(image.width, image.height));
  const scaled = (length: number) => Math.max(1, Math.round(length * scale));
  const canvas = createCanvas(scaled(image.width), scaled(image.height));
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return encode(canvas, kind);
}

function encode(canvas: Canvas, kind: PictureKind): Encoded | undefined {
  const png = kind === 'thumbnail' && canvas.encodeSync('png');
  if (png && png.length <= MAX_PNG_BYTES) return { data: png, type: 'png' };
  for (const quality of WEBP_QUALITIES) {
    const data = canvas.encodeSync('webp', quality);
    if (data.length <= STORED_SIZES[kind].bytes) return { data, type: 'webp' };
  }
  return undefined;
}
