import { analyze } from '../analysis/analyze.js';
import { generate } from '../analysis/generate.js';
import { writeDesign } from '../boards/write.js';
import { analysisInWords, reachInWords } from '../views/boards/analysis.js';
import { rulesName } from '../views/play/rules.js';
import { courseOf, playOf, type RuleFlags } from './course.js';
import { Problem } from './problem.js';

export async function analyzeBoard(
  name: string,
  flags: RuleFlags & { players: number; json?: boolean },
): Promise<void> {
  const { tasks, ...course } = await courseOf(name, flags);
  const analysis = analyze(course, flags.players);
  const sides = course.die.length === 6 ? '' : `, a die of ${course.die.length} sides`;
  const heading = `${course.board.name}: ${course.board.size} squares, ${rulesName(course.rules)}${sides}`;
  const listed = Object.entries(tasks).map(([square, { title, text = '', count = 1 }]) => [
    square,
    { title, text, count },
  ]);
  console.log(
    flags.json
      ? JSON.stringify({ ...analysis, tasks: Object.fromEntries(listed) })
      : [heading, ...analysisInWords(analysis)].join('\n'),
  );
}

export function generateBoard({
  size,
  turns,
  seed,
  ...flags
}: RuleFlags & { size: number; turns: number; seed: string }): void {
  const board = generate({ size, turns, seed, ...playOf(flags) });
  if ('nearest' in board) throw new Problem(reachInWords({ size, ...board }));
  process.stdout.write(writeDesign({ board, tasks: {} }));
}
