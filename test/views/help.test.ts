import { expect, test } from 'vitest';
import { listLanguages } from '../../src/views/catalogues.js';
import { withLanguage } from '../../src/views/language.js';
import { estimateHeight } from '../../src/views/layout.js';
import { renderHelp } from '../../src/views/play/help.js';

/** A phone of 390 by 844 shows about 30 lines, and more where half of them are small, as here. */
const SCREEN = 34;

test.each(listLanguages())("in %s, the help fits a phone's screen and begins with the four commands", (language) => {
  const { text } = withLanguage(language, () => renderHelp({}));
  expect(estimateHeight(text.split('\n'))).toBeLessThanOrEqual(SCREEN);
  expect(text.match(/(?<=\/snl )\w+/g).slice(0, 4)).toEqual(['new', 'join', 'roll', 'board']);
});
