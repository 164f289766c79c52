import type {
  EventKind,
  EventSnapshot,
  FieldSummary,
  GameView,
  LiveStandings,
  Player,
  Result,
  TaskSummaries,
} from '../../app/model.js';
import { hasNoDie, sortByStanding } from '../../engine/game.js';
import { findWaitingSwap } from '../../engine/plays.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import type { Button, Message } from '../message.js';
import { formatTimestamp } from '../numbers.js';
import type { Picture } from '../picture.js';
import { makeBoardLabels } from '../picture-labels.js';
import { drawEmojiGrid, SHARED } from '../play/grid.js';
import { describeIncoming } from '../play/items.js';
import { withRecentMoves } from '../play/narration.js';
import { makeAltText, makeBoardPicture, renderInStyle, toPictureTokens, withTasks } from '../play/pictures.js';
import { chooseTokens, formatPlace, formatPlayer, getNoToken, isSpoken, type Tokens } from '../play/players.js';
import { describeProspects } from '../play/prospects.js';
import { formatSealLine } from '../play/rules.js';
import { LEADERS_WITH_TOKENS, MAX_TOKENS } from '../play/tokens.js';
import { joinLines } from '../text.js';
import { formatBoardTitle, formatEventTitle, getEventName } from '../titles.js';
import { describeChoice } from './choice.js';

// The parts that all events' lobbies and boards share.

export const makeRollButton = ({ id, setup }: GameView): Button => ({
  id: makeControlId('event-roll', id),
  ...(hasNoDie(setup) ? { label: say('button-event-move-on') } : { label: say('button-event-roll'), emoji: '🎲' }),
  tone: 'primary',
});

export const makeStandingsButton = ({ id }: GameView): Button => ({
  id: makeControlId('standings', id),
  label: say('button-event-standings'),
});

export const makeManageButton = ({ id }: GameView): Button => ({
  id: makeControlId('panel', id),
  label: say('button-event-manage'),
});

export const EVENT_VIEW_DEFAULTS = {
  getTitle: ({ options }: GameView<EventKind>) => getEventName(options.event.title),
  makeResultButtons: ({ game }: Result) => [makeStandingsButton(game)],
};

interface LobbyParts {
  readonly tokens: Tokens;
  readonly terms: readonly string[];
  readonly roster: string;
  readonly hint?: string;
  readonly joinable?: boolean;
  readonly buttons?: readonly Button[];
}

export function renderEventLobby(
  snapshot: EventSnapshot,
  { tokens, terms, roster, hint, joinable, buttons = [] }: LobbyParts,
): Message {
  const { id, setup } = snapshot.game;
  const heading = `### ${isSpoken(snapshot.game) ? '' : '🎲 '}${say('event-heading', { event: formatEventTitle(snapshot.game), board: formatBoardTitle(setup.board.name) })}`;
  const join: Button[] = joinable
    ? [{ id: makeControlId('join', id), label: say('button-event-join'), tone: 'success' }]
    : [];
  return {
    text: withRecentMoves(snapshot, tokens, (moves) =>
      joinLines(heading, ...terms, '', roster, moves || undefined, hint, formatSealLine(snapshot)),
    ),
    rows: [
      [
        ...join,
        { id: makeControlId('start', id), label: say('button-event-start') },
        ...buttons,
        makeManageButton(snapshot.game),
      ],
    ],
  };
}

export function formatEventHeading(game: GameView<EventKind>, field: string): string {
  const { endsAt } = game.options.event;
  const ends =
    endsAt && game.state.phase !== 'over' ? ` · ${say('event-heading-ends', { when: formatTimestamp(endsAt) })}` : '';
  return `**${formatEventTitle(game)}** · ${field}${ends}`;
}

interface NextStep {
  readonly tokens: Tokens;
  /** Shown to a viewer who has no seat. */
  readonly invitation?: string;
  /** What the viewer must do or wait for before their next roll, other than a cooldown. */
  readonly holdUp?: string;
  /** Whether reaching the last square is enough to win. */
  readonly finishWins?: boolean;
}

/** Tells the viewer what to do next. */
export function describeNextStep(
  { game, you, choice, readyAt }: EventSnapshot,
  { tokens, invitation, holdUp, finishWins = false }: NextStep,
): string | undefined {
  const { phase } = game.state;
  if (phase !== 'playing') return phase === 'paused' ? `\n${say('event-is-paused')}` : undefined;
  if (!you) return invitation && `\n${invitation}`;
  if (you.status !== 'playing') return undefined;
  if (choice) return `\n${describeChoice(choice)}`;
  if (holdUp) return `\n${joinLines(holdUp, describeIncoming(game, you))}`;
  if (findWaitingSwap(game.state, you.seat)) return say('item-swap-holds');
  const who = formatPlayer(you, chooseTokens(game, tokens));
  const { endsAt = Number.POSITIVE_INFINITY } = game.options.event;
  if (readyAt && readyAt >= endsAt) return say('event-ends-before-roll', { when: formatTimestamp(endsAt), who });
  return joinLines(
    readyAt
      ? say('event-next-roll', { who, when: formatTimestamp(readyAt) })
      : say(hasNoDie(game.setup) ? 'event-can-move' : 'event-can-roll', { who }),
    !hasNoDie(game.setup) && describeProspects(game, you, finishWins),
  );
}

const MEDALS = ['🥇', '🥈', '🥉'] as const;
const [YOU, ONE] = ['📍', '👤'];

type Crowds = FieldSummary['crowds'];

type Field = EventSnapshot & { readonly tasks?: TaskSummaries };

export function renderFieldBoard(snapshot: Field, lead: string | undefined, next: string | undefined): Message {
  const { game, players: leaders, you, field } = snapshot;
  if (!field) return { text: withRecentMoves(snapshot, getNoToken, (moves) => joinLines(lead, moves, next)) };

  const heading = formatEventHeading(game, say('event-heading-players', { players: game.state.seats }));
  const places = leaders.map((player, index) => formatPlace(game.setup, player, index + 1, getNoToken));
  if (you && !leaders.some(({ seat }) => seat === you.seat))
    places.push(formatPlace(game.setup, you, field.place ?? 0, getNoToken));
  const drawGrid = () =>
    joinLines(
      drawEmojiGrid(game.setup.board, (you ?? leaders[0])?.position, makeMarks(snapshot, field.crowds)),
      `-# ${formatKey(field.crowds)}`,
    );
  const buildText = (board?: string) =>
    withRecentMoves(snapshot, getNoToken, (moves) =>
      joinLines(lead, heading, board, places.length > 0 && '', ...places, '', moves, next),
    );
  return renderInStyle(game, buildText, drawGrid, () => makeFieldPicture(snapshot));
}

/** The first three and the viewer get tokens, and everyone else is counted. */
export function makeFieldPicture(snapshot: Field): Picture {
  const { players, you, field, tasks } = snapshot;
  const medallists = players.slice(0, MEDALS.length).filter(({ seat }) => seat !== you?.seat);
  return withTasks(makeBoardPicture(snapshot, you ? [you, ...medallists] : medallists, field?.crowds), tasks);
}

function makeMarks({ players: leaders, you }: EventSnapshot, crowds: Crowds): Map<number, string> {
  const marks = new Map(crowds.map(([square, players]) => [square, players > 1 ? SHARED : ONE]));
  for (const [index, medal] of [...MEDALS.entries()].reverse()) {
    const leader = leaders[index];
    if (leader && leader.status !== 'left') marks.set(leader.position, medal);
  }
  return you ? marks.set(you.position, YOU) : marks;
}

function formatKey(crowds: Crowds): string {
  const [[square, players] = [0, 0]] = crowds.filter(([square]) => square > 0).toSorted((a, b) => b[1] - a[1]);
  const marks = { medal: MEDALS[0], you: YOU, single: ONE, shared: SHARED };
  return players > 1
    ? say('event-key-and-crowd', { ...marks, players, square: String(square) })
    : say('event-key', marks);
}

export const makeBackButton = (id: string): Button => ({
  id: makeControlId('panel', id),
  label: say('button-panel-back'),
});

export function makeLivePicture({ game, items, tasks }: LiveStandings): Picture {
  const { board } = game.setup;
  const playing = items.filter(({ status }) => status !== 'left');
  const tokens = toPictureTokens(pickFeatured(game, playing));
  const { theme } = game.options;
  return withTasks(
    { kind: 'board', theme, board, labels: makeBoardLabels(), tokens, alt: makeAltText(board, tokens) },
    tasks,
  );
}

/** The players who get a token: everyone, or in a large event the leaders and the viewer. */
export function pickFeatured(game: GameView, players: readonly Player[], you?: Player): readonly Player[] {
  if (game.state.seats <= MAX_TOKENS) return players;
  const leaders = sortByStanding(game.setup, players).slice(0, LEADERS_WITH_TOKENS);
  return you && !leaders.some(({ seat }) => seat === you.seat) ? [...leaders, you] : leaders;
}
