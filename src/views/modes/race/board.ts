import type { EventSnapshot, RaceSnapshot, TeamView } from '../../../app/model.js';
import { byStanding } from '../../../engine/game.js';
import { eventHeading, nextStep, rollButton, standingsButton } from '../../community/board.js';
import { controlId } from '../../controls.js';
import type { Button, Message } from '../../message.js';
import { MESSAGE_ROOM } from '../../message.js';
import { grid } from '../../play/grid.js';
import { withRecent } from '../../play/moves.js';
import { isSpoken, placeLine, playerName, tokenMarks, tokenOf, tokensIn } from '../../play/players.js';
import { inStyle } from '../../play/scene.js';
import { count, lines, literal } from '../../text.js';
import { racePicture } from './picture.js';
import { teamsButton } from './rosters.js';
import { swapButtons } from './swaps.js';
import { progressOf, taskLines } from './task.js';

export function raceBoard(snapshot: RaceSnapshot, lead?: string): Message {
  const { game, players, you } = snapshot;
  const [leader] = players.toSorted(byStanding);
  const isBare = game.setup.board.squares.every(({ kind }) => kind === 'stop');
  const drawn = () => (isBare ? undefined : grid(game.setup.board, (you ?? leader)?.position, tokenMarks(players)));
  const text = (board?: string) => {
    const full = boardText(snapshot, lead, board);
    if (full.length <= MESSAGE_ROOM) return full;
    // The Task button still shows them.
    const withoutTasks = players.map((team) => ({ ...team, shownTask: undefined }));
    return boardText({ ...snapshot, players: withoutTasks }, lead, board);
  };
  return {
    ...inStyle(game, text, drawn, () => racePicture(snapshot)),
    rows: [raceButtons(snapshot), [teamsButton(game)]],
  };
}

function boardText(snapshot: RaceSnapshot, lead?: string, board?: string): string {
  const { game, players } = snapshot;
  const ranked = players.toSorted(byStanding);
  const heading = eventHeading(game, count(players.length, 'team'));
  const places = ranked.map((team, index) => placeLine(team, index + 1, tokensIn(game)) + doing(team));
  const next = nextStep(snapshot, {
    tokens: tokenOf,
    invitation: game.options.event.signUp ? '`/snl join` puts you on a team.' : undefined,
    holdUp: holdUpOf(snapshot),
  });
  return withRecent(snapshot, tokenOf, (moves) => lines(lead, heading, board, '', ...places, '', moves, next));
}

function doing(team: TeamView): string {
  const { task = 'none', status, shownTask } = team;
  const progress = progressOf(team, shownTask);
  if (status === 'playing' && shownTask && progress) return `, ${progress} at “${literal(shownTask.title, 30, 3)}”`;
  if (status !== 'playing') return '';
  if (task !== 'open') return task === 'none' ? ', to roll' : ', waiting for review';
  return shownTask ? `, doing “${literal(shownTask.title, 30, 3)}”` : ', on a task';
}

function holdUpOf({ game, players, you }: RaceSnapshot): string | undefined {
  const team = players.find(({ seat }) => seat === you?.seat);
  const tokens = tokensIn(game);
  if (team?.task === 'submitted') return `${playerName(team, tokens)} is waiting for review.`;
  if (team?.task !== 'open') return undefined;
  if (!team.shownTask) return `${playerName(team, tokens)} has a task. Press **Task** to see it in private.`;
  return lines(taskLines(team.position, team.shownTask, 300, isSpoken(game)), 'Send proof with `/snl submit`.');
}

export function raceButtons({ game, you }: EventSnapshot<'race'>): Button[] {
  if (game.state.phase === 'over') return [standingsButton(game)];
  return [
    ...((you?.task ?? 'none') === 'none' && you?.status !== 'finished' ? [rollButton(game)] : []),
    { id: controlId('task', game.id), label: 'Task' },
    ...swapButtons(game, you),
    { id: controlId('picture', game.id), label: 'Picture' },
  ];
}
