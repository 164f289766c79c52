import type { LiveStandings, Player, TaskSigns } from '../../../app/model.js';
import type { Picture } from '../../picture.js';
import { BOARD_LABELS } from '../../picture-labels.js';
import type { Tokens } from '../../play/players.js';
import { isSpoken, placeLine, tokensIn } from '../../play/players.js';
import { altOf, tokensOf } from '../../play/scene.js';
import { withTasks } from '../../play/task-picture.js';
import { figure, literal } from '../../text.js';
import { featuredIn } from './picture.js';

/** What a race's live standings show: each team with its task, and the board. */
export function liveRace(standings: LiveStandings, tokens: Tokens): { places: string; pictures?: Picture[] } {
  const { game, items, first, tasks = {} } = standings;
  const over = game.state.phase === 'over';
  const places = items.map(
    (team, index) => placeLine(team, first + index, tokensIn(game, tokens)) + (over ? '' : progressOf(team, tasks)),
  );
  return { places: places.join('\n'), pictures: isSpoken(game) ? undefined : [livePicture(standings)] };
}

function progressOf({ status, position, task: state = 'none', done = 0 }: Player, tasks: TaskSigns): string {
  if (status !== 'playing') return '';
  if (state === 'none') return ', to roll';
  const task = tasks[position];
  const waiting = state === 'submitted' ? ', waiting for review' : '';
  if (!task) return waiting || ', on a task';
  const { title, count = 1 } = task;
  return `: “${literal(title, 30, 3)}”${count > 1 ? `, ${figure(done)} of ${figure(count)}` : ''}${waiting}`;
}

function livePicture({ game, items, tasks }: LiveStandings): Picture {
  const { board } = game.setup;
  const playing = items.filter(({ status }) => status !== 'left');
  const tokens = tokensOf(featuredIn(game, playing));
  const { theme } = game.options;
  return withTasks({ kind: 'board', theme, board, labels: BOARD_LABELS, tokens, alt: altOf(board, tokens) }, tasks);
}
