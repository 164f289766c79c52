import { analyze } from '../analysis/analyze.js';
import { generate, generateFromPartial } from '../analysis/generate.js';
import { writeDesign } from '../boards/write.js';
import { describeAnalysis, describeReach } from '../views/boards/analysis.js';
import { getRulesName } from '../views/play/rules.js';
import { type BoardFlags, chooseRulesAndDie, loadCourse, type RuleFlags } from './course.js';
import { UserError } from './terminal.js';

export async function analyzeBoard(
  name: string,
  flags: BoardFlags & { players: number; json?: boolean },
): Promise<void> {
  const { tasks, board, rules, die } = await loadCourse(name, flags);
  const course = { board, rules, die };
  const analysis = analyze(course, flags.players);
  const sides = course.die.length === 6 ? '' : `, a die of ${course.die.length} sides`;
  const heading = `${course.board.name}: ${course.board.size} squares, ${getRulesName(course.rules)}${sides}`;
  const listed = Object.entries(tasks).map(([square, { title, text = '', count = 1 }]) => [
    square,
    { title, text, count },
  ]);
  console.log(
    flags.json
      ? JSON.stringify({ ...analysis, tasks: Object.fromEntries(listed) })
      : [heading, ...describeAnalysis(analysis)].join('\n'),
  );
}

export function generateBoard(
  { size, turns, seed, ...flags }: RuleFlags & { size: number; turns: number; seed: string },
  isSizeGiven: boolean,
): void {
  const wish = { turns, seed, ...chooseRulesAndDie(flags) };
  const usual = generate({ ...wish, size });
  const board = 'nearest' in usual && !isSizeGiven ? generateFromPartial(wish) : usual;
  if ('nearest' in board) throw new UserError(describeReach({ ...board, size: isSizeGiven ? size : undefined }));
  process.stdout.write(writeDesign({ board, tasks: {} }));
}
