import { analyze } from '../analysis/analyze.js';
import { generate, generateFromPartial } from '../analysis/generate.js';
import { MIN_SIZE_FOR_FORK } from '../analysis/generate-fork.js';
import { writeDesign } from '../boards/write.js';
import { formatDie, isFair, isNoDie, type Weights } from '../engine/die.js';
import { describeAnalysis, describeReach } from '../views/boards/analysis.js';
import { getRulesName } from '../views/play/rules.js';
import { type BoardFlags, chooseRulesAndDie, loadCourse, type RuleFlags } from './course.js';
import { UserError } from './terminal.js';

export async function analyzeBoard(
  name: string,
  flags: BoardFlags & { players: number; json?: boolean },
): Promise<void> {
  const { tasks, pools, board, rules, die } = await loadCourse(name, flags);
  const course = { board, rules, die };
  const analysis = analyze(course, flags.players);
  const sides = describeDie(course.die);
  const heading = `${course.board.name}: ${course.board.size} squares, ${getRulesName(course.rules)}${sides}`;
  const listed = Object.entries(tasks).map(
    ([square, { title, text = '', count = 1, points, options, choose, draw }]) => [
      square,
      { title, text, count, points, options, choose, draw },
    ],
  );
  console.log(
    flags.json
      ? JSON.stringify({ ...analysis, tasks: Object.fromEntries(listed), pools })
      : [heading, ...describeAnalysis(analysis)].join('\n'),
  );
}

export function generateBoard(
  { size, turns, seed, fork, ...flags }: RuleFlags & { size: number; turns: number; seed: string; fork?: boolean },
  isSizeGiven: boolean,
): void {
  if (fork && size < MIN_SIZE_FOR_FORK)
    throw new UserError(`A fork needs ${MIN_SIZE_FOR_FORK} squares or more. Give a larger --size.`);
  const wish = { turns, seed, fork, ...chooseRulesAndDie(flags) };
  const usual = generate({ ...wish, size });
  const board = 'nearest' in usual && !isSizeGiven ? generateFromPartial(wish) : usual;
  if ('nearest' in board) throw new UserError(describeReach({ ...board, size: isSizeGiven ? size : undefined }));
  process.stdout.write(writeDesign({ board, tasks: {} }));
}

function describeDie(die: Weights): string {
  if (isFair(die)) return die.length === 6 ? '' : `, a die of ${die.length} sides`;
  return isNoDie(die) ? ', no die' : `, dice ${formatDie(die)}`;
}
