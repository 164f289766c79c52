export interface Page<T> {
  readonly items: readonly T[];
  /** Counts from 1. */
  readonly page: number;
  readonly pages: number;
}

/** Which of `total` items are on a page. A page beyond either end gives the nearest one. */
export function paging(total: number, size: number, wanted = 1) {
  const pages = Math.max(1, Math.ceil(total / size));
  const page = Math.min(Math.max(1, wanted), pages);
  return { page, pages, offset: (page - 1) * size, size };
}
