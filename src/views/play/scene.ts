import type { GameView, Snapshot } from '../../app/model.js';
import type { Board } from '../../engine/board.js';
import { isRoll } from '../../engine/events.js';
import { SQUARE_KINDS } from '../../engine/square.js';
import type { Message } from '../message.js';
import type { Picture, Token } from '../picture.js';
import { BOARD_LABELS } from '../picture-labels.js';
import { clip, count, title } from '../text.js';
import { holderOf } from './players.js';
import { lookOf } from './squares.js';

const ALT_ROOM = 1024;

export const tokensOf = (game: GameView): Token[] =>
  [...game.seats].map(([seat, { position }]) => ({
    seat,
    position,
    name: clip(holderOf(game, seat).name, 20),
    avatar: holderOf(game, seat).avatar,
  }));

/** A board in words, for a screen reader. */
export function altOf({ name, size, squares }: Board, tokens: readonly Token[] = []): string {
  const places = tokens.map((token) => `${token.name} is on ${token.position}.`);
  const kinds = SQUARE_KINDS.flatMap((kind) => {
    const entries = squares.filter((square) => square.kind === kind).map(lookOf(kind).entry);
    return entries.length > 0 ? `${lookOf(kind).key}: ${entries.join(', ').replace(/[→⇄]/g, ' to ')}.` : [];
  });
  return clip([`The board ${clip(name, 40)}, ${size} squares.`, ...places, ...kinds].join(' '), ALT_ROOM);
}

/** The game as it stands, with its last move traced. */
function boardPicture({ game, recent, event }: Snapshot): Picture {
  const { board } = game.setup;
  const field = game.setup.mode.kind === 'marathon' ? event?.field : undefined;
  const featured = (seat: number) => !field || seat === event?.yours || field.leaders.slice(0, 3).includes(seat);
  const tokens = tokensOf(game).filter(({ seat }) => game.seats.get(seat)?.status !== 'left' && featured(seat));
  const last = recent.map(({ event }) => event).findLast(isRoll);
  const trace = tokens.some(({ seat, position }) => seat === last?.seat && position === last.to) ? last : undefined;
  return {
    kind: 'board',
    theme: game.options.theme,
    board,
    labels: BOARD_LABELS,
    tokens,
    trace,
    crowds: field?.crowds,
    alt: altOf(board, tokens),
  };
}

/** A message's text around a grid, or its text and a picture, as the game's style says. */
export function inStyle(snapshot: Snapshot, text: (grid?: string) => string, grid: () => string): Message {
  if (snapshot.game.options.style === 'emoji') return { text: text(grid()) };
  return { text: text(), pictures: [boardPicture(snapshot)], textAlone: () => text(grid()) };
}

export const pictureMessage = (snapshot: Snapshot): Message => ({
  text: `**${title(snapshot.game.setup.board.name)}**, after ${count(snapshot.game.state.rolls, 'roll')}`,
  pictures: [boardPicture(snapshot)],
  private: true,
});
