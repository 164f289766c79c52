export interface Page<T> {
  readonly items: readonly T[];
  /** Counts from 1. */
  readonly page: number;
  readonly pages: number;
}

/** Computes a page's offset and the page count. A page number out of range is clamped. */
export function paginate(total: number, size: number, wanted = 1) {
  const pages = Math.max(1, Math.ceil(total / size));
  const page = Math.min(Math.max(1, wanted), pages);
  return { page, pages, offset: (page - 1) * size, size };
}
