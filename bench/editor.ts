import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BOARDS } from '../dist/src/boards/builtin.js';
import { writeDesign } from '../dist/src/boards/write.js';
import { launchBrowser } from '../test/support/browser.js';
import { launch } from '../test/support/program.js';
import { median, report } from './rig.js';

/** Drags a ladder over the classic board, and times each step from the pointer's event to the frame with its figures. */
export async function editor() {
  const cwd = mkdtempSync(join(tmpdir(), 'snl-bench-'));
  writeFileSync(join(cwd, 'board.txt'), writeDesign({ board: BOARDS.classic, tasks: {} }));
  const [program, browser] = [launch(['edit'], { cwd, env: { PORT: '0' } }), await launchBrowser()];
  try {
    const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
    await page.goto((await program.printed(/http:\S+/))[0]);
    await page.locator('#turns').waitFor();
    for (const rules of ['classic', 'tactics']) {
      await page.getByLabel('Rules').selectOption(rules);
      await page.locator('[data-square="2"]').click();
      const times = [];
      for (let square = 10; square < 70; square++) {
        const { x, y, width } = await page.locator(`[data-square="${square}"]`).boundingBox();
        await page.evaluate(`window.step = new Promise((resolve) => addEventListener('pointermove', ({ timeStamp }) => {
          const observer = new MutationObserver(() => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
          });
          observer.observe(document.querySelector('.landings'), { attributes: true });
        }, { once: true, capture: true })); 0`);
        await page.mouse.move(x + width / 2, y + width / 2);
        times.push(await page.evaluate('window.step'));
      }
      await page.keyboard.press('Escape');
      report(`A step of a drag in the editor under ${rules} rules, median`, median(times), 'ms', { most: 100 });
      report('The slowest of 60', Math.max(...times), 'ms');
    }
  } finally {
    await Promise.all([browser.close(), program.kill('SIGTERM')]);
    rmSync(cwd, { recursive: true });
  }
}
