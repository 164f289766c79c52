// Makes the README's pictures by playing in the playground. It needs Chromium.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { handsOn, launchBrowser } from '../test/support/browser.js';
import { pointAtBoard } from '../test/support/pages.js';
import { launch } from '../test/support/program.js';

const EXPEDITION = `size: 36
ladder 3 15
ladder 26 35
snake 17 8
snake 27 11
snake 34 23
stop 24
gift 13
task 1 Pack your bags
task 4 Catch a fish
task-count 4 3
task 9 Light a fire
task 12 Spot a deer
task 19 Cross the river
task 24 Climb the peak
task-text 24 A picture of the whole team at the top
task 29 Bake a pie
option 29 Brew a pot of tea
task 36 Get home
`;

const cwd = mkdtempSync(join(tmpdir(), 'snl-'));
const playground = launch(['playground'], { cwd, env: { PORT: '0' } });
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: 640, height: 790 } });
  const { press, command, become } = handsOn(page);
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

  await become('Mod');
  await command('snl-mod board import', {
    file: { name: 'Expedition.txt', mimeType: 'text/plain', buffer: Buffer.from(EXPEDITION) },
  });
  await press('Open editor');
  const editor = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await editor.goto(await page.getByRole('link', { name: /editor/ }).getAttribute('href'));
  await editor.locator('#turns').waitFor();
  await (await pointAtBoard(editor)).drag(6, 18, async () => {
    await editor.locator('.figures em').waitFor();
    await editor.evaluate(() => document.fonts.ready);
    await editor.screenshot({ path: 'docs/pictures/editor.png' });
  });
} finally {
  await Promise.all([browser.close(), playground.kill('SIGTERM')]);
  rmSync(cwd, { recursive: true });
}
