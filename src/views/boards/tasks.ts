import type { BoardAnalysis } from '../../app/model.js';
import { ranges } from '../ranges.js';
import { count, figure, literal } from '../text.js';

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
      .map(
        ({ square, title, count: times }) =>
          `Square ${square}: **${literal(title, 60, 3)}**${times ? ` × ${figure(times)}` : ''}`,
      ),
    `A team meets about ${count(Math.round(met), 'task')} on its way.`,
    several > 0 && `Tasks that take more than one: ${several}.`,
    pictured > 0 && `Tasks with a picture: ${pictured}.`,
    analysis.stops.length > 0 && `Every team that walks by stops on ${ranges(analysis.stops)}.`,
    `It has ${count(having('ladder'), 'ladder')} and ${count(having('snake'), 'snake')}.`,
    bare.length > 0 && `There is no task on ${ranges(bare)}.`,
    passed.length > 0 && `No team ever stays on ${ranges(passed)}, so the tasks there are never done.`,
  ].filter((line) => typeof line === 'string');
}
