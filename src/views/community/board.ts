import type { EventScene, GameView, Snapshot } from '../../app/model.js';
import { seatOf } from '../../engine/game.js';
import { controlId } from '../controls.js';
import type { Button, Message } from '../message.js';
import { rerollButton, taskLines } from '../modes/race/task.js';
import { sealLine } from '../modes/turns/lobby.js';
import { grid, SHARED } from '../play/grid.js';
import { withinReach, withRecent } from '../play/moves.js';
import { player, tokenOf } from '../play/players.js';
import { placeLine } from '../play/result.js';
import { inStyle } from '../play/scene.js';
import { count, lines, literal, timestamp, title } from '../text.js';
import { termsOf } from './terms.js';

const MEDALS = ['🥇', '🥈', '🥉'];
const [YOU, ONE] = ['📍', '👤'];

export const rollButton = ({ id }: GameView): Button => ({
  id: controlId('event-roll', id),
  label: 'Roll',
  emoji: '🎲',
  tone: 'primary',
});

export function eventMessage(snapshot: Snapshot, scene: EventScene, lead?: string): Message {
  const { game } = snapshot;
  if (game.state.phase === 'lobby') return lobby(snapshot, scene);
  const { options, yours, field } = scene;
  const rows = [buttons(game, scene)];
  if (!field) return { text: withRecent(snapshot, (moves) => lines(lead, moves, next(game, scene))), rows };
  const race = game.setup.mode.kind === 'race';
  const heading = `**${title(options.title)}** · ${count(game.state.seats, race ? 'team' : 'player')}${options.endsAt && game.state.phase !== 'over' ? ` · ends ${timestamp(options.endsAt)}` : ''}`;
  const places = field.leaders.map(
    (seat, index) => placeLine(game, seat, index + 1) + (race ? doing(game, scene, seat) : ''),
  );
  if (yours !== undefined && !field.leaders.includes(yours)) places.push(placeLine(game, yours, field.place ?? 0));
  const key = race
    ? ''
    : `\n-# ${MEDALS[0]} leaders, ${YOU} you, ${ONE} one player, ${SHARED} several${biggest(field.crowds)}`;
  const focus = game.seats.get(yours ?? field.leaders[0] ?? 0)?.position;
  const text = (board?: string) =>
    withRecent(snapshot, (moves) =>
      lines(lead, heading, board, places.length > 0 && '', ...places, '', moves, next(game, scene)),
    );
  return { ...inStyle(snapshot, text, () => grid(game.setup.board, focus, marksOf(game, scene)) + key), rows };
}

function lobby(snapshot: Snapshot, { options, teams }: EventScene): Message {
  const { game } = snapshot;
  const { id, setup, state } = game;
  const roster = teams.map(({ seat, roleId, channelId, members }) =>
    [
      player(game, seat),
      roleId && `<@&${roleId}>`,
      members > 0 && count(members, 'member'),
      channelId && `<#${channelId}>`,
    ]
      .filter(Boolean)
      .join(' · '),
  );
  const joinable = setup.mode.kind === 'marathon' || options.signUp;
  return {
    text: withRecent(snapshot, (moves) =>
      lines(
        `### 🎲 ${title(options.title)}, on ${title(setup.board.name)}`,
        ...termsOf(setup, options),
        '',
        roster.join('\n') || `${count(state.seats, 'player')} so far.`,
        moves || undefined,
        teams.length > 0 &&
          '-# Moderators: `/snl-mod event team` gives a team a role or a channel, `member` places someone, and `task` edits a task.',
        sealLine(snapshot),
      ),
    ),
    rows: [
      [
        ...(joinable ? [{ id: controlId('join', id), label: 'Join', tone: 'success' } as const] : []),
        { id: controlId('start', id), label: 'Start' },
      ],
    ],
  };
}

function marksOf(game: GameView, { field, yours }: EventScene): Map<number, string> {
  const race = game.setup.mode.kind === 'race';
  const marks = new Map(field?.crowds.map(([square, players]) => [square, players > 1 ? SHARED : ONE]));
  for (const [index, seat] of [...(field?.leaders ?? []).entries()].reverse()) {
    const { position, status } = seatOf(game, seat);
    const mark = race ? marks.get(position) !== SHARED && tokenOf(seat) : MEDALS[index];
    if (mark && status !== 'left') marks.set(position, mark);
  }
  return !race && yours !== undefined ? marks.set(seatOf(game, yours).position, YOU) : marks;
}

function biggest(crowds: readonly (readonly [number, number])[]): string {
  const [[square, players] = [0, 0]] = crowds.filter(([square]) => square > 0).toSorted((a, b) => b[1] - a[1]);
  return players > 1 ? `. The biggest crowd is ${players}, on ${square}.` : '';
}

function doing(game: GameView, { tasks }: EventScene, seat: number): string {
  const { task = 'none', status } = seatOf(game, seat);
  const name = tasks.get(seat)?.title;
  if (status !== 'playing') return '';
  return task === 'none'
    ? ', to roll'
    : task === 'submitted'
      ? ', waiting for review'
      : `, ${name ? `doing “${literal(name, 30, 0)}”` : 'on a task'}`;
}

/** What the member who asked should do now. */
function next(game: GameView, { yours, readyAt, tasks, options }: EventScene): string | undefined {
  const { phase } = game.state;
  if (phase !== 'playing') return phase === 'paused' ? '\n**Paused.** A moderator can resume.' : undefined;
  if (yours === undefined)
    return game.setup.mode.kind === 'marathon'
      ? '\nRoll to join.'
      : options.signUp
        ? '\n`/snl join` puts you on a team.'
        : undefined;
  const seat = seatOf(game, yours);
  if (seat.status !== 'playing') return undefined;
  const [who, task] = [player(game, yours), tasks.get(yours)];
  if (seat.task === 'submitted') return `\n${who} is waiting for review.`;
  if (seat.task === 'open')
    return task
      ? `\n${taskLines(seat.position, task, 300)}\nSend proof with \`/snl submit\`.`
      : `\n${who} has a task. Press **Task** to see it in private.`;
  return `${readyAt ? `Next roll for ${who}: ${timestamp(readyAt)}.` : `${who} can roll now.`}\n${withinReach(game.setup, seat)}`;
}

function buttons(game: GameView, { field, yours, readyAt }: EventScene): Button[] {
  const { id, setup, state } = game;
  const standings = { id: controlId('standings', id), label: 'Standings' };
  if (state.phase === 'over') return [standings];
  const remind = { id: controlId('remind', id, 1), label: 'Remind me' };
  if (!field) return [readyAt ? remind : rollButton(game), { id: controlId('board'), label: 'Board' }];
  const picture = { id: controlId('picture', id), label: 'Picture' };
  if (setup.mode.kind === 'marathon') return [rollButton(game), standings, remind, picture];
  const busy = (game.seats.get(yours ?? -1)?.task ?? 'none') !== 'none';
  return [
    ...(busy ? [] : [rollButton(game)]),
    { id: controlId('task', id), label: 'Task' },
    ...rerollButton(game, yours),
    picture,
  ];
}
