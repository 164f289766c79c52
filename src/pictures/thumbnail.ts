import { createCanvas, loadImage } from '@napi-rs/canvas';

export const THUMBNAIL_SIDE = 256;

/** Icons stay exact as PNG. What is larger than this as one is more like a photo, and far smaller as WebP. */
const LARGEST_PNG = 24 * 1024;

/** Keeps transparency, and nothing of the file's metadata. Gives nothing for a picture that cannot be decoded. */
export async function thumbnailOf(bytes: Uint8Array): Promise<{ data: Uint8Array; type: 'png' | 'webp' } | undefined> {
  const image = await loadImage(Buffer.from(bytes)).catch(() => undefined);
  if (!image) return undefined;
  const scale = Math.min(1, THUMBNAIL_SIDE / Math.max(image.width, image.height));
  const scaled = (length: number) => Math.max(1, Math.round(length * scale));
  const canvas = createCanvas(scaled(image.width), scaled(image.height));
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = canvas.encodeSync('png');
  return png.length <= LARGEST_PNG ? { data: png, type: 'png' } : { data: canvas.encodeSync('webp', 85), type: 'webp' };
}
