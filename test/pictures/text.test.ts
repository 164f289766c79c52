import { createCanvas } from '@napi-rs/canvas';
import { expect, test, vi } from 'vitest';
import { drawGround, drawMarks } from '../../src/pictures/board.js';
import { toDrawable } from '../../src/pictures/fonts.js';
import { GridLayout } from '../../src/pictures/grid-layout.js';
import { drawText, measureText } from '../../src/pictures/pen.js';
import { drawCaption } from '../../src/pictures/scene.js';
import { splitWords, wrapWords } from '../../src/pictures/text.js';
import { THEMES } from '../../src/pictures/theme.js';
import { getInitial } from '../../src/pictures/tokens.js';
import { makeBoardLabels } from '../../src/views/picture-labels.js';

/** What `draw` writes. */
function written(draw) {
  const [pen, texts] = [createCanvas(1, 1).getContext('2d'), []];
  vi.spyOn(pen, 'fillText').mockImplementation((text) =>
    texts.push({ text, direction: pen.direction, width: pen.measureText(text).width }),
  );
  draw(pen);
  return texts;
}

test.each(['李明', 'Борис', 'น้ำ', 'ㅋㅋ', 'علی\u200cرضا', '好，好！'])('%s is drawn as it is', (name) => {
  expect(toDrawable(name)).toBe(name);
});

test.each([
  ['Zoë 😀', 'Zoë'],
  ['𝐀na', 'Ana'],
  ['\u202eAna\u200d', 'Ana'],
  ['שלום', ''],
  ['Ana\nBo', ''],
  [`ก${'\u0e49'.repeat(9)}`, ''],
])('of %j, "%s" is drawn', (name, shown) => {
  expect(toDrawable(name)).toBe(shown);
});

test('an initial is a whole letter', () => {
  expect(['_ana', 'ωμέγα', 'प्रिया', 'เกียรติ', '「李」', '...'].map(getInitial)).toEqual([
    'A',
    'Ω',
    'प्रि',
    'กี',
    '李',
    undefined,
  ]);
});

test('a text is cut between graphemes', () => {
  for (let room = 50; room < 120; room += 3) {
    const [{ text, width }] = written((pen) =>
      drawText(pen, 'क्षि'.repeat(12), { x: 0, y: 0 }, { size: 20, colour: '#000', room }),
    );
    expect(text).toMatch(/^(क्षि)+…$/u);
    expect(width).toBeLessThanOrEqual(room);
  }
});

test.each([
  ['อ่านหนังสือภาษาไทย', 8, ['อ่าน', 'หนังสือ', 'ภาษาไทย']],
  ['本を「読書」する。', 4, ['本を', '「読書」', 'する。']],
  ['ab 读书 cd', 5, ['ab 读书', 'cd']],
  ['किकिकि', 3, ['कि', 'कि', 'कि']],
])('%s wraps between words, or else between graphemes', (text, room, lines) => {
  expect(wrapWords(splitWords(text), room, ({ length }) => length)).toEqual(lines);
});

test.each([
  ['{name} rolled {roll}', 'علي', '\u2068علي\u2069 rolled 4', 'ltr'],
  ['{name} رمى {roll}', 'Ana', '\u2068Ana\u2069 رمى 4', 'rtl'],
  ['{name} rolled {roll}', 'कि'.repeat(20), `${'कि'.repeat(14)} rolled 4`, 'ltr'],
])('the caption %s keeps its direction and its end with the name %s', (roll, name, text, direction) => {
  const scene = { labels: { roll }, tokens: [{ seat: 0, position: 4, name }], trace: { seat: 0, roll: 4 } };
  expect(written((pen) => drawCaption(pen, new GridLayout({ size: 9 }), scene, THEMES.light))[0]).toMatchObject({
    text,
    direction,
  });
});

test('long labels get smaller letters, and stay whole and in their places', () => {
  const board = { name: '', size: 100, squares: [{ kind: 'stop', at: 5 }] };
  const labels = { ...makeBoardLabels(), start: 'STARTFELD', stop: 'ANHALTEN' };
  const widths = new Map(
    written((pen) => {
      for (const draw of [drawGround, drawMarks]) draw(pen, new GridLayout(board), labels, THEMES.light);
    }).map(({ text, width }) => [text, width]),
  );
  expect(measureText(createCanvas(1, 1).getContext('2d'), labels.start, 24)).toBeGreaterThan(120);
  expect(widths.get(labels.start)).toBeLessThan(100);
  expect(widths.get(labels.stop)).toBeLessThan(new GridLayout({ size: 100 }).unit * 0.58);
});
