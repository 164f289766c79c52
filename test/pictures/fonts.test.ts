import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

const NAMES = {
  polish: ['Łucja', 'Żaneta'],
  vietnamese: ['Đức', 'Ứng'],
  kazakh: ['Қайрат', 'Әлия'],
  greek: ['Ωμέγα', 'Δήμος'],
  arabic: ['محمد', 'سارة'],
  hindi: ['प्रिया', 'क्षितिज'],
  thai: ['น้ำผึ้ง', 'เกียรติ'],
  simplified: ['张伟', '刘东'],
  traditional: ['陳麗', '蕭龍'],
  japanese: ['さくら', 'ユウキ'],
  korean: ['김민준', 'ㅋㅋ똠'],
};

/** Runs the body of a function in a process of its own, since fonts stay loaded. That process sees none of the host's. */
function alone(body) {
  const script = `
    import { createHash } from 'node:crypto';
    import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
    import { toDrawable } from './dist/src/pictures/fonts.js';
    import { drawSceneCanvas } from './dist/src/pictures/board-canvas.js';
    import { drawText, measureText } from './dist/src/pictures/pen.js';
    import { THEMES } from './dist/src/pictures/theme.js';
    const pen = createCanvas(40, 40).getContext('2d');
    const hash = (canvas) => createHash('md5').update(canvas.data()).digest('hex');
    const glyph = (text) => {
      pen.reset();
      drawText(pen, text, { x: 15, y: 20 }, { size: 20, colour: '#000' });
      return hash(pen.canvas);
    };
    const board = async (name) => hash(await drawSceneCanvas({
      board: { name: 'B', size: 4, squares: [] },
      labels: { start: 'START', roll: '{name} rolled {roll}', rollWithoutName: 'rolled {roll}' },
      tokens: [{ seat: 0, position: 2, name, avatar: null }],
      trace: { seat: 0, roll: 2, from: 0, steps: [{ kind: 'walk', to: 2 }] },
    }, THEMES.light));
    const each = async ([first, ...rest], work) => first === undefined ? [] : [await work(first), ...(await each(rest, work))];
    const loaded = () => GlobalFonts.families.flatMap(({ family }) => family.match(/(?<=^snl-noto-).*/) ?? []).sort();
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  const env = { DISABLE_SYSTEM_FONTS_LOAD: '1' };
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '--eval', script], { env }));
}

test('names in every script make pictures that differ from each other, and from one without a name', () => {
  const pictures = alone(`return each(${JSON.stringify(['', ...Object.values(NAMES).flat()])}, board)`);
  expect(new Set(pictures).size).toBe(23);
});

test('each character that is let through has a glyph, and every font has some', () => {
  const { count, empty, fonts } = alone(`
    const missing = [glyph('\\u{10fffd}'), glyph(' ')];
    // Of Han and Hangul, one in twenty.
    const allowed = Array.from({ length: 0xffff }, (_, code) => String.fromCharCode(code)).filter(
      (character, code) => (code < 0x3400 || code > 0xd7ff || code % 20 === 0) && toDrawable(character) === character,
    );
    return { count: allowed.length, empty: allowed.filter((one) => missing.includes(glyph(one))), fonts: loaded() };`);
  expect(count).toBeGreaterThan(3500);
  expect(empty).toEqual([]);
  const shipped = readdirSync('assets/fonts').flatMap((file) => file.match(/.*(?=\.woff)/) ?? []);
  expect(fonts).toEqual(shipped.sort());
});

test('a font is loaded only when a text is drawn in it', () => {
  const steps = alone(`
    return each(['Ana', 'Łucja Đức Борис', 'שלום محمد', 'محمد', '直さん', '张伟'], (name) => board(name).then(loaded))`);
  expect(steps).toEqual([[], [], [], ['arabic'], ['arabic', 'japanese'], ['arabic', 'chinese-simplified', 'japanese']]);
});

test('Arabic letters join, and Devanagari ones form conjuncts', () => {
  const [joined, apart, conjunct, halves] = alone(`
    return ['سسس', 'س\\u200cس\\u200cس', 'क्ष', 'क्\\u200cष'].map((text) => measureText(pen, text, 100))`);
  expect(joined).toBeLessThan(apart * 0.9);
  expect(conjunct).toBeLessThan(halves * 0.9);
});
