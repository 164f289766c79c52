const MB = 2 ** 20;

/** For workbooks, zips and their pictures. The manual states them. */
export const FILE_LIMITS = {
  bytes: 25 * MB,
  /** This and `entries` count a zip together with the workbooks in it. */
  unpackedBytes: 50 * MB,
  entries: 2000,
  /** The part of `unpackedBytes` that may be workbooks' cells, which cost far more to read than to unpack. */
  cellBytes: 20 * MB,
  /** As many as a list in Discord holds. */
  sheets: 25,
  columns: 100,
  /** Of all sheets together, since a draft keeps them. */
  characters: 2 * MB,
  pixels: 17_000_000,
  allPixels: 200_000_000,
  /** So that the export of any board is within `bytes`. */
  storedBytes: 20 * MB,
  storedPictures: 5000,
} as const;
