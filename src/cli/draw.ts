import { writeFileSync } from 'node:fs';
import { sceneCanvas } from '../pictures/paint.js';
import { THEMES } from '../pictures/theme.js';
import { BOARD_LABELS } from '../views/picture-labels.js';
import { courseOf, type RuleFlags } from './course.js';
import { withFile } from './files.js';
import { Problem } from './problem.js';

export async function draw(
  name: string,
  { out, theme, ...flags }: RuleFlags & { out: string; theme: keyof typeof THEMES },
): Promise<void> {
  if (!/\.(png|jpe?g)$/i.test(out)) throw new Problem(`${out} is no picture's name. End it in .png or .jpg.`);
  const { board } = await courseOf(name, flags);
  const canvas = sceneCanvas({ board, labels: BOARD_LABELS, tokens: [] }, THEMES[theme]);
  withFile('write', out, () =>
    writeFileSync(out, /png$/i.test(out) ? canvas.encodeSync('png') : canvas.encodeSync('jpeg', 92)),
  );
  console.log(`Wrote ${out}, ${canvas.width} by ${canvas.height} pixels.`);
}
