import type { Settings, UnplayableDefaults } from '../../app/model.js';
import { say } from '../language.js';
import { lines } from '../text.js';
import { boardTitle } from '../titles.js';
import { faultList } from './faults.js';

// What is said when a server's default board or rules keep a game from opening.

export const unplayableWarning = ({ board, rules, faults }: UnplayableDefaults): string =>
  lines(
    `⚠️ ${say('board-defaults-unplayable', { board: boardTitle(board), rules: say(`choice-${rules}`) })}`,
    faultList(faults, 700),
    say('board-defaults-mend'),
  );

export function defaultsHint({ board, rules }: Pick<Settings, 'board' | 'rules'>): string | undefined {
  if (board && rules) return say('board-defaults-both', { board: boardTitle(board), rules: say(`choice-${rules}`) });
  if (board) return say('board-defaults-board', { board: boardTitle(board) });
  if (rules) return say('board-defaults-rules', { rules: say(`choice-${rules}`) });
  return undefined;
}
