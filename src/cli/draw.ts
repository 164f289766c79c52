import { writeFileSync } from 'node:fs';
import { withGiftsShown } from '../engine/items.js';
import { drawBackdrop } from '../pictures/board-canvas.js';
import { THEMES } from '../pictures/theme.js';
import { makeBoardLabels } from '../views/picture-labels.js';
import { makeTaskLabels } from '../views/play/pictures.js';
import { type BoardFlags, loadCourse } from './course.js';
import { UserError, withFile } from './terminal.js';

export async function draw(
  name: string,
  { out, theme, ...flags }: BoardFlags & { out: string; theme: keyof typeof THEMES },
): Promise<void> {
  if (!/\.(png|jpe?g)$/i.test(out)) throw new UserError(`${out} is no picture's name. End it in .png or .jpg.`);
  const { board, tasks, stored } = withGiftsShown(await loadCourse(name, flags));
  const taskLabels = makeTaskLabels(tasks);
  const scene = { board, labels: makeBoardLabels(), tokens: [], ...(taskLabels.tasks.length > 0 && taskLabels) };
  const { canvas } = await drawBackdrop(scene, THEMES[theme], stored);
  withFile('write', out, () =>
    writeFileSync(out, /png$/i.test(out) ? canvas.encodeSync('png') : canvas.encodeSync('jpeg', 92)),
  );
  console.log(`Wrote ${out}, ${canvas.width} by ${canvas.height} pixels.`);
}
