import type { BoardAnalysis } from '../../app/model.js';
import { say } from '../language.js';
import { figure } from '../numbers.js';
import { ranges } from '../ranges.js';
import { sideBySide } from '../sentences.js';
import { literal } from '../text.js';
import { taskTitle } from '../titles.js';

const SAMPLES = 3;

/** What a board of tasks holds, a line each. */
export function tasksInWords({ course: { board }, tasks, analysis }: BoardAnalysis): string[] {
  const all = Object.entries(tasks).map(([square, task]) => ({ square: Number(square), ...task }));
  const having = (kind: string) => board.squares.filter((square) => square.kind === kind).length;
  const several = all.filter((task) => task.count).length;
  const pictured = all.filter(({ picture, file }) => picture ?? file).length;
  const rests = (square: number) => (analysis.turnEnds[square] ?? 0) > 0;
  const bare = Array.from({ length: board.size }, (_, index) => index + 1).filter((at) => !tasks[at] && rests(at));
  const passed = all.map(({ square }) => square).filter((square) => !rests(square));
  const met = all.reduce((sum, { square }) => sum + (analysis.turnEnds[square] ?? 0), 0);
  return [
    ...all
      .slice(0, SAMPLES)
      .map(({ square, title, count: times }) =>
        sideBySide(
          say('analysis-task', { square: String(square), title: literal(taskTitle({ title }), 60, 3) }),
          !!times && `× ${figure(times)}`,
        ),
      ),
    say('analysis-tasks-met', { tasks: Math.round(met) }),
    several > 0 && say('analysis-tasks-counted', { tasks: several }),
    pictured > 0 && say('analysis-tasks-pictured', { tasks: pictured }),
    analysis.stops.length > 0 && say('analysis-stops', { squares: ranges(analysis.stops) }),
    say('analysis-jumps', { ladders: having('ladder'), snakes: having('snake') }),
    bare.length > 0 && say('analysis-no-task', { squares: ranges(bare) }),
    passed.length > 0 && say('analysis-tasks-passed', { squares: ranges(passed) }),
  ].filter((line) => typeof line === 'string');
}
