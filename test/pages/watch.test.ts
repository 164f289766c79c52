import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { listLanguages } from '../../src/views/catalogues.js';
import { say, withLanguage } from '../../src/views/language.js';
import { ART_COLOUR, artOf, locateColour } from '../support/art.js';
import { browserPath } from '../support/browser.js';
import { createEvent, press, startRace, TASKS } from '../support/events.js';
import { askToWatch } from '../support/links.js';
import { useBrowser } from '../support/pages.js';
import { onTurn, playOut } from '../support/playing.js';
import { startWeb } from '../support/web.js';

describe.runIf(browserPath)("a game's page", () => {
  const openPage = useBrowser();
  const rowOf = (page, name) => page.locator('.standings li', { hasText: name }).first();
  const expectAt = (page, name, square) =>
    rowOf(page, name)
      .getByText(new RegExp(`^Square ${square}\\b`))
      .waitFor();

  async function startGame({ path = '', ...options } = {}) {
    const rig = await startWeb();
    let board = await rig.begin([rig.ana, rig.ben], { board: 'Sprint', rules: 'plain' });
    const link = await askToWatch(rig.cy);
    return {
      rig,
      link,
      ...(await openPage(link + path, options)),
      async roll() {
        board = (await (onTurn(board) === rig.ana.user.id ? rig.ana : rig.ben).click(board, 'Roll')).message;
        return (await rig.game()).players.map(({ position }) => position);
      },
      finish: () => playOut(board, [rig.ana, rig.ben]),
    };
  }

  test('it follows a game, replays it with the odds, and checks the dice at the end', async () => {
    const { rig, page, roll, finish } = await startGame();
    await page.getByText('They are sealed').waitFor();
    const [first] = await roll();
    await expectAt(page, 'Ana', first);
    await page.locator('.moves li', { hasText: 'Ana rolled' }).waitFor();
    await roll();
    await expectAt(page, 'Ana', (await roll())[0]);
    await finish();
    const { rolls } = (await rig.game()).state;
    await page.getByText(`all ${rolls} rolls follow from the secret`).waitFor();

    await page.getByRole('slider').fill('1');
    await expectAt(page, 'Ana', first);
    await rowOf(page, 'Ben').getByText('At the start').waitFor();
    await rowOf(page, 'Ben').getByText(/\d%/).waitFor();
    expect(await page.getByText('wins!').count()).toBe(0);
    await page.getByRole('button', { name: 'Now' }).click();
    await page.getByText(`Roll ${rolls} of ${rolls}`).waitFor();
  });

  test('a member who is forgotten leaves a page that shows an earlier roll', async () => {
    const { rig, page, finish } = await startGame();
    await finish();
    await page.getByText('follow from the secret').waitFor();
    await page.getByRole('slider').fill('2');
    await page.getByText('Roll 2 of').waitFor();
    await rig.ben.click((await rig.ben.command('snl forget')).message, 'Forget me');
    await rig.poll();
    await rowOf(page, 'Former player').waitFor();
    expect(await page.getByText('Ben').count()).toBe(0);
  });

  test('the check of the dice fails for a roll that was changed on its way', async () => {
    const { page, finish } = await startGame();
    await page.route('**/log/0', async (route) => {
      const events = await (await route.fetch()).json();
      for (const event of events) if (event.entropy) event.entropy += '0';
      await route.fulfill({ json: events });
    });
    await finish();
    await page.locator('.dice .unsound').waitFor();
    expect(await page.locator('.dice .sound').count()).toBe(0);
  });

  test.each([
    ['no-preference', true],
    ['reduce', false],
  ])('with motion set to %s, whether a token walks is %s', async (reducedMotion, walks) => {
    const { page, roll } = await startGame({ reducedMotion });
    await rowOf(page, 'Ana').waitFor();
    await page.evaluate(() => document.fonts.ready);
    await page.evaluate(`{
      window.seen = new Set();
      const look = () => {
        seen.add([...document.querySelectorAll('.stack canvas')].at(-1).toDataURL());
        window.looks = (window.looks ?? 0) + 1;
        requestAnimationFrame(look);
      };
      look();
    }`);
    await expectAt(page, 'Ana', (await roll())[0]);
    await page.evaluate('window.looks = 0');
    await page.waitForFunction(() => window.looks > 20);
    expect((await page.evaluate('seen.size')) > 3).toBe(walks);
    expect(await page.evaluate('seen.size')).toBeGreaterThan(1);
  });

  test('it catches up after a restart of the bot, and says so when its link is replaced', async () => {
    const { rig, page, roll } = await startGame();
    await rowOf(page, 'Ana').waitFor();
    let positions;
    await rig.restart(0, async () => {
      await page.getByText('Reconnecting').waitFor();
      positions = await roll();
    });
    await expectAt(page, 'Ana', positions[0]);
    await expectAt(page, 'Ben', (await roll())[1]);
    const { message } = await rig.mo.click((await rig.mo.command('snl board')).message, 'Watch');
    await rig.mo.click(message, 'Replace the link');
    await page.getByText('There is no game at this address').waitFor();
    expect(await page.getByText('Ana').count()).toBe(0);
  });

  test.each([false, true])('a race with hidden=%s shows a square on a phone', async (hidden) => {
    const rig = await startWeb();
    const { submit, reviewer } = await startRace(
      rig,
      { hidden },
      TASKS.replaceAll('**well**', 'by <t:1800000000:R> ||in the well||'),
    );
    const { page, tap } = await openPage(await askToWatch(rig.cy), { phone: true });
    await rig.ana.command('snl roll');
    const [{ position }] = (await rig.game()).players;
    const proof = await submit(rig.ana);
    await rowOf(page, 'Red').getByText('waiting for review').waitFor();
    await tap(position);
    await page.getByText('Here now: Red').waitFor();
    await reviewer.click(proof, 'Approve');
    await page.getByText('Done by: Red').waitFor();
    const text = await page.locator('body').innerText();
    expect([text.includes('Secret deed'), text.includes('tasks are hidden')]).toEqual([!hidden, hidden]);
    expect([/Do it by Jan 1\d, 2027/.test(text), await page.locator('.spoiler').count()]).toEqual([
      !hidden,
      hidden ? 0 : 1,
    ]);
    await rowOf(page, 'Red').getByText('To roll').waitFor();

    await rig.ben.command('snl roll');
    await submit(rig.ben);
    await rowOf(page, 'Blue').getByText('waiting for review').waitFor();
    await press(rig.mo, (await rig.mo.command('snl-mod event end')).message, 'event-end');
    await page.getByText('waiting for review').waitFor({ state: 'detached' });
  });

  test('the keys reach every square, and a zoomed board is panned by a drag and still takes taps', async () => {
    const { page, tap } = await startGame();
    await page.locator('[data-square="1"]').press('ArrowRight');
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: 'Square 2' }).waitFor();
    const measure = () => page.locator('[data-square="15"]').boundingBox();
    const before = await measure();
    await page.getByLabel('Zoom in').click();
    await expect.poll(async () => (await measure()).width).toBeGreaterThan(1.5 * before.width);
    const { x, y } = await measure();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 60, y, { steps: 3 });
    await page.mouse.up();
    await expect.poll(async () => (await measure()).x).toBeCloseTo(x + 60, 0);
    expect(await page.locator('.details h2').innerText()).toBe('Square 2');
    await tap(15);
    await page.getByRole('heading', { name: 'Square 15' }).waitFor();
  });

  test('a marathon shows its leaders on its own art, and finds anyone by name', async () => {
    const rig = await startWeb();
    const { message } = await rig.mo.command('snl-mod board import', { file: { name: 'Isle.png', data: artOf() } });
    await rig.mo.click(message, 'Save');
    const lobby = await createEvent(rig.mo, 'marathon', { board: 'Isle', rules: 'plain' });
    const runners = Array.from({ length: 60 }, (_, index) => rig.member(index === 59 ? 'Zoë <b>' : `Runner ${index}`));
    for (const runner of runners) await runner.command('snl join');
    await press(rig.mo, lobby, 'start');
    for (const runner of runners.slice(0, -1)) await runner.command('snl roll');
    const { page } = await openPage(await askToWatch(rig.cy));
    await page.getByText('60 players').waitFor();
    expect(await page.getByText('Zoë').count()).toBe(0);
    await page.getByLabel('Find a name').fill('zoe');
    await page.getByRole('button', { name: /60.*Zoë <b>/ }).click();
    await page.getByText('Here now: Zoë <b>').waitFor();
    // All the others have rolled, and must wait.
    expect(await page.getByText('To roll', { exact: true }).count()).toBe(1);
    const artShare = async () => (await locateColour(await page.locator('.stack').screenshot(), ART_COLOUR)).share;
    await expect.poll(artShare).toBeGreaterThan(0.4);
  });

  test('the overlay has no controls and no background', async () => {
    const { link, page } = await startGame();
    await page.goto(`${link}?overlay`);
    await rowOf(page, 'Ana').waitFor();
    expect(await page.locator('input, a, button:enabled').count()).toBe(0);
    const corner = sharp(await page.screenshot({ omitBackground: true })).extract({
      left: 1355,
      top: 855,
      width: 1,
      height: 1,
    });
    expect((await corner.ensureAlpha().raw().toBuffer())[3]).toBe(0);
  });

  test.each(listLanguages())('in %s it fits a phone, and its first load is under 200 KB', async (language) => {
    const { rig, link, page, roll } = await startGame({ phone: true, locale: language, path: 'names' });
    await roll();
    rig.sent.length = 0;
    await page.goto(link);
    await page.getByText(withLanguage(language, () => say('watch-moves'))).waitFor();
    await rowOf(page, 'Ana')
      .getByText(/\d\s?%/)
      .waitFor();
    await page.evaluate(() => document.fonts.ready);
    // Only a device with no emoji of its own fetches that font.
    const total = rig.sent
      .filter(({ path }) => path !== '/assets/emoji.woff2')
      .reduce((sum, { bytes }) => sum + bytes, 0);
    expect(total).toSatisfy((bytes) => bytes > 100_000 && bytes < 200_000);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
