import type { GameView, Snapshot } from '../../app/model.js';
import { SQUARE_KINDS } from '../../engine/square.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import { type Button, MAX_MESSAGE_LENGTH, type Message } from '../message.js';
import { joinLines } from '../text.js';
import { formatBoardTitle } from '../titles.js';
import { makeTokenButton } from '../turns/tokens.js';
import { FINISH, SHARED } from './grid.js';
import { isSpoken } from './players.js';
import { describeRules, getRulesName } from './rules.js';
import { describeSquare, getKindName, SQUARE_STYLES } from './squares.js';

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
  const shown = board.squares
    .toSorted((a, b) => Math.abs(a.at - focus) - Math.abs(b.at - focus))
    .slice(0, most)
    .sort((a, b) => a.at - b.at);
  const kinds = SQUARE_KINDS.flatMap((kind) => {
    const squares = shown
      .filter((square) => square.kind === kind)
      .map(describeSquare)
      .join(', ');
    const icon = isSpoken(game) ? '' : `${SQUARE_STYLES[kind].icon} `;
    return squares ? icon + say('key-line', { kind: getKindName(kind), squares }) : [];
  });
  return joinLines(
    say('key-size', { board: formatBoardTitle(board.name), size: String(board.size) }),
    ...kinds,
    shown.length < board.squares.length && say('key-nearest', { shown: most, square: String(focus) }),
    !isSpoken(game) && say('key-grid', { finish: FINISH, shared: SHARED }),
    say('key-rules', { rules: getRulesName(rules) }),
    ...describeRules(game.setup),
  );
}
