import { get } from 'node:http';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { servePlayground } from '../../src/playground/server.js';
import { browserPath, handsOn, launchBrowser } from '../support/browser.js';
import { startTable } from '../support/discord.js';
import { launch } from '../support/program.js';
import { scratch } from '../support/scratch.js';

async function startPlayground() {
  const program = launch(['start'], { env: { PORT: '0' }, cwd: scratch() });
  onTestFinished(async () => expect(await program.kill('SIGTERM')).toMatchObject({ code: 0, stderr: '' }));
  const [address] = await program.printed(/http:\/\/127\.0\.0\.1:\d+/);
  expect(program.output.stdout).toContain('DISCORD_TOKEN is not set');
  return address;
}

test('it refuses other origins and host names', async () => {
  const address = await startPlayground();
  const status = (headers) =>
    new Promise((resolve) =>
      get(`${address}/directory`, { headers }, (response) => resolve(response.resume().statusCode)),
    );
  const tries = [
    {},
    { origin: address },
    { origin: 'http://example.test' },
    { origin: 'null' },
    { host: 'example.test' },
    { host: 'localhost.example.test' },
  ];
  expect(await Promise.all(tries.map(status))).toEqual([200, 200, 403, 403, 403, 403]);
});

describe.runIf(browserPath)('in a browser', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function open(address, width) {
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    const errors = [];
    page
      .on('pageerror', (error) => errors.push(error))
      .on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    onTestFinished(async () => {
      const overflow = await page.evaluate(() =>
        [document.documentElement, document.querySelector('main')].map((box) => box.scrollWidth - box.clientWidth),
      );
      await page.close();
      expect([errors, overflow]).toEqual([[], [0, 0]]);
    });
    await page.goto(address);
    return { page, ...handsOn(page) };
  }

  async function openTable(width) {
    const table = await startTable();
    const { address, close } = await servePlayground(table.sim, 0);
    onTestFinished(close);
    return { table, ...(await open(address, width)) };
  }

  test('a first-time visitor rolls within three clicks, with emoji from the bundled font', async () => {
    const { page, press } = await open(await startPlayground(), 360);
    await page.getByText('A local simulation').waitFor();
    for (const label of ['/snl new', 'Start', 'Roll']) await press(label);
    await page.getByText('rolled').waitFor();
    expect(
      await page.evaluate(
        async () => [...(await document.fonts.ready)].find(({ family }) => family === 'Twemoji').status,
      ),
    ).toBe('loaded');
  });

  test.each([1280, 360])('two accounts play to the winner at %d pixels', async (width) => {
    const { page, table, press, command, become } = await openTable(width);
    await command('snl new', { board: 'Sprint', rules: 'quick' });
    await become('Player 2');
    await press('Join');
    await press('Start');
    await page.getByText('Only you can see this').waitFor();
    await become('Player 1');
    await press('Start');
    expect(await page.getByText('Only you can see this').count()).toBe(0);
    for (let game = await table.game(); game.state.turn !== null; game = await table.game()) {
      await become(`Player ${game.state.turn + 1}`);
      await press('Roll');
    }
    await page.getByRole('heading', { name: /wins!/ }).waitFor();
  });

  test('a game can be played by keyboard alone', async () => {
    const { page, table, button } = await openTable(1280);
    const { keyboard } = page;
    await button('/snl new').waitFor();
    while (!(await page.evaluate(() => document.activeElement.id === 'command'))) await keyboard.press('Tab');
    await keyboard.type('/new');
    await keyboard.press('Enter');
    await keyboard.press('Enter');
    await button('Start').waitFor();
    while (!(await page.evaluate(() => document.activeElement.textContent === 'Start')))
      await keyboard.press('Shift+Tab');
    await keyboard.press('Enter');
    await button('Roll').waitFor();
    while (!(await page.evaluate(() => document.activeElement.textContent.endsWith('Roll'))))
      await keyboard.press('Tab');
    for (const rolls of [1, 2]) {
      await keyboard.press('Enter');
      await page.waitForFunction((wanted) => document.body.textContent.split('rolled').length > wanted, rolls);
    }
    expect((await table.record()).moves).toHaveLength(2);
  });

  test('a name that holds HTML stays text', async () => {
    const { page, table } = await openTable(360);
    await table.member('<img src=x><b>hi</b>').command('snl new');
    await page.locator('.text').getByText('<img src=x><b>hi</b>').waitFor();
    expect(await page.locator('article img, article b').count()).toBe(0);
  });
});
