// Makes the README's pictures by playing in the playground. It needs Chromium.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { handsOn, launchBrowser } from '../test/support/browser.js';
import { launch } from '../test/support/program.js';

const cwd = mkdtempSync(join(tmpdir(), 'snl-'));
const playground = launch(['playground'], { cwd, env: { PORT: '0' } });
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: 640, height: 790 } });
  const { press, command } = handsOn(page);
  await page.goto((await playground.printed(/http:\S+/))[0]);
  await command('snl new', { rules: 'plain' });
  for (const label of ['Add bot', 'Add bot', 'Start', 'Roll', 'Roll', 'Roll', 'Roll', 'Roll', 'Roll'])
    await press(label);
  await page.evaluate(() => document.fonts.ready);
  mkdirSync('docs/pictures', { recursive: true });
  await page.screenshot({ path: 'docs/pictures/playground.png' });
  await press('Picture');
  const picture = await fetch(await page.locator('img').evaluate(({ src }) => src));
  writeFileSync('docs/pictures/board.jpg', await picture.arrayBuffer().then(Buffer.from));
} finally {
  await Promise.all([browser.close(), playground.kill('SIGTERM')]);
  rmSync(cwd, { recursive: true });
}
