import type { Page } from '../app/model.js';
import type { Button } from './message.js';

/** A row of buttons that turn pages, or no row if there is only one page. */
export function pager({ page, pages }: Page<unknown>, idOf: (page: number, slot: string) => string): Button[][] {
  if (pages === 1) return [];
  const targets = { First: 1, Back: page - 1, Next: page + 1, Last: pages };
  return [
    Object.entries(targets).map(([label, to]) => ({
      id: idOf(to, label),
      label,
      disabled: to === page || to < 1 || to > pages,
    })),
  ];
}

export const pageNumber = ({ page, pages }: Page<unknown>): string => (pages > 1 ? ` · page ${page} of ${pages}` : '');
