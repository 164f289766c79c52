import { createCanvas, loadImage } from '@napi-rs/canvas';

export const THUMBNAIL_SIDE = 256;

/** Icons stay lossless as PNG. A PNG larger than this is probably a photo, and far smaller as WebP. */
const MAX_PNG_BYTES = 24 * 1024;

/** Scales a picture down, keeping transparency and dropping metadata. Returns undefined if it cannot be decoded. */
export async function makeThumbnail(
  bytes: Uint8Array,
): Promise<{ data: Uint8Array; type: 'png' | 'webp' } | undefined> {
  const image = await loadImage(Buffer.from(bytes)).catch(() => undefined);
  if (!image) return undefined;
  const scale = Math.min(1, THUMBNAIL_SIDE / Math.max(image.width, image.height));
  const scaled = (length: number) => Math.max(1, Math.round(length * scale));
  const canvas = createCanvas(scaled(image.width), scaled(image.height));
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = canvas.encodeSync('png');
  return png.length <= MAX_PNG_BYTES
    ? { data: png, type: 'png' }
    : { data: canvas.encodeSync('webp', 85), type: 'webp' };
}
