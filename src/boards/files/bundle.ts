import type { ImportedPicture, PictureFault, Upload } from './model.js';

// Turns the pictures of a zip into stored ones, a few at a time, so that no single job takes long.

/** A picture as it was sent. */
export interface Original {
  readonly path: string;
  readonly isArt?: boolean;
  readonly original: Uint8Array;
}

export interface StoredPicture {
  readonly name: string;
  readonly data: Uint8Array;
}

/** An opened workbook or zip, whose pictures have been checked by their headers but not decoded. */
export interface Bundle extends Omit<Upload, 'pictures'> {
  readonly found: readonly (
    | (Original & { readonly pixels: number })
    | (ImportedPicture & { readonly fault: PictureFault })
  )[];
}

export interface Unpacked extends Upload {
  /** By their stored names. */
  readonly stored: ReadonlyMap<string, Uint8Array>;
}

/** A batch ends once it reaches either of these, which is about half a second's work. */
const BATCH = { pictures: 100, pixels: 10_000_000 };

/** `onProgress` is called before each batch but the first, with the number of pictures that are done. */
export async function prepareBundle(
  { found, ...upload }: Bundle,
  prepare: (batch: readonly Original[]) => Promise<(StoredPicture | PictureFault)[]>,
  onProgress?: (done: number, total: number) => void,
): Promise<Unpacked> {
  const waiting = found.filter((picture) => 'original' in picture);
  const total = waiting.length;
  const results: (StoredPicture | PictureFault)[] = [];
  while (waiting.length > 0) {
    if (results.length > 0) onProgress?.(results.length, total);
    let pixels = 0;
    const last = waiting.findIndex((picture, index) => {
      pixels += picture.pixels;
      return pixels >= BATCH.pixels || index + 1 === BATCH.pictures;
    });
    results.push(...(await prepare(waiting.splice(0, last + 1 || waiting.length))));
  }
  const stored = new Map<string, Uint8Array>();
  const pictures = found.map((picture): ImportedPicture => {
    if ('fault' in picture) return picture;
    const { path, isArt } = picture;
    const result = results.shift() as StoredPicture | PictureFault;
    if (typeof result === 'string') return { path, isArt, fault: result };
    stored.set(result.name, result.data);
    return { path, isArt, name: result.name };
  });
  return { ...upload, pictures, stored };
}
