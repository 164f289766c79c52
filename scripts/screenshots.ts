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
  const { press, command, become, type, goTo } = handsOn(page);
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
  const file = { name: 'Expedition.txt', mimeType: 'text/plain', buffer: Buffer.from(EXPEDITION) };
  await command('snl-mod board import', { file });
  await press('Open editor');
  const wide = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await wide.goto(await page.getByRole('link', { name: /editor/ }).getAttribute('href'));
  await wide.locator('#turns').waitFor();
  await (await pointAtBoard(wide)).drag(6, 18, async () => {
    await wide.locator('.figures em').waitFor();
    await wide.evaluate(() => document.fonts.ready);
    await wide.screenshot({ path: 'docs/pictures/editor.png' });
  });

  await goTo('#events');
  await command('snl-mod board import', { file });
  await press('Save');
  await type('/snl-mod event race board:Expedition teams:Foxes, Owls, Otters ends:5d');
  await press('Create');
  const players = ['Player 1', 'Player 2', 'Player 3'];
  for (const player of players) {
    await become(player);
    await press('Join');
  }
  await become('Mod');
  await type('/snl-mod event start');
  for (const player of [...players, ...players, ...players]) {
    await become(player);
    for (const text of ['/snl submit note:Done', '/snl roll']) await type(text);
  }
  await type('/snl board');
  await press('Watch');
  await wide.goto(await page.getByRole('link', { name: /watch/ }).getAttribute('href'));
  await wide.locator('.standings').waitFor();
  await (await pointAtBoard(wide)).tap(24);
  await wide.getByText('Here now').waitFor();
  await wide.evaluate(() => document.fonts.ready);
  await wide.screenshot({ path: 'docs/pictures/watch.png' });
} finally {
  await Promise.all([browser.close(), playground.kill('SIGTERM')]);
  rmSync(cwd, { recursive: true });
}
