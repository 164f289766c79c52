import type { Page } from '../app/model.js';
import { say } from './language.js';
import type { Button } from './message.js';

/** A row of buttons that turn pages, or no row if there is only one page. */
export function pager({ page, pages }: Page<unknown>, idOf: (page: number, slot: string) => string): Button[][] {
  if (pages === 1) return [];
  const buttons = [
    ['First', 1, 'page-first'],
    ['Back', page - 1, 'page-back'],
    ['Next', page + 1, 'page-next'],
    ['Last', pages, 'page-last'],
  ] as const;
  return [
    buttons.map(([slot, to, label]) => ({
      id: idOf(to, slot),
      label: say(label),
      disabled: to === page || to < 1 || to > pages,
    })),
  ];
}

export const pageNumber = ({ page, pages }: Page<unknown>): string =>
  pages > 1 ? ` · ${say('page-number', { page, pages })}` : '';
