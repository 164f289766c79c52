import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { browserPath, handsOn, launchBrowser } from '../support/browser.js';
import { launch, snl } from '../support/program.js';
import { scratch } from '../support/scratch.js';

async function start(cwd, PORT = '0') {
  const program = launch(['playground'], { cwd, env: { PORT } });
  onTestFinished(() => program.kill());
  const [address, port] = await program.printed(/http:\/\/127\.0\.0\.1:(\d+)/);
  return { ...program, address, port };
}

test('a second playground in the same folder is refused', async () => {
  const cwd = scratch();
  await start(cwd);
  const { code, stderr } = await snl(['playground'], { cwd, env: { PORT: '0' } });
  expect([code, stderr]).toEqual([1, expect.stringContaining('already running in this folder')]);
});

describe.runIf(browserPath)('after a restart', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function open() {
    const cwd = scratch();
    let program = await start(cwd);
    const context = await browser.newContext();
    onTestFinished(() => context.close());
    const page = await context.newPage();
    const connects = () => page.waitForResponse((response) => response.url().includes('/messages') && response.ok());
    // A page that is still loading when the program stops has no stream to reconnect.
    await Promise.all([connects(), page.goto(program.address)]);
    /** Returns what the new process printed. */
    async function restart(signal, meanwhile) {
      await program.kill(signal);
      meanwhile?.();
      const reconnected = connects();
      program = await start(cwd, program.port);
      await reconnected;
      return program.output.stdout;
    }
    return { page, restart, cwd, index: join(cwd, 'data/playground-chat/chat.json'), ...handsOn(page) };
  }

  /** Opens a game in a thread, and goes there. */
  async function openInThread() {
    const table = await open();
    const { page, restart, index, goTo, type } = table;
    await restart('SIGTERM', () => {
      const chat = JSON.parse(readFileSync(index, 'utf8'));
      chat.channels.push({ id: '1200000000000000001', name: 'Ours', parentId: chat.channels[0].id });
      writeFileSync(index, JSON.stringify(chat));
    });
    await goTo('↳ Ours');
    await type('/snl new board:sprint');
    await page.getByText('Sprint').first().waitFor();
    return table;
  }

  const placeOf = async (page) => {
    await page.locator('#channel option').first().waitFor({ state: 'attached' });
    return page.locator(':is(#channel, #account) option:checked').allTextContents();
  };

  test.each(['SIGTERM', 'SIGKILL'])('by %s, the chat, its pictures and its buttons are there', async (signal) => {
    const { page, restart, index, press, type, become, goTo } = await open();
    await become('Player 2');
    await goTo('#events');
    await type('/snl new');
    for (const label of ['Start', 'Picture']) await press(label);
    await type('back in a moment');
    if (signal === 'SIGKILL')
      await expect.poll(() => readFileSync(index, 'utf8'), { timeout: 10_000 }).toContain('back in');
    expect(await restart(signal)).not.toContain('starts empty');
    await press('Roll');
    await page.getByText('rolled').first().waitFor();
    await page.reload();
    await page.getByText('back in a moment').waitFor();
    await page.waitForFunction(() => document.querySelector('article img')?.naturalWidth > 0);
    expect(await placeOf(page)).toEqual(['#events', 'Player 2 (Blue)']);
  });

  test('each tab is who it was, and a new one starts as the last', async () => {
    const { page, become } = await open();
    await become('Player 2');
    const other = await page.context().newPage();
    await other.goto(page.url());
    expect(await placeOf(other)).toEqual(['#general', 'Player 2 (Blue)']);
    await handsOn(other).become('Mod');
    await page.reload();
    expect(await placeOf(page)).toEqual(['#general', 'Player 2 (Blue)']);
  });

  test('a damaged chat is said, and a game in a thread goes on', async () => {
    const { page, restart, index, type, press } = await openInThread();
    expect(await restart('SIGTERM', () => writeFileSync(index, '{"chann'))).toContain('chat.json is damaged');
    await page.locator('article').waitFor({ state: 'detached' });
    await page.reload();
    expect((await placeOf(page))[0]).toContain('Recovered game');
    await type('/snl board');
    for (const label of ['Start', 'Roll']) await press(label);
    await page.getByText('rolled').first().waitFor();
  });

  test('a deleted database takes the chat and its threads with it', async () => {
    const { page, restart, cwd, type } = await openInThread();
    expect(await restart('SIGTERM', () => rmSync(join(cwd, 'data/playground.db')))).toContain('starts empty too');
    expect(await page.locator('#channel option').allTextContents()).toEqual(['#general', '#events', '#team-red']);
    await type('anyone here?');
    await page.getByText('anyone here?').waitFor();
    expect(await page.locator('article').count()).toBe(1);
  });
});
