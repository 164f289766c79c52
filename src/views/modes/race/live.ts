import type { LiveStandings, Player, TaskSummaries } from '../../../app/model.js';
import { say } from '../../language.js';
import type { Picture } from '../../picture.js';
import { boardLabels } from '../../picture-labels.js';
import type { Tokens } from '../../play/players.js';
import { isSpoken, placeLine, tokensIn } from '../../play/players.js';
import { altOf, tokensOf } from '../../play/scene.js';
import { withTasks } from '../../play/task-picture.js';
import { literal } from '../../text.js';
import { taskTitle } from '../../titles.js';
import { featuredIn } from './picture.js';
import { progressOf } from './task.js';

/** What a race's live standings show: each team with its task, and the board. */
export function liveRace(standings: LiveStandings, tokens: Tokens): { places: string; pictures?: Picture[] } {
  const { game, items, first, tasks = {} } = standings;
  const over = game.state.phase === 'over';
  const places = items.map((team, index) => {
    const place = placeLine(team, first + index, tokensIn(game, tokens));
    return over ? place : withTask(place, team, tasks);
  });
  return { places: places.join('\n'), pictures: isSpoken(game) ? undefined : [livePicture(standings)] };
}

function withTask(place: string, team: Player, tasks: TaskSummaries): string {
  const { status, position, task: state = 'none' } = team;
  if (status !== 'playing') return place;
  if (state === 'none') return say('race-place-to-roll', { place });
  const task = tasks[position];
  if (!task) return say(state === 'submitted' ? 'race-place-waiting' : 'race-place-on-task', { place });
  const values = { place, state, task: literal(taskTitle(task), 30, 3) };
  const progress = progressOf(team, task);
  return progress ? say('race-place-task-progress', { ...values, ...progress }) : say('race-place-task', values);
}

function livePicture({ game, items, tasks }: LiveStandings): Picture {
  const { board } = game.setup;
  const playing = items.filter(({ status }) => status !== 'left');
  const tokens = tokensOf(featuredIn(game, playing));
  const { theme } = game.options;
  return withTasks({ kind: 'board', theme, board, labels: boardLabels(), tokens, alt: altOf(board, tokens) }, tasks);
}
