import { get } from 'node:http';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { servePlayground } from '../../src/playground/server.js';
import { browserPath, handsOn, launchBrowser } from '../support/browser.js';
import { startRig } from '../support/discord.js';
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
    const rig = await startRig();
    const { address, close } = await servePlayground(rig.sim, 0);
    onTestFinished(close);
    return { rig, ...(await open(address, width)) };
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
    const { page, rig, press, command, become } = await openTable(width);
    await command('snl new', { board: 'Sprint', rules: 'quick' });
    await become('Player 2');
    await press('Join');
    await press('Start');
    await page.getByText('Only you can see this').waitFor();
    await become('Player 1');
    await press('Start');
    expect(await page.getByText('Only you can see this').count()).toBe(0);
    for (let game = await rig.game(); game.state.turn !== null; game = await rig.game()) {
      await become(`Player ${game.state.turn + 1}`);
      await press('Roll');
    }
    await page.getByRole('heading', { name: /wins!/ }).waitFor();
  });

  test('a game can be played by keyboard alone', async () => {
    const { page, rig, button } = await openTable(1280);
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
    expect((await rig.record()).moves).toHaveLength(2);
  });

  test('a team race is set up from a spreadsheet and played to its end at phone width', async () => {
    const { page, press, command, become, button } = await open(await startPlayground(), 360);
    const goTo = (channel) => page.getByLabel('Channel').selectOption({ label: channel });
    const picture = await sharp({ create: { width: 80, height: 40, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    const tasks = 'size,7\nsquare,task,to\n7,Catch a fish\n1,,7\n2,,7\n3,,7\n4,,7\n5,,7\n6,,7';
    await become('Mod');
    await command('snl-mod board import', {
      file: { name: 'Quest.csv', mimeType: 'text/csv', buffer: Buffer.from(tasks) },
    });
    await press('Save');
    await command('snl-mod event race', { board: 'Quest', teams: 'Red, Blue', review: { label: 'review' } });
    await press('Create');
    await press('Start');
    await become('Player 1');
    await press('/snl join');
    await press('/snl roll');
    await page.getByText('Square 7: Catch a fish').waitFor();
    for (const verdict of ['Reject', 'Approve']) {
      await command('snl submit', { picture: { name: 'fish.png', mimeType: 'image/png', buffer: picture } });
      await become('Mod');
      await goTo('#review');
      await command('snl-mod event queue');
      await page.getByLabel('Open one').last().selectOption({ index: 1 });
      await page
        .locator('.private')
        .getByAltText('Proof for square 7')
        .nth(verdict === 'Reject' ? 0 : 1)
        .waitFor();
      await press(verdict);
      if (verdict === 'Reject') await page.getByLabel('Why?').fill('That is a boot');
      await press(verdict === 'Reject' ? 'Submit' : 'Approve and end');
      await button('Submit').waitFor({ state: 'detached' });
      await become('Player 1');
      await goTo('#general');
      await page
        .getByText(verdict === 'Reject' ? 'That is a boot' : 'wins!')
        .first()
        .waitFor();
    }
  });

  test('a name that holds HTML stays text', async () => {
    const { page, rig } = await openTable(360);
    await rig.member('<img src=x><b>hi</b>').command('snl new');
    await page.locator('.text').getByText('<img src=x><b>hi</b>').waitFor();
    expect(await page.locator('article img, article b').count()).toBe(0);
  });
});
