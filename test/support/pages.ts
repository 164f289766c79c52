import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchBrowser } from './browser.js';

/**
 * Starts a browser for a suite, and returns a function that opens a page in a fresh profile. A test fails if its page
 * throws, breaks its content policy or asks another host for anything.
 */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  return async (link, { phone = false, ...options } = {}) => {
    const viewport = phone ? { width: 390, height: 844 } : { width: 1360, height: 860 };
    const context = await browser.newContext({ viewport, hasTouch: phone, isMobile: phone, ...options });
    const page = await context.newPage();
    const troubles = [];
    page.setDefaultTimeout(20_000);
    page.on('pageerror', ({ message }) => troubles.push(message));
    page.on('console', (line) => line.text().includes('Content Security Policy') && troubles.push(line.text()));
    page.on(
      'request',
      (request) => new URL(request.url()).origin !== new URL(link).origin && troubles.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(troubles).toEqual([]);
    });
    await page.goto(link);
    return { page, ...(await pointAtBoard(page, phone)) };
  };
}

/** A place is a square's number, or a point as shares of the board's width. */
export async function pointAtBoard(page, byTouch) {
  const screen = byTouch && (await page.context().newCDPSession(page));
  async function locate(place) {
    await page.locator('.stack').evaluate((board) => board.scrollIntoView({ block: 'center' }));
    const { x, y, width, height } = await page
      .locator(Array.isArray(place) ? '.stack' : `[data-square="${place}"]`)
      .boundingBox();
    return Array.isArray(place)
      ? { x: x + place[0] * width, y: y + place[1] * width }
      : { x: x + width / 2, y: y + height / 2 };
  }
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    async tap(place) {
      const { x, y } = await locate(place);
      await (byTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    },
    /** `meanwhile` runs before the pointer is let go. */
    async drag(from, to, meanwhile) {
      const [start, end] = [await locate(from), await locate(to)];
      if (byTouch) {
        await touch('touchStart', start);
        await touch('touchMove', end);
      } else {
        await page.mouse.move(start.x, start.y);
        await page.mouse.down();
        await page.mouse.move(end.x, end.y, { steps: 3 });
      }
      await meanwhile?.();
      await (byTouch ? touch('touchEnd') : page.mouse.up());
    },
  };
}
