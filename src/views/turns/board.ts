import type { Aim, GameView, Player, Snapshot, TurnPing, TurnsSnapshot } from '../../app/model.js';
import { listOpenChoices } from '../../engine/choice.js';
import { isCrooked, isNoDie } from '../../engine/die.js';
import type { TwoDice } from '../../engine/events.js';
import type { Course } from '../../engine/move.js';
import { findBumped } from '../../engine/turns.js';
import { makeControlId } from '../controls.js';
import { say } from '../language.js';
import { pairUp } from '../layout.js';
import type { Button, Message, Select } from '../message.js';
import { formatTimestamp } from '../numbers.js';
import { drawGridRows, FINISH, makeTrailMarks, SHARED } from '../play/grid.js';
import { formatHand, makeItemButtons } from '../play/items.js';
import { makeKeyButton } from '../play/key.js';
import { formatPickLabels, makePickRows } from '../play/picks.js';
import { makeBoardPicture, renderInStyle } from '../play/pictures.js';
import { chooseTokens, isSpoken, makeTokenMarks, mention, withToken } from '../play/players.js';
import { describeProspects } from '../play/prospects.js';
import { getRulesName } from '../play/rules.js';
import { askForTarget, makeTargetRows } from '../play/targets.js';
import { getTokenNumber } from '../play/tokens.js';
import { formatBoardTitle } from '../titles.js';
import { makeAbsenceRows, makeAutoplayButtons, noteAbsence, warnOfAbsence } from './absence.js';
import { fitBoard } from './fit.js';
import { makeJoinButton } from './lobby.js';
import { formatShortName, tellLatestMoves } from './moves.js';

// The live board of a game in turns.

/** The board of a game in turns once it has started. */
export function renderTurnsBoard(snapshot: Snapshot, lead?: string): Message {
  const { game, players } = snapshot;
  const { setup, state } = game;
  const marks = makeTokenMarks(players);
  const focus = players[state.turn ?? state.winner ?? 0]?.position ?? 0;
  const places = players.map((player) => formatPosition(game, player, marks));
  const parts = {
    lead,
    heading: formatHeading(game),
    warns: isCrooked(setup.die),
    places: isSpoken(game) ? [places.map((sentence) => say('play-full-stop', { sentence })).join(' ')] : pairUp(places),
    moves: tellLatestMoves(snapshot),
    next: describeTurn(snapshot),
    players: players.length,
  };
  return {
    watchable: game.id,
    rows:
      state.phase === 'over'
        ? [makeMainButtons(game), [makeKeyButton(game)]]
        : [...makePlayRows(snapshot), ...makeAbsenceRows(snapshot)],
    ...renderInStyle(
      game,
      (grid) => fitBoard({ ...parts, grid: grid?.split('\n') ?? [], pictured: !grid && !isSpoken(game) }),
      () => drawGridRows(setup.board, focus, new Map([...makeTrailMarks(snapshot.recent), ...marks])).join('\n'),
      () => makeBoardPicture(snapshot),
    ),
  };
}

/** The board while its player picks an item's target. */
export function renderAim(snapshot: Snapshot, aim: Aim): Message {
  const aiming: TurnsSnapshot = {
    ...snapshot,
    aim: snapshot.game.state.events === aim.game.state.events ? aim : undefined,
  };
  return { ...renderTurnsBoard(aiming), live: snapshot.live };
}

function formatHeading(game: GameView): string {
  const { board, rules, die } = game.setup;
  const name = formatBoardTitle(board.name);
  if (isSpoken(game)) {
    const heading = say('turn-heading-spoken', { board: name, size: String(board.size), rules: getRulesName(rules) });
    return !isCrooked(die) ? heading : `${heading} ${say('turn-crooked-spoken')}`;
  }
  // The grid of a larger board may not show the finish.
  const finish = board.size > 100 ? ` · ${FINISH} ${board.size}` : '';
  return `**${name}** · ${getRulesName(rules)}${finish}${!isCrooked(die) ? '' : ` · ⚠️ ${say('turn-crooked')}`}`;
}

function formatPosition(game: GameView, player: Player, marks: ReadonlyMap<number, string>): string {
  const { position, status, frozen } = player;
  const name = formatShortName(game, player);
  if (status === 'left') return say('turn-place-out', { name });
  if (status === 'finished')
    return isSpoken(game)
      ? say('turn-spoken-finished', { name })
      : say('turn-place', { name, square: `${position} ${FINISH}` });
  const shared = !isSpoken(game) && marks.get(position) === SHARED;
  const values = { name, square: shared ? `${position} ${SHARED}` : `${position}`, turns: frozen };
  const id = isSpoken(game) ? (position === 0 ? 'turn-spoken-start' : 'turn-spoken-place') : 'turn-place';
  const place = [say(frozen > 0 ? `${id}-frozen` : id, values), formatHand(player, isSpoken(game))];
  return place.filter(Boolean).join(isSpoken(game) ? ', ' : ' ') + noteAbsence(player);
}

function describeTurn(snapshot: TurnsSnapshot): string[] {
  const { game, players, aim } = snapshot;
  const { state, options, dueAt } = game;
  const next = players.find(({ seat }) => seat === state.turn);
  if (!next) return [];
  const name = withToken(chooseTokens(game)(getTokenNumber(next)), mention(next.holder));
  if (state.phase === 'paused') return [say(next.thrown ? 'turn-paused-pick' : 'turn-paused-roll', { name })];
  const clock = options.clock > 0 && dueAt !== null ? ` ${say('turn-clock', { when: formatTimestamp(dueAt) })}` : '';
  return [
    say('turn-yours', { name }) + clock + warnOfAbsence(next),
    aim ? askForTarget(aim) : next.thrown ? formatPickLine(snapshot, next) : describeProspects(game, next),
  ];
}

const makeTurnRollButton = (game: GameView): Button => ({
  id: makeControlId('roll', game.id, game.state.rolls),
  label: say('button-turn-roll'),
  emoji: isSpoken(game) ? undefined : '🎲',
  tone: 'primary',
});

/** The buttons of a pick or of items need rows of their own on a phone. */
function makePlayRows(snapshot: TurnsSnapshot): (Button[] | Select)[] {
  const { game, players, aim, isOpen } = snapshot;
  if (aim) return makeTargetRows(aim);
  const { phase, turn } = game.state;
  const next = players.find(({ seat }) => seat === turn);
  const others = [makeKeyButton(game), ...makeAutoplayButtons(snapshot)];
  const items = makeItemButtons(game, next);
  const second = isOpen ? [...others, makeJoinButton(game.id)] : others;
  if (items.length > 0)
    return [[makeTurnRollButton(game), ...items], isOpen ? second : [...makeViewButtons(game), ...others]];
  if (phase !== 'playing' || !next?.thrown) return [makeMainButtons(game), second];
  return [...makePickRows(game, next, listOpenChoices(game.setup, next)), [...makeViewButtons(game), ...others]];
}

const makeViewButtons = ({ id, state }: GameView): Button[] => [
  { id: makeControlId('picture', id), label: say('button-turn-picture') },
  { id: makeControlId('log', id, state.events), label: say('button-play-log') },
];

function makeMainButtons(game: GameView): Button[] {
  const { id, state } = game;
  const viewButtons = makeViewButtons(game);
  if (state.phase === 'over') return viewButtons;
  viewButtons.push({ id: makeControlId('odds', id), label: say('button-turn-odds') });
  if (state.phase === 'paused')
    return [{ id: makeControlId('resume', id), label: say('button-turn-resume'), tone: 'primary' }, ...viewButtons];
  return [makeTurnRollButton(game), ...viewButtons];
}

/** What each pick would lead to, beyond what its button has room to say. */
function formatPickLine({ game, players }: Snapshot, next: Player): string {
  const { setup } = game;
  const { dice, roll = 0, boost } = next.thrown ?? {};
  const seats = new Map(players.map((player) => [player.seat, player]));
  const choices = listOpenChoices(setup, next);
  // A private copy in the text style has no buttons to read the ways from.
  const ways = isSpoken(game) && setup.board.paths ? [`${formatPickLabels(setup, choices, true).join('; ')}.`] : [];
  const extras = choices.flatMap(({ roll: face, way, to, again }) => {
    const bumped = setup.rules.bump === 'start' ? findBumped({ seats }, next.seat, to) : [];
    const names = bumped.map((seat) => formatShortName(game, seats.get(seat) as Player));
    return [
      ...names.map((name) =>
        way === undefined ? say('pick-bumps', { face, name }) : say('pick-way-bumps', { to: String(to), name }),
      ),
      ...(again && !boost ? [say('pick-again', { face })] : []),
    ];
  });
  const prompt = boost
    ? `${say('play-full-stop', { sentence: say('button-item-boost') })} ${say('pick-way')}`
    : describeThrow(setup, dice, roll);
  return [prompt, ...ways, ...new Set(extras)].join(' ');
}

function describeThrow({ die }: Course, dice: TwoDice | undefined, face: number): string {
  if (dice) return say('pick-prompt', { first: dice[0], second: dice[1] });
  return isNoDie(die) ? say('pick-way') : `${say('pick-rolled', { face })} ${say('pick-way')}`;
}

/** An edit pings nobody, so the board is posted again. It mentions the current player anyway. */
export function renderTurnPing(ping: TurnPing): Message {
  const board = renderTurnsBoard(ping);
  const stop = { id: makeControlId('pings-off'), label: say('button-turn-pings-off') };
  return { ...board, live: ping.live, pings: [ping.userId], rows: [...(board.rows ?? []), [stop]] };
}

export const renderPingSetting = (wanted: boolean): Message => ({
  text: say(wanted ? 'turn-pings-on' : 'turn-pings-off'),
  private: true,
});
