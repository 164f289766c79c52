import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);

export const browserPath = [
  ...onPath,
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  chromium.executablePath(),
].find(existsSync);

export const launchBrowser = () => chromium.launch({ executablePath: browserPath });

/** What a person does on the playground's page. */
export function handsOn(page) {
  /** Resolves once the bot has answered what `act` sends. */
  const answered = async (act) => {
    const response = page.waitForResponse(
      (one) => one.url().includes('/act') && !one.request().postData().includes('"complete"'),
    );
    await act();
    await response;
  };
  const button = (name) => page.getByRole('button', { name, exact: true }).last();
  const box = page.getByRole('combobox', { name: 'Message or command' });
  return {
    button,
    box,
    /** Sends chat, or a command with its options. */
    async type(text) {
      await box.fill(text);
      await answered(() => box.press('Enter'));
      await page.waitForFunction(() => document.getElementById('command').value === '');
    },
    goTo: (label) => page.locator('#channel').selectOption({ label }),
    press: (name) => answered(() => button(name).click()),
    become: (name) =>
      page.getByLabel('You are').selectOption({ index: ['Player 1', 'Player 2', 'Player 3', 'Mod'].indexOf(name) }),
    async command(name, options = {}) {
      await box.fill(`/${name}`);
      await page.keyboard.press('Tab');
      for (const [option, value] of Object.entries(options)) {
        const field = page.locator(`#options [name="${option}"]`);
        if (value.buffer) await field.setInputFiles(value);
        else
          await ((await field.evaluate(({ tagName }) => tagName)) === 'SELECT'
            ? field.selectOption(value)
            : field.fill(value));
      }
      await answered(() => button('Send').click());
      await page.waitForFunction(() => document.getElementById('command').value === '');
    },
  };
}
