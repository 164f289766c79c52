import type { EventSnapshot, FieldSummary, TaskSummaries } from '../../app/model.js';
import { say } from '../language.js';
import type { Message } from '../message.js';
import type { Picture } from '../picture.js';
import { grid, SHARED } from '../play/grid.js';
import { withRecent } from '../play/moves.js';
import { noTokens, placeLine } from '../play/players.js';
import { boardPicture, inStyle } from '../play/scene.js';
import { withTasks } from '../play/task-picture.js';
import { lines } from '../text.js';
import { eventHeading } from './board.js';

// The board of an event with more players than there are tokens.

const MEDALS = ['🥇', '🥈', '🥉'] as const;
const [YOU, ONE] = ['📍', '👤'];

type Crowds = FieldSummary['crowds'];

type Field = EventSnapshot & { readonly tasks?: TaskSummaries };

export function fieldBoard(snapshot: Field, lead: string | undefined, next: string | undefined): Message {
  const { game, players: leaders, you, field } = snapshot;
  if (!field) return { text: withRecent(snapshot, noTokens, (moves) => lines(lead, moves, next)) };

  const heading = eventHeading(game, say('event-heading-players', { players: game.state.seats }));
  const places = leaders.map((player, index) => placeLine(player, index + 1, noTokens));
  if (you && !leaders.some(({ seat }) => seat === you.seat)) places.push(placeLine(you, field.place ?? 0, noTokens));
  const drawn = () =>
    lines(
      grid(game.setup.board, (you ?? leaders[0])?.position, marksOf(snapshot, field.crowds)),
      `-# ${keyOf(field.crowds)}`,
    );
  const text = (board?: string) =>
    withRecent(snapshot, noTokens, (moves) =>
      lines(lead, heading, board, places.length > 0 && '', ...places, '', moves, next),
    );
  return inStyle(game, text, drawn, () => fieldPicture(snapshot));
}

/** The medallists and the viewer have tokens, and everyone else is counted. */
export function fieldPicture(snapshot: Field): Picture {
  const { players, you, field, tasks } = snapshot;
  const medallists = players.slice(0, MEDALS.length).filter(({ seat }) => seat !== you?.seat);
  return withTasks(boardPicture(snapshot, you ? [you, ...medallists] : medallists, field?.crowds), tasks);
}

function marksOf({ players: leaders, you }: EventSnapshot, crowds: Crowds): Map<number, string> {
  const marks = new Map(crowds.map(([square, players]) => [square, players > 1 ? SHARED : ONE]));
  for (const [index, medal] of [...MEDALS.entries()].reverse()) {
    const leader = leaders[index];
    if (leader && leader.status !== 'left') marks.set(leader.position, medal);
  }
  return you ? marks.set(you.position, YOU) : marks;
}

function keyOf(crowds: Crowds): string {
  const [[square, players] = [0, 0]] = crowds.filter(([square]) => square > 0).toSorted((a, b) => b[1] - a[1]);
  const marks = { medal: MEDALS[0], you: YOU, single: ONE, shared: SHARED };
  return players > 1
    ? say('event-key-and-crowd', { ...marks, players, square: String(square) })
    : say('event-key', marks);
}
