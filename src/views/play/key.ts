import type { GameView, Snapshot } from '../../app/model.js';
import { hasGifts } from '../../engine/items.js';
import { listPaths } from '../../engine/paths.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import { type Button, MAX_MESSAGE_LENGTH, type Message } from '../message.js';
import { joinLines } from '../text.js';
import { formatBoardTitle } from '../titles.js';
import { makeTokenButton } from '../turns/tokens.js';
import { FINISH, SHARED, TRAIL } from './grid.js';
import { ITEM_ICONS } from './items.js';
import { isSpoken } from './players.js';
import { describeRules, getRulesName } from './rules.js';
import { filterBoard, listKeyLines } from './squares.js';

/** The most squares that are listed. If the message is too long, it is retried with fewer. */
const MAX_SQUARES = 200;
const FEWER_SQUARES = 20;

export const makeKeyButton = ({ id }: GameView): Button => ({
  id: makeControlId('key', id),
  label: say('button-play-key'),
});

/** Lists every special square and the rules. Its entries are words, so that a screen reader can read them. */
export function renderKey(snapshot: Snapshot): Message {
  let most = MAX_SQUARES;
  let text = formatKey(snapshot, most);
  while (text.length > MAX_MESSAGE_LENGTH && most > FEWER_SQUARES) {
    most -= FEWER_SQUARES;
    text = formatKey(snapshot, most);
  }
  const asText = { id: makeControlId('as-text', snapshot.game.id), label: say('button-play-as-text') };
  return { text, rows: [[asText, makeTokenButton()]], private: true };
}

function formatKey({ game, players }: Snapshot, most: number): string {
  const { board, rules } = game.setup;
  const focus = players.find(({ seat }) => seat === game.state.turn)?.position ?? 0;
  const marked = [...new Set([...board.squares, ...listPaths(board)].map(({ at }) => at))];
  const shown = new Set(marked.sort((a, b) => Math.abs(a - focus) - Math.abs(b - focus)).slice(0, most));
  const kinds = listKeyLines(
    filterBoard(board, (square) => shown.has(square)),
    true,
  ).map(({ icon, ...line }) => (isSpoken(game) ? '' : `${icon} `) + say('key-line', line));
  return joinLines(
    say('key-size', { board: formatBoardTitle(board.name), size: String(board.size) }),
    ...kinds,
    shown.size < marked.length && say('key-nearest', { shown: most, square: String(focus) }),
    !isSpoken(game) && say('key-grid', { finish: FINISH, shared: SHARED }),
    !isSpoken(game) && say('key-trail', TRAIL),
    !isSpoken(game) && hasGifts(game.setup) && say('key-items', ITEM_ICONS),
    say('key-rules', { rules: getRulesName(rules) }),
    ...describeRules(game.setup),
  );
}
