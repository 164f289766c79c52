import { type Canvas, createCanvas, type Image } from '@napi-rs/canvas';
import { getBlankPen } from './canvas.js';

// Scales uploaded pictures down to the size at which they are stored.

/** The longest side in pixels, and the most bytes, that a stored picture of each kind has. */
export const STORED_SIZES = {
  thumbnail: { side: 256, bytes: 128 * 1024 },
  art: { side: 2048, bytes: 2 * 2 ** 20 },
} as const;
type PictureKind = keyof typeof STORED_SIZES;

/** An icon that needs no scaling stays lossless as PNG. A file larger than this is far smaller with some loss. */
const MAX_PNG_BYTES = 24 * 1024;
const QUALITIES = [85, 60, 30, 0];

interface Encoded {
  readonly data: Uint8Array;
  readonly type: 'png' | 'webp' | 'jpeg';
}

/** Keeps transparency and drops metadata. Returns undefined if it stays too large. */
export function shrinkPicture(
  image: Image,
  kind: PictureKind,
  file: { type: string; bytes: number },
): Encoded | undefined {
  const scale = Math.min(1, STORED_SIZES[kind].side / Math.max(image.width, image.height));
  const scaled = (length: number) => Math.max(1, Math.round(length * scale));
  const [width, height] = [scaled(image.width), scaled(image.height)];
  const context = kind === 'art' ? createCanvas(width, height).getContext('2d') : getBlankPen(width, height);
  const { canvas } = context;
  context.imageSmoothingQuality = 'medium';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = kind === 'thumbnail' && scale === 1 && file.bytes <= MAX_PNG_BYTES && canvas.encodeSync('png');
  if (png && png.length <= MAX_PNG_BYTES) return { data: png, type: 'png' };
  // JPEG is encoded three times as fast, which counts for a thousand tasks.
  const type = kind === 'thumbnail' && (file.type === 'jpeg' || isOpaque(canvas)) ? 'jpeg' : 'webp';
  for (const quality of QUALITIES) {
    const data = canvas.encodeSync(type, quality);
    if (data.length <= STORED_SIZES[kind].bytes) return { data, type };
  }
  return undefined;
}

function isOpaque(canvas: Canvas): boolean {
  const pixels = canvas.data();
  for (let alpha = 3; alpha < pixels.length; alpha += 4) if (pixels[alpha] !== 255) return false;
  return true;
}
